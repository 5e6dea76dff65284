import { Dumbbell, Puzzle } from "lucide-preact";
import { AgendaLink } from "../../ways/AgendaLink";
import type { Way } from "../../ways/way";
import { phrase, t } from "../../words/messages";
import { lazyFrom } from "../loading/lazy";

export const puzzle: Way = {
  kind: "puzzle",
  title: () => phrase("puzzle"),
  Screen: lazyFrom(() => import("./PuzzleScreen"))("PuzzleScreen"),
  needsStatusLine: true,
  Agenda: ({ glance }) =>
    glance?.drills_due ? (
      <AgendaLink
        icon={Dumbbell}
        href="/puzzles/next?drill"
        title={t(["{count} drill due", "{count} drills due"], { count: glance.drills_due })}
      >
        {t("Another look at your own mistakes")}
      </AgendaLink>
    ) : (
      <AgendaLink icon={Puzzle} href="/puzzles" title={t("Puzzles")}>
        {t("Short positions, picked to suit you")}
      </AgendaLink>
    ),
};
