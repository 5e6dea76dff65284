import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/messages";
import { IconButton } from "./controls";
import { isComposing } from "./keyNames";
import "./dialog.css";

interface Props {
  title: string;
  /** Without it, the player cannot close the dialog. */
  onClose?(): void;
  class?: string;
  children: ComponentChildren;
}

/**
 * A dialog is modal while it is drawn. The browser holds focus inside it, and returns it on close.
 */
export function Dialog({ title, onClose, class: className = "", children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget | null>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={className}
      aria-labelledby={id}
      onCancel={(event) => (onClose ? onClose() : event.preventDefault())}
      onKeyDown={(event) =>
        event.key === "Escape" && (!onClose || isComposing(event)) && event.preventDefault()
      }
      // A browser lets a phone's second Back through regardless.
      onClose={() => onClose || ref.current?.showModal()}
      onPointerDown={({ target }) => {
        pressed.current = target;
      }}
      // Closed any sooner than the click, it would leave that click to whatever lies beneath.
      onClick={({ target }) => target === ref.current && pressed.current === target && onClose?.()}
    >
      <div class="panel">
        <header>
          <h2 id={id}>{title}</h2>
          {onClose && <IconButton icon={X} label={t("Close")} onClick={onClose} />}
        </header>
        {children}
      </div>
    </dialog>
  );
}
