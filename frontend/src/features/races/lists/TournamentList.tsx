import { CalendarClock, ChevronRight, Flag, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Shapes } from "../../../net/types";
import { count } from "../../../ui/format";
import { msUntil } from "../race";
import { raceTitle, startText } from "../words";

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
  if (state === "running") return joined ? "Under way" : "Under way, and you can still join";
  return starts_at && startText(starts_at, "short");
}

function factsText({ deals, minutes, size, joined, state }: Tournament): string {
  const field = joined && state !== "finished" ? "you are in" : size > 0 && count(size, "player");
  return [`${count(deals, "deal")} in ${count(minutes, "minute")}`, field]
    .filter(Boolean)
    .join(", ");
}

const ICONS = { lobby: CalendarClock, countdown: Flag, running: Flag, finished: Trophy };

interface Props {
  tournaments: Tournament[];
  namesLeagues?: boolean;
  /** A button at the end of a row. */
  action?(tournament: Tournament): ComponentChildren;
}

export function TournamentList({ tournaments, namesLeagues, action }: Props) {
  return (
    <ul class="list">
      {tournaments.map((tournament) => {
        const { id, state, weekly, league_name } = tournament;
        const Icon = ICONS[state];
        return (
          <li key={id}>
            <a href={`/races/${id}`}>
              <Icon class={state === "running" ? "won" : undefined} />
              <span>
                <bdi>{raceTitle(tournament)}</bdi>
                {namesLeagues && league_name && (
                  <>
                    {" in "}
                    <bdi>{league_name}</bdi>
                  </>
                )}{" "}
                {weekly && state !== "finished" && <span class="tag">weekly</span>}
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
