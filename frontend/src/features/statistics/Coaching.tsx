/** Shows what the coach's reviews of a player's games add up to. */

import { ChevronRight } from "lucide-preact";
import { api, call } from "../../net/api";
import type { Shapes } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { Figures } from "../../ui/controls";
import { percent } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { wayOf } from "../../ways/registry";
import { t } from "../../words/messages";
import { linkTo, rich } from "../../words/rich";
import { RuleOfThumb } from "../coach/Teaching";
import { RateChart, WINDOW } from "./RateChart";

/** Fewer games say nothing of a trend. */
const FEWEST_FOR_A_TREND = 4;

const times = (outcomes: boolean[]) => outcomes.filter(Boolean).length;

/** Compares the latest games with as many before them. */
function trendWords(trend: boolean[]): string {
  const span = Math.min(Math.floor(trend.length / 2), WINDOW);
  const [now, before] = [times(trend.slice(-span)), times(trend.slice(-2 * span, -span))];
  const values = { now, before, span };
  if (now === before)
    return t("No change: in {now} of the last {span}, and {before} of the {span} before.", values);
  return now < before
    ? t("Getting rarer: in {now} of the last {span}, and {before} of the {span} before.", values)
    : t(
        "Getting more common: in {now} of the last {span}, and {before} of the {span} before.",
        values,
      );
}

function Habit({ name, lesson, trend, examples }: Shapes["Habit"]) {
  const hasTrend = trend.length >= FEWEST_FOR_A_TREND;
  return (
    <>
      <p>
        {rich(
          [
            "Your most frequent mistake: {mistake}, in {times} of {count} game.",
            "Your most frequent mistake: {mistake}, in {times} of {count} games.",
          ],
          { mistake: <strong>{name}</strong>, times: times(trend), count: trend.length },
        )}{" "}
        {hasTrend && trendWords(trend)}
      </p>
      <RuleOfThumb text={lesson} />
      {hasTrend && <RateChart of="mistakes" outcomes={trend} />}
      <ul class="list" aria-label={t("Examples")}>
        {examples.map(({ game, seq }) => (
          <li key={game.id}>
            <a href={`/replay/${game.id}?at=${seq}`}>
              <span class="name">{t("See it in {game}", { game: wayOf(game).title(game) })}</span>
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
      <h2>{t("From the coach")}</h2>
      <Loaded from={coaching}>
        {({ reviewed, accuracy, never_lost, commonest }) =>
          reviewed ? (
            <>
              <Figures
                of={[
                  [t("Latest games reviewed"), reviewed],
                  [t("Mean accuracy"), percent((accuracy ?? 0) / 100)],
                  [t("“Never lost” wins"), never_lost],
                ]}
              />
              {commonest ? (
                <Habit {...commonest} />
              ) : (
                <p>{t("No mistake has been found in them.")}</p>
              )}
            </>
          ) : (
            <p>
              {rich(
                "Review a few games from your {link}history{/link}, and the coach will name the mistake that you make most.",
                { link: linkTo("/history") },
              )}
            </p>
          )
        }
      </Loaded>
    </>
  );
}
