import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./controls";

interface Props {
  title: string;
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}

/** Modal while it is drawn. The browser holds focus inside it, and returns it on close. */
export function Dialog({ title, onClose, class: kind = "", children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={kind}
      aria-labelledby={id}
      onCancel={onClose}
      onPointerDown={({ target }) => target === ref.current && onClose()}
    >
      <div class="panel">
        <header>
          <h2 id={id}>{title}</h2>
          <IconButton icon={X} label="Close" onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
