import { t } from "../words/messages";
import { Pager } from "./controls";

interface Props {
  /** These are the cursors of the pages that led here, the last being this one's. */
  cursors: string[];
  onChange(cursors: string[]): void;
  /** This is the next page's cursor. The last page has none. */
  following?: string;
  /** A list that must first ask where its page ends gives this in place of `following`. */
  onOn?: () => void;
}

export function CursorPager({ cursors, onChange, following, onOn }: Props) {
  const goOn = following ? () => onChange([...cursors, following]) : onOn;
  if (!goOn && !cursors.length) return null;
  return (
    <Pager
      unit="page"
      onBack={cursors.length ? () => onChange(cursors.slice(0, -1)) : undefined}
      onOn={goOn}
    >
      {t("Page {page}", { page: cursors.length + 1 })}
    </Pager>
  );
}
