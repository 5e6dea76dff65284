import type { Position } from "../rules/piles";
import { t } from "../words/messages";
import { cardsLeft, roomToMove } from "../words/moves";
import type { Box, Layout } from "./layout";
import "./trays.css";

/** A caption's average letter is this wide, as a share of the font's size. */
const LETTER_WIDTH = 0.55;

interface Props {
  layout: Layout;
  position: Position;
  /** The caption that says how many cards can move gets this id. */
  limitId: string;
}

/** The cells and the foundations lie on trays, so that they stay apart when both are full. */
export function Trays({ layout: { trays, captionTop }, position, limitId }: Props) {
  const room = roomToMove(position);
  // An upright tray has the height for more lines, and a flat one for only one.
  const isFlat = trays.cells.width > trays.cells.height;
  const fitting = trays.cells.width / (room.length * LETTER_WIDTH);
  const place = ({ x, y, width, height }: Box) => ({
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
    gridTemplateRows: `${captionTop}px 1fr`,
  });
  return (
    <>
      <div class="tray cells" style={place(trays.cells)}>
        <p>{!position.cells.length && t("No free cells")}</p>
        <p id={limitId} style={isFlat ? { fontSize: `min(1em, ${fitting}px)` } : undefined}>
          {room}
        </p>
      </div>
      <div class="tray foundations" style={place(trays.foundations)}>
        <p>{cardsLeft(position)}</p>
      </div>
    </>
  );
}
