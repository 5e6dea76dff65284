import { Play, Shuffle } from "lucide-preact";
import { useRef } from "preact/hooks";
import { me } from "../../net/me";
import type { Game } from "../../net/types";
import { suitOf } from "../../rules/cards";
import { USUAL_CELLS } from "../../rules/piles";
import { CardFace } from "../../table/CardFace";
import { Button, LinkButton } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { preferences } from "../../ui/preferences";
import { allWays, wayOf } from "../../ways/registry";
import { moveCount } from "../../words/games";
import { t } from "../../words/messages";
import { linkTo, rich } from "../../words/rich";
import { CellsChoice, LevelChoice, WinnableChoice } from "../dealing/Choices";
import { useDealer } from "../dealing/useDealer";
import { LessonOffer } from "../lessons/LessonOffer";
import { OfflineNote } from "../offline/OfflineNote";
import { useGlance } from "./glance";

import "../../table/blanket.css";
import "../../table/table.css";
import "./home.css";

const FAN = ["TC", "JD", "QS", "KH", "AS"];

function Resume({ game }: { game: Game }) {
  const label = t("Resume {game}, {moves} in", {
    game: wayOf(game).title(game),
    moves: moveCount(game.moves),
  });
  return <LinkButton icon={Play} label={label} href={`/play/${game.id}`} />;
}

export function HomePage() {
  const glance = useGlance();
  const [game] = glance.games;
  const { deal, busy, problem } = useDealer();
  const { winnable, cells } = preferences.value;
  // The choice shows once fewer are chosen, and then stays, so that it does not go under a finger.
  const showsCells = useRef(false);
  showsCells.current ||= cells !== USUAL_CELLS;
  return (
    <Page title="" tabs={false}>
      <div class="welcome blanket">
        <div class={me.value.is_guest ? "hero" : "hero brief"}>
          <div class="fan" aria-hidden="true">
            {FAN.map((card, index) => (
              <div key={card} class={`card suit-${suitOf(card)}`} style={{ "--turn": index - 2 }}>
                <CardFace card={card} compact={false} />
              </div>
            ))}
          </div>
          <h1>{t("Cabin Solitaire")}</h1>
          <p>{t("A fresh FreeCell deal by the fire, every day.")}</p>
        </div>
        <LessonOffer />
        <div class="halves">
          <section class="panel stack">
            <h2>{t("A game for now")}</h2>
            <Button
              icon={Shuffle}
              label={t("Deal the cards")}
              primary
              disabled={busy}
              onClick={() => deal()}
            />
            <ProblemNote problem={problem} />
            {showsCells.current && <CellsChoice isProved={winnable} />}
            <WinnableChoice />
            {winnable && <LevelChoice />}
            {game && <Resume game={game} />}
            <OfflineNote />
          </section>
          {allWays().map(
            ({ kind, HomePanel }) => HomePanel && <HomePanel key={kind} glance={glance} />,
          )}
          <div class="agenda">
            {allWays().map(
              ({ kind, Agenda }) => Agenda && <Agenda key={kind} glance={glance.data} />,
            )}
          </div>
        </div>
        <p class="elsewhere">
          {rich("Stuck in a game elsewhere? {link}Analyse any position{/link}", {
            link: linkTo("/analysis"),
          })}
        </p>
      </div>
    </Page>
  );
}
