/** Just the cards named, which is all that the rules need. */
export const table = (columns, cells = [], cellCount = 4) => ({
  columns: Array.from({ length: 8 }, (_, index) => columns[index]?.split(" ") ?? []),
  cells: Array.from({ length: cellCount }, (_, index) => cells[index] ?? null),
  home: { C: 0, D: 0, H: 0, S: 0 },
});
