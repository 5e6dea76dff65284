/** A deal's page. Its address names one of the player's games, since a deal may have no number. */

import { RotateCcw } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { api, call, cursorIn } from "../../net/api";
import { useLive } from "../../net/live";
import type { Game, Shapes } from "../../net/types";
import { cellCount } from "../../rules/piles";
import { useCursors } from "../../ui/address";
import { CursorPager } from "../../ui/CursorPager";
import { LinkButton } from "../../ui/controls";
import { Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { gameTitle, wayOf } from "../../ways/registry";
import { dealTitle } from "../../ways/titles";
import { t } from "../../words/messages";
import { historyAddress } from "../replay/historyAddress";
import { numberAddress } from "../results/deal";
import { canResume, outcomeOf } from "../results/outcome";
import { parSentence } from "../results/par";
import { Entry } from "./Entry";

const PAGE_SIZE = 50;

function fastestOf(games: Game[]): Game | undefined {
  const wins = games.filter((game) => outcomeOf(game) === "won" && game.terms.in_statistics);
  return wins.sort((one, other) => one.elapsed_ms - other.elapsed_ms)[0];
}

function Tries({ entries }: { entries: Shapes["HistoryEntry"][] }) {
  const games = entries.map(({ game }) => game);
  const [latest] = games;
  if (!latest) return null;
  const fastest = fastestOf(games);
  // The shortest win is withheld while it would help with a try that can still count.
  const isOpen = games.some((game) => canResume(game) && !game.assisted);
  return (
    <>
      <header>
        <div>
          <h1>{latest.deal ? t("{title}", { title: dealTitle(latest) }) : gameTitle(latest)}</h1>
          {fastest?.par && <p class="aside">{parSentence(fastest.par, fastest.par_proved)}</p>}
        </div>
        {latest.deal && (
          <LinkButton
            icon={RotateCcw}
            label={t("Play it again")}
            href={numberAddress(latest.deal, cellCount(latest))}
          />
        )}
      </header>
      <ul class="list">
        {entries.map((entry) => {
          const { id } = entry.game;
          const { name } = wayOf(entry.game);
          return (
            <Entry key={id} entry={entry} title={name && t(name)}>
              {fastest && fastest.id !== id ? (
                <a href={`/replay/${id}?vs=${fastest.id}`}>{t("Compare with your fastest")}</a>
              ) : (
                !!fastest &&
                !isOpen && (
                  <a href={`/replay/${id}?vs=shortest`}>{t("Compare with the shortest win")}</a>
                )
              )}
            </Entry>
          );
        })}
      </ul>
    </>
  );
}

export function TriesPage({ id }: { id: string }) {
  const [cursors, setCursors] = useCursors();
  const query = { deal_of: id, with_practice: true, cursor: cursors.at(-1), limit: PAGE_SIZE };
  const read = () => call(api.GET("/api/v1/me/history/", { params: { query } }));
  const tries = useLive({ read }, [query]);
  useEffect(() => {
    historyAddress.value = location.pathname;
  }, [id]);
  return (
    <Page title={t("Your tries at a deal")} narrow tabs>
      <section class="panel">
        <StaleNote from={tries} />
        <Loaded from={tries}>{({ results }) => <Tries entries={results} />}</Loaded>
        <CursorPager
          cursors={cursors}
          onChange={setCursors}
          following={cursorIn(tries.data?.next)}
        />
      </section>
    </Page>
  );
}
