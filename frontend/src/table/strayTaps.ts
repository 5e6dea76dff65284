/** A double tap on a button can uncover the table, which its second tap was not aimed at. */

const WITHIN_MS = 400;
const WITHIN_PX = 30;

let elsewhere: PointerEvent | null = null;

function note(event: PointerEvent): void {
  elsewhere = (event.target as Element).closest(".table") ? null : event;
}

addEventListener("pointerup", note, { capture: true });

export const isStray = ({ timeStamp, x, y }: PointerEvent): boolean =>
  elsewhere !== null &&
  timeStamp - elsewhere.timeStamp < WITHIN_MS &&
  Math.hypot(x - elsewhere.x, y - elsewhere.y) < WITHIN_PX;
