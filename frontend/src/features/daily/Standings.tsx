import { useEffect } from "preact/hooks";
import { api, call, serverNow } from "../../net/api";
import { useLive } from "../../net/live";
import { asDate, useAddress, useChoice } from "../../ui/address";
import { Pager, Segments } from "../../ui/controls";
import { clock, dayName, shiftDay } from "../../ui/format";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { t } from "../../words/messages";
import { RankTable } from "../results/RankTable";
import { afterMidnightMs, POLL_MS } from "./day";

const PERIODS: ["week" | "month", string][] = [
  ["week", "Week"],
  ["month", "Month"],
];

/** `version` changes when there may be new results. */
export function Standings({ league, version }: { league?: string; version?: number }) {
  const address = useAddress();
  const [period] = useChoice("period", PERIODS);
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
  const isOver = span && Date.parse(shiftDay(span.until, 1)) <= serverNow();
  const hasEarlier = span?.first_day && span.first_day < span.since;
  const year = span?.until.slice(0, 4);
  const isThisYear = Number(year) === new Date(serverNow()).getUTCFullYear();
  return (
    <section class="panel">
      <header>
        <h2>{t("Standings")}</h2>
        <Segments
          label={t("Period")}
          options={PERIODS}
          value={period}
          onChange={(chosen) => address.change({ period: chosen, on: undefined })}
        />
      </header>
      <p class="aside">
        {t("Whoever has the most ranked wins leads, and total time breaks ties.")}
      </p>
      <Pager
        unit={period}
        onBack={hasEarlier ? turn(span.since, -1) : undefined}
        onOn={isOver ? turn(span.until, 1) : undefined}
      >
        {span && `${dayName(span.since, "short")} to ${dayName(span.until, "short")}`}
        {span && !isThisYear && ` ${year}`}
      </Pager>
      <StaleNote from={standings} />
      <Loaded from={standings}>
        {({ results, me: own }) =>
          results.length ? (
            <RankTable
              rows={results}
              own={own}
              columns={{ Wins: (row) => row.wins, Time: (row) => clock(row.total_ms) }}
            />
          ) : (
            <Empty>
              <p>
                No ranked wins {isOver ? "that" : "yet this"} {period}.
              </p>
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
