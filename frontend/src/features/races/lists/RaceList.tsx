import { ChevronRight, Clock, Flag, Medal, Trophy } from "lucide-preact";
import { api, call } from "../../../net/api";
import type { Shapes } from "../../../net/types";
import { startTime } from "../../../ui/format";
import { RatingDelta } from "../../../ui/RatingChart";
import { t } from "../../../words/messages";
import { rich } from "../../../words/rich";
import { dealCount, placeIn, playerCount, raceTitle } from "../words";

type Summary = Shapes["RaceSummary"];

export const fetchRaces = (limit: number) =>
  call(api.GET("/api/v1/races/", { params: { query: { limit } } }));

function lookOf({ state, rank, ranked, size, won, deals, finished_at }: Summary) {
  const field = { players: playerCount(size), deals: dealCount(deals) };
  if (state === "lobby")
    return { icon: <Clock />, text: t("Not started: {players}, {deals}", field) };
  if (!finished_at)
    return { icon: <Flag class="won" />, text: t("Under way: {players}, {deals}", field) };
  if (rank === null) return { icon: <Clock />, text: t("You missed this one") };
  const place = placeIn(rank, ranked);
  return {
    icon: rank === 1 && ranked > 1 ? <Trophy class="won" /> : <Medal />,
    text:
      deals > 1
        ? t("{place}, with {won} of {deals} won", { place, won, deals: field.deals })
        : t(place),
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
                      {" · "}
                      {rich("{name} came first", { name: <bdi>{race.winner}</bdi> })}
                    </>
                  )}
                  {race.rating_change !== null && (
                    <>
                      {" · "}
                      <span class="rating-change">
                        {rich("Rating {change}", {
                          change: <RatingDelta change={race.rating_change} />,
                        })}
                      </span>
                    </>
                  )}
                </span>
                {race.starts_at && <span class="aside">{startTime(race.starts_at)}</span>}
              </span>
              <ChevronRight />
            </a>
          </li>
        );
      })}
    </ul>
  );
}
