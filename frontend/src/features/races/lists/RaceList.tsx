import { ChevronRight, Clock, Flag, Medal, Trophy } from "lucide-preact";
import { api, call } from "../../../net/api";
import type { Shapes } from "../../../net/types";
import { count } from "../../../ui/format";
import { RatingDelta } from "../../../ui/RatingChart";
import { placeIn, raceTitle, startText } from "../words";

type Summary = Shapes["RaceSummary"];

export const fetchRaces = (limit: number, cursor?: string) =>
  call(api.GET("/api/v1/races/", { params: { query: { limit, cursor } } }));

function lookOf({ state, rank, ranked, size, won, deals, finished_at }: Summary) {
  const field = `${count(size, "player")}, ${count(deals, "deal")}`;
  if (state === "lobby") return { icon: <Clock />, text: `Not started: ${field}` };
  if (!finished_at) return { icon: <Flag class="won" />, text: `Under way: ${field}` };
  if (rank === null) return { icon: <Clock />, text: "You missed this one" };
  return {
    icon: rank === 1 && ranked > 1 ? <Trophy class="won" /> : <Medal />,
    text: placeIn(rank, ranked) + (deals > 1 ? `, with ${won} of ${deals} deals won` : ""),
  };
}

export function RaceList({ races }: { races: Summary[] }) {
  return (
    <ul class="list">
      {races.map((race) => {
        const { icon, text } = lookOf(race);
        return (
          <li key={race.id}>
            <a href={`/races/${race.id}`}>
              {icon}
              <span>
                <bdi>{raceTitle(race)}</bdi>
                <span class="aside">
                  {text}
                  {race.winner && race.rank !== 1 && (
                    <>
                      . <bdi>{race.winner}</bdi> came first
                    </>
                  )}
                  {race.rating_change !== null && (
                    <>
                      . Rating <RatingDelta change={race.rating_change} />
                    </>
                  )}
                </span>
                {race.starts_at && <span class="aside">{startText(race.starts_at)}</span>}
              </span>
              <ChevronRight />
            </a>
          </li>
        );
      })}
    </ul>
  );
}
