import { CalendarClock, ChevronRight, Flag, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Shapes } from "../../../net/types";
import { startTime } from "../../../ui/format";
import { t } from "../../../words/messages";
import { rich } from "../../../words/rich";
import { msUntil } from "../race";
import { dealCount, minuteCount, playerCount, raceTitle } from "../words";

export type Tournament = Shapes["Tournament"];

const POLL_MS = 20_000;

/** A list goes out of date when one starts or ends, and as people join. */
export function listExpiresInMs({ results }: Shapes["Tournaments"]): number {
  const waits = results.map((each) =>
    msUntil(each.state === "running" ? each.ends_at : each.starts_at),
  );
  return Math.min(POLL_MS, ...waits.map((wait) => Math.max(wait, 0) + 1000 + 2000 * Math.random()));
}

function whenText({ state, starts_at, joined }: Tournament): string | null {
  if (state === "running") return joined ? t("Under way") : t("Under way, and you can still join");
  return starts_at && startTime(starts_at, "short");
}

function factsText({ deals, minutes, size, joined, state }: Tournament): string {
  const facts = { deals: dealCount(deals), minutes: minuteCount(minutes) };
  if (joined && state !== "finished") return t("{deals} in {minutes}, you are in", facts);
  if (!size) return t("{deals} in {minutes}", facts);
  return t("{deals} in {minutes}, {players}", { ...facts, players: playerCount(size) });
}

const ICONS = { lobby: CalendarClock, countdown: Flag, running: Flag, finished: Trophy };

interface Props {
  tournaments: Tournament[];
  namesLeagues?: boolean;
  /** Draws the buttons at the end of a row. */
  action?(tournament: Tournament): ComponentChildren;
}

export function TournamentList({ tournaments, namesLeagues, action }: Props) {
  return (
    <ul class="list">
      {tournaments.map((tournament) => {
        const { id, state, weekly, league_name } = tournament;
        const Icon = ICONS[state];
        const title = <bdi>{raceTitle(tournament)}</bdi>;
        return (
          <li key={id}>
            <a href={`/races/${id}`}>
              <Icon class={state === "running" ? "won" : undefined} />
              <span>
                {namesLeagues && league_name
                  ? rich("{title} in {league}", { title, league: <bdi>{league_name}</bdi> })
                  : title}{" "}
                {weekly && state !== "finished" && <span class="tag">{t("weekly")}</span>}
                <span class="aside">{whenText(tournament)}</span>
                <span class="aside">{factsText(tournament)}</span>
              </span>
              {!action && <ChevronRight />}
            </a>
            {action?.(tournament)}
          </li>
        );
      })}
    </ul>
  );
}
