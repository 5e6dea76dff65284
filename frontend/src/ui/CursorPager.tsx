import { cursorIn } from "../net/api";
import { Pager } from "./controls";

interface Props {
  /** Those of the pages that led here, the last being this one's. */
  cursors: string[];
  next: string | null | undefined;
  onChange(cursors: string[]): void;
}

export function CursorPager({ cursors, next, onChange }: Props) {
  const following = cursorIn(next);
  if (!following && !cursors.length) return null;
  return (
    <Pager
      unit="page"
      onBack={cursors.length ? () => onChange(cursors.slice(0, -1)) : undefined}
      onOn={following ? () => onChange([...cursors, following]) : undefined}
    >
      Page {cursors.length + 1}
    </Pager>
  );
}
