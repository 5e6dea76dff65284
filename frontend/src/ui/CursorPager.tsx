import { Pager } from "./controls";

interface Props {
  /** Those of the pages that led here, the last being this one's. */
  cursors: string[];
  onChange(cursors: string[]): void;
  /** Left out on the last page. */
  onOn?: () => void;
}

export function CursorPager({ cursors, onChange, onOn }: Props) {
  if (!onOn && !cursors.length) return null;
  return (
    <Pager
      unit="page"
      onBack={cursors.length ? () => onChange(cursors.slice(0, -1)) : undefined}
      onOn={onOn}
    >
      Page {cursors.length + 1}
    </Pager>
  );
}
