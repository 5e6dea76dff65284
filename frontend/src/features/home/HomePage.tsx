import { Play, Shuffle } from "lucide-preact";
import { useRef } from "preact/hooks";
import { isAway, whyAway } from "../../net/api";
import { me } from "../../net/me";
import type { Game } from "../../net/types";
import { suitOf } from "../../rules/cards";
import { USUAL_CELLS } from "../../rules/piles";
import { CardFace } from "../../table/CardFace";
import { Button, LinkButton } from "../../ui/controls";
import { count, gameTitle } from "../../ui/format";
import { Loaded, ProblemNote, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { preferences } from "../../ui/preferences";
import { CellsChoice, LevelChoice, WinnableChoice } from "../dealing/Choices";
import { useDealer } from "../dealing/useDealer";
import { LessonOffer } from "../lessons/LessonOffer";
import { OfflineNote } from "../offline/OfflineNote";
import { Agenda } from "./Agenda";
import { useGlance } from "./glance";
import { Today, TodayOffline } from "./Today";
import "../../table/blanket.css";
import "../../table/table.css";
import "./home.css";

const FAN = ["TC", "JD", "QS", "KH", "AS"];

function Resume({ game }: { game: Game }) {
  const label = `Resume ${gameTitle(game).toLowerCase()}, ${count(game.moves, "move")} in`;
  return <LinkButton icon={Play} label={label} href={`/play/${game.id}`} />;
}

export function HomePage() {
  const glance = useGlance();
  const [game] = glance.games;
  const { deal, busy, problem } = useDealer();
  const { winnable, cells } = preferences.value;
  // Only for one who has chosen fewer, and then it stays, so that it does not go under a finger.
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
          <h1>Cabin Solitaire</h1>
          <p>A fresh FreeCell deal by the fire, every day.</p>
        </div>
        <LessonOffer />
        <div class="halves">
          <section class="panel stack">
            <h2>A game for now</h2>
            <Button
              icon={Shuffle}
              label="Deal the cards"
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
          <section class="panel stack today">
            <h2>Today’s deal</h2>
            {isAway.value && whyAway.value.code === "offline" && !glance.data ? (
              <TodayOffline />
            ) : (
              <Loaded from={glance}>{(found) => <Today glance={found} />}</Loaded>
            )}
            <StaleNote from={glance} />
          </section>
          <Agenda glance={glance.data} />
        </div>
        <p class="elsewhere">
          Stuck in a game elsewhere? <a href="/analysis">Analyse any position</a>
        </p>
      </div>
    </Page>
  );
}
