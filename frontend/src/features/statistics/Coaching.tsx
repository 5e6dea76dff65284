/** What the coach's reviews of a player's games add up to. */

import { ChevronRight } from "lucide-preact";
import { api, call } from "../../net/api";
import type { Shapes } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { Figures } from "../../ui/controls";
import { count, gameTitle } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { Lesson } from "../coach/Teaching";
import { RateChart, WINDOW } from "./RateChart";

/** Fewer games say nothing of a trend. */
const FEWEST_FOR_A_TREND = 4;

const times = (outcomes: boolean[]) => outcomes.filter(Boolean).length;

/** The latest games beside as many before them. */
function trendWords(trend: boolean[]): string {
  const span = Math.min(Math.floor(trend.length / 2), WINDOW);
  const [now, before] = [times(trend.slice(-span)), times(trend.slice(-2 * span, -span))];
  const change = now < before ? "Getting rarer" : "Getting more common";
  return `${now === before ? "No change" : change}: in ${now} of the last ${span}, and ${before} of the ${span} before.`;
}

function Habit({ name, lesson, trend, examples }: Shapes["Habit"]) {
  const hasTrend = trend.length >= FEWEST_FOR_A_TREND;
  return (
    <>
      <p>
        Your most frequent mistake: <strong>{name.toLowerCase()}</strong>, in {times(trend)} of{" "}
        {count(trend.length, "game")}. {hasTrend && trendWords(trend)}
      </p>
      <Lesson text={lesson} />
      {hasTrend && <RateChart name="Mistake rate" unit="reviewed games" outcomes={trend} />}
      <ul class="list" aria-label="Examples">
        {examples.map(({ game, seq }) => (
          <li key={game.id}>
            <a href={`/replay/${game.id}?at=${seq}`}>
              <span class="name">See it in {gameTitle(game)}</span>
              <ChevronRight />
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Coaching({ cells }: { cells: number }) {
  const read = () => call(api.GET("/api/v1/me/coaching/", { params: { query: { cells } } }));
  const coaching = useLoad(read, [cells]);
  return (
    <>
      <h2>From the coach</h2>
      <Loaded from={coaching}>
        {({ reviewed, accuracy, never_lost, commonest }) =>
          reviewed ? (
            <>
              <Figures
                of={[
                  ["Latest games reviewed", reviewed],
                  ["Mean accuracy", `${accuracy}%`],
                  ["“Never lost” wins", never_lost],
                ]}
              />
              {commonest ? <Habit {...commonest} /> : <p>No mistake has been found in them.</p>}
            </>
          ) : (
            <p>
              Review a few games from your <a href="/history">history</a>, and the coach will name
              the mistake that you make most.
            </p>
          )
        }
      </Loaded>
    </>
  );
}
