import { Play, Route } from "lucide-preact";
import { api, call } from "../../net/api";
import { onDay } from "../../net/daily";
import { useLive } from "../../net/live";
import type { Daily, Shapes } from "../../net/types";
import { ColumnHeadings } from "../../ui/ColumnHeadings";
import { LinkButton } from "../../ui/controls";
import { capital, clock } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { sentences, t } from "../../words/messages";
import { parSentence } from "../results/par";
import { paceMs } from "./day";
import { trapSentence, whatIsCounted } from "./postMortemWords";
import "./daily.css";

export const fetchPostMortem = (date: string) =>
  call(api.GET("/api/v1/daily/{date}/post-mortem/", onDay(date)));

/** A worker counts the moves soon after it is asked to. A crowd asks again less often. */
const PENDING_MS = 3000;

const hasCommonOpening = ({ openings }: Shapes["Findings"]) =>
  openings.some(({ played }) => played > 1);

export function PostMortem({ daily: { date, closed, started, attempt } }: { daily: Daily }) {
  const report = useLive(
    {
      read: () => fetchPostMortem(date),
      expiresInMs: ({ status }) =>
        status === "pending" ? Math.max(PENDING_MS, paceMs(started)) : undefined,
    },
    [date, closed],
  );
  return (
    <section class="panel">
      <h2>{closed ? t("How the day went") : t("The day so far")}</h2>
      <Loaded from={{ ...report, data: report.data?.findings ? report.data : undefined }}>
        {({ findings, par_line, par_proved }) =>
          findings && (
            <>
              <p>
                {sentences(
                  findings.started > 1 &&
                    t(["{won} of {count} player won.", "{won} of {count} players won."], {
                      won: findings.won,
                      count: findings.started,
                    }),
                  attempt?.status !== "won" && parSentence(par_line.length, par_proved),
                )}
              </p>
              {hasCommonOpening(findings) && (
                <table class="openings">
                  <ColumnHeadings
                    of={[
                      t("Commonest first moves"),
                      t("Won", { context: "how many" }),
                      t("Median win"),
                    ]}
                  />
                  <tbody>
                    {findings.openings.map(({ move, text, played, won, median_ms }) => (
                      <tr key={move}>
                        <th scope="row">{capital(text)}</th>
                        <td>{t("{won} of {played}", { won, played })}</td>
                        <td>{median_ms === null ? "–" : clock(median_ms)}</td>
                      </tr>
                    ))}
                  </tbody>
                </table>
              )}
              {findings.trap && <p>{trapSentence(findings.trap)}</p>}
              {hasCommonOpening(findings) && <p class="aside">{whatIsCounted(findings)}</p>}
              <div class="tiles">
                <LinkButton icon={Play} label={t("Watch par")} href={`/daily/${date}/par`} />
                {findings.trap && (
                  <LinkButton icon={Route} label={t("See the trap")} href={`/daily/${date}/trap`} />
                )}
              </div>
            </>
          )
        }
      </Loaded>
    </section>
  );
}
