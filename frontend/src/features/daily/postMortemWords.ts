import type { Shapes } from "../../net/types";
import { count, numeral } from "../../ui/format";

export function trapSentence({ text, caught, won }: Shapes["Trap"]): string {
  const trap = `The day’s trap was moving ${text}, which left no way to win.`;
  const who = caught === 1 ? "who" : `and ${won === caught ? "all" : numeral(won ?? 0)} of them`;
  return `${trap} It caught ${count(caught, "player")}${won ? `, ${who} went back and won` : ""}.`;
}

export function whatIsCounted({ started, sampled, frozen }: Shapes["Findings"]): string {
  const wins = frozen
    ? "These figures were taken once, after the close. They include held and removed wins, and the table can include late ones."
    : "Wins with help count here. Late, held and removed wins do not.";
  const part = `Moves are counted from ${numeral(sampled)} of the ${count(started, "game")}.`;
  return sampled && sampled < started ? `${wins} ${part}` : wins;
}
