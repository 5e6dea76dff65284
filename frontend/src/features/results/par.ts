import { againstPar, capital } from "../../ui/format";
import { t } from "../../words/messages";

export const parLabel = (par: number, isProved: boolean): string =>
  isProved ? t("Par {par}, proved", { par }) : t("Par {par}, best found", { par });

export const parSentence = (par: number, isProved: boolean): string =>
  isProved
    ? t("Par is {par}, the fewest moves possible.", { par })
    : t("Par is {par}, the fewest moves found.", { par });

/** Sets a win's moves against par, and says what par is. */
export function parVerdict(
  { moves, perfect }: { moves: number; perfect: boolean },
  par: number,
  isProved: boolean,
): string {
  if (perfect) return t("A perfect game: no win is shorter.");
  const words = { score: capital(againstPar(moves, par)), par };
  return isProved
    ? t("{score}. The shortest win takes {par}.", words)
    : t("{score}. The best win found takes {par}.", words);
}
