import type { Shapes } from "../../net/types";
import { sentences, t } from "../../words/messages";

function whomItCaught(count: number, won: number | null): string {
  if (!won) return t(["It caught {count} player.", "It caught {count} players."], { count });
  if (won === count) {
    return t(
      [
        "It caught {count} player, who went back and won.",
        "It caught {count} players, and all of them went back and won.",
      ],
      { count },
    );
  }
  return t("It caught {count} players, and {won} of them went back and won.", { count, won });
}

export const trapSentence = ({ text, caught, won }: Shapes["Trap"]): string =>
  sentences(
    t("The day’s trap was moving {move}, which left no way to win.", { move: text }),
    whomItCaught(caught, won),
  );

export const whatIsCounted = ({ started, sampled }: Shapes["Findings"]): string =>
  sentences(
    t("Wins with help, or without the clock, count here."),
    sampled > 0 &&
      sampled < started &&
      t("Moves are counted from {sampled} of the {count} games.", { sampled, count: started }),
  );
