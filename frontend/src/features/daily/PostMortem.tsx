import { Play, Route } from "lucide-preact";
import { api, call } from "../../net/api";
import { onDay } from "../../net/daily";
import { answered } from "../../net/games";
import { useLoad } from "../../net/useLoad";
import { LinkButton } from "../../ui/controls";
import { capital, clock } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { sentences, t } from "../../words/messages";
import { parSentence } from "../results/par";
import { trapSentence, whatIsCounted } from "./postMortemWords";
import "./daily.css";

export const fetchPostMortem = (date: string) =>
  call(api.GET("/api/v1/daily/{date}/post-mortem/", onDay(date)));

export function PostMortem({ date }: { date: string }) {
  const ask = () => fetchPostMortem(date);
  const report = useLoad(async () => answered(await ask(), ask), [date]);
  return (
    <section class="panel">
      <h2>{t("How the day went")}</h2>
      <Loaded from={report}>
        {({ findings, par_line, par_proved }) =>
          findings && (
            <>
              <p>
                {sentences(
                  findings.started
                    ? t(["{won} of {count} player won.", "{won} of {count} players won."], {
                        won: findings.won,
                        count: findings.started,
                      })
                    : t("Nobody played this day."),
                  parSentence(par_line.length, par_proved),
                )}
              </p>
              {findings.openings.length > 0 && (
                <table class="openings">
                  <thead>
                    <tr>
                      <th scope="col">{t("Commonest first moves")}</th>
                      <th scope="col">{t("Won")}</th>
                      <th scope="col">{t("Median win")}</th>
                    </tr>
                  </thead>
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
              {findings.started > 0 && <p class="aside">{whatIsCounted(findings)}</p>}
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
