import type { ComponentChildren } from "preact";
import { t } from "../words/messages";
import { Dialog } from "./Dialog";
import { ProblemNote } from "./Loaded";
import { useAction } from "./useAction";

interface Props {
  title: string;
  yes: string;
  /** Naming the other choice also makes it the one that stands out. */
  no?: string;
  onYes(): Promise<unknown> | undefined;
  onClose(): void;
  children: ComponentChildren;
}

export function Confirm({ title, yes, no, onYes, onClose, children }: Props) {
  const { run, busy, problem } = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      await onYes();
      onClose();
    });
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={submit}>
        {children}
        <ProblemNote problem={problem} />
        <div class="row">
          <button type="submit" class={no && "quiet"} aria-disabled={busy}>
            {yes}
          </button>
          <button type="button" class={no && "primary"} onClick={onClose}>
            {no ?? t("Cancel")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
