import { Play, Shuffle } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { me } from "../../net/me";
import type { Game } from "../../net/types";
import { suitOf } from "../../rules/cards";
import { USUAL_CELLS } from "../../rules/piles";
import { CardFace } from "../../table/CardFace";
import { Button, LinkButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { ProblemNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { preferences } from "../../ui/preferences";
import { allWays, wayOf } from "../../ways/registry";
import { moveCount } from "../../words/games";
import { t } from "../../words/messages";
import { linkTo, rich } from "../../words/rich";
import { AskForSecondWayIn } from "../account/AskForSecondWayIn";
import { CellsChoice, LevelChoice, WinnableChoice } from "../dealing/Choices";
import { DealByNumber } from "../dealing/DealByNumber";
import { useDealer } from "../dealing/useDealer";
import { LessonOffer } from "../lessons/LessonOffer";
import { OfflineNote } from "../offline/OfflineNote";
import { NextStepLink } from "../progress/NextStep";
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

function AnyGame({ inPlay: [game] }: { inPlay: Game[] }) {
  const { deal, busy, problem } = useDealer();
  const [isChoosing, setChoosing] = useState(false);
  const { winnable, cells } = preferences.value;
  // The choice shows once fewer are chosen, and then stays, so that it does not go under a finger.
  const showsCells = useRef(false);
  showsCells.current ||= cells !== USUAL_CELLS;
  return (
    <section class="panel stack any-game">
      <header>
        <h2>{t("A game for now")}</h2>
        <button type="button" class="plain" onClick={() => setChoosing(true)}>
          {t("By number")}
        </button>
      </header>
      <Button
        icon={Shuffle}
        label={t("Deal the cards")}
        primary={me.value.is_guest}
        disabled={busy}
        onClick={() => deal()}
      />
      <ProblemNote problem={problem} />
      {showsCells.current && <CellsChoice isProved={winnable} />}
      <WinnableChoice />
      {winnable && <LevelChoice />}
      {game && <Resume game={game} />}
      <OfflineNote />
      {isChoosing && (
        <Dialog title={t("Deal by number")} onClose={() => setChoosing(false)}>
          <DealByNumber />
        </Dialog>
      )}
    </section>
  );
}

export function HomePage() {
  const glance = useGlance();
  const { is_guest: isGuest } = me.value;
  const { announcement, ways_to_add: waysToAdd } = glance.data ?? {};
  const anyGame = <AnyGame key="any" inPlay={glance.games} />;
  const panels = allWays().map(
    ({ kind, HomePanel }) => HomePanel && <HomePanel key={kind} glance={glance} />,
  );
  return (
    <Page title="" tabs={false}>
      <div class="welcome blanket">
        <div class={isGuest ? "hero" : "hero brief"}>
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
        <LessonOffer isNewMember={glance.data?.daily.streak?.best === 0} />
        {announcement && (
          <section class="panel announcement">
            <h2>{t("From the host")}</h2>
            <p class="typed" dir="auto">
              {announcement}
            </p>
          </section>
        )}
        {waysToAdd && <AskForSecondWayIn ways={waysToAdd} />}
        <div class="halves">
          {/* Someone with an account comes for the day's deal, which a guest cannot play. */}
          {isGuest ? [anyGame, ...panels] : [...panels, anyGame]}
          <div class="agenda">
            {allWays().map(
              ({ kind, Agenda }) => Agenda && <Agenda key={kind} glance={glance.data} />,
            )}
            <NextStepLink />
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
