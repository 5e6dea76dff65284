import { CalendarClock, Flag } from "lucide-preact";
import { serverNow } from "../../net/api";
import type { Shapes } from "../../net/types";
import { startTime } from "../../ui/format";
import { AgendaLink } from "../../ways/AgendaLink";
import { namingCells } from "../../ways/titles";
import type { Way } from "../../ways/way";
import { phrase, t } from "../../words/messages";
import { lazyFrom } from "../loading/lazy";

/** A lobby starts whenever its host says. */
const LOBBY_POLL_MS = 10_000;

function changesInMs({ state, starts_at, ends_at, joined }: Shapes["NextRace"]): number[] {
  const change = state === "running" ? ends_at : starts_at;
  if (!change) return joined ? [LOBBY_POLL_MS] : [];
  return [Math.max(Date.parse(change) - serverNow(), 0) + 1000 + Math.random() * 3000];
}

function raceNews({ state, starts_at, joined }: Shapes["NextRace"]): string {
  if (state === "running") {
    return joined
      ? t("Under way, and your clock is running")
      : t("Under way, and you can still join");
  }
  if (!starts_at) return joined ? t("Not started yet. You are in") : t("Not started yet. Join in");
  const start = startTime(starts_at, "short");
  return joined ? t("{start}. You are in", { start }) : t("{start}. Join in", { start });
}

export const race: Way = {
  kind: "race",
  name: phrase("Race"),
  title(game) {
    const { deal } = game;
    return namingCells(
      deal ? phrase("race deal {deal}", { deal }) : phrase("race deal (secret)"),
      game,
    );
  },
  Screen: lazyFrom(() => import("./RacePage"))("RaceOfGame"),
  needsStatusLine: true,
  glanceChangesInMs: ({ race, tournament }) =>
    [race, tournament].flatMap((each) => (each ? changesInMs(each) : [])),
  Agenda({ glance }) {
    const { race, tournament } = glance ?? {};
    return (
      <>
        {race && (
          <AgendaLink
            icon={Flag}
            href={`/races/${race.id}`}
            title={race.title || (race.joined ? t("Your next race") : t("Your league’s race"))}
          >
            {raceNews(race)}
          </AgendaLink>
        )}
        {tournament && !tournament.empty && (
          <AgendaLink
            icon={CalendarClock}
            href={`/races/${tournament.id}`}
            title={tournament.title || t("Public tournament")}
          >
            {raceNews(tournament)}
          </AgendaLink>
        )}
      </>
    );
  },
};
