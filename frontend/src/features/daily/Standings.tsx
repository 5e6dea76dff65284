import { useEffect } from "preact/hooks";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import { today } from "../../net/today";
import { asDate, useAddress, useChoice } from "../../ui/address";
import { Pager, Segments } from "../../ui/controls";
import { clock, dayName, daySpan, shiftDay } from "../../ui/format";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { phrase, t } from "../../words/messages";
import { RankTable } from "../results/RankTable";
import { afterMidnightMs, POLL_MS } from "./day";

const NO_WINS = {
  week: {
    past: phrase("A quiet week."),
    now: phrase("The first win against the clock leads this week."),
  },
  month: {
    past: phrase("A quiet month."),
    now: phrase("The first win against the clock leads this month."),
  },
};

function spanName(since: string, until: string): string {
  const isThisYear = until.slice(0, 4) === today().slice(0, 4);
  return isThisYear
    ? t("{first} to {last}", { first: dayName(since, "short"), last: dayName(until, "short") })
    : daySpan(since, until);
}

/** `version` changes when there may be new results. */
export function Standings({ league, version }: { league?: string; version?: number }) {
  const address = useAddress();
  const periods: ["week" | "month", string][] = [
    ["week", t("Week")],
    ["month", t("Month")],
  ];
  const [period] = useChoice("period", periods);
  const query = { period, on: asDate(address.query.on) };
  const read = () =>
    call(
      league
        ? api.GET("/api/v1/leagues/{league_id}/standings/", {
            params: { path: { league_id: league }, query },
          })
        : api.GET("/api/v1/standings/", { params: { query } }),
    );
  const expiresInMs = () => (league ? afterMidnightMs() : Math.min(afterMidnightMs(), POLL_MS));
  const standings = useLive({ read, expiresInMs }, [query]);
  useEffect(() => void (version && standings.reload()), [version]);
  const span = standings.data;
  const turn = (edge: string, days: number) => () => address.change({ on: shiftDay(edge, days) });
  const isOver = span && span.until < today();
  const hasEarlier = span?.first_day && span.first_day < span.since;

  return (
    <section class="panel">
      <header>
        <h2>{t("Standings")}</h2>
        <Segments
          label={t("Period")}
          options={periods}
          value={period}
          onChange={(chosen) => address.change({ period: chosen, on: undefined })}
        />
      </header>
      {span && span.results.length > 1 && (
        <p class="aside">{t("The most wins against the clock lead. Total time breaks ties.")}</p>
      )}
      <Pager
        unit={period}
        onBack={hasEarlier ? turn(span.since, -1) : undefined}
        onOn={isOver ? turn(span.until, 1) : undefined}
      >
        {span && spanName(span.since, span.until)}
      </Pager>
      <StaleNote from={standings} />
      <Loaded from={standings}>
        {({ results, me: own }) =>
          results.length ? (
            <RankTable
              rows={results}
              own={own}
              columns={{
                [t("Wins")]: (row) => row.wins,
                [t("Time")]: (row) => clock(row.total_ms),
              }}
            />
          ) : (
            <Empty>
              <p>{t(NO_WINS[period][isOver ? "past" : "now"])}</p>
            </Empty>
          )
        }
      </Loaded>
    </section>
  );
}

export function StandingsPage() {
  return (
    <Page title={t("Standings")} narrow>
      <h1 class="unseen">{t("The daily")}</h1>
      <Standings />
    </Page>
  );
}
