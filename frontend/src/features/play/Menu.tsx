import {
  CalendarDays,
  ChartColumn,
  Settings as Cog,
  Flag,
  GraduationCap,
  Hash,
  ShieldCheck,
  Shuffle,
  SquareDashed,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../net/types";
import { cellCount, USUAL_CELLS } from "../../rules/piles";
import { Button, LinkButton, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { ProblemNote } from "../../ui/Loaded";
import { prefer, preferences } from "../../ui/preferences";
import { publicAddress, Share } from "../../ui/Share";
import { wayOf } from "../../ways/registry";
import { cellsWord } from "../../words/games";
import { phrase, t } from "../../words/messages";
import { CellsChoice, LevelChoice, WinnableChoice } from "../dealing/Choices";
import { DealByNumber } from "../dealing/DealByNumber";
import { useDealer } from "../dealing/useDealer";
import type { GhostChoice } from "../ghosts/ghostChoice";
import { dealAddress } from "../results/deal";
import { Settings } from "../settings/Settings";

interface Props {
  game: Game;
  hasEnded: boolean;
  /** A way's own screen gives these in place of all that deal or lead to a casual game. */
  tiles?: ComponentChildren;
  ghostChoice: GhostChoice | null;
  onGhostChoice(ghostChoice: GhostChoice | null): void;
  onCoach(): void;
  onResign(): void;
  onClose(): void;
}

const VIEWS = {
  menu: phrase("Menu"),
  winnable: phrase("Winnable deal"),
  number: phrase("Deal by number"),
  cells: phrase("Fewer cells"),
  settings: phrase("Settings"),
};
type View = keyof typeof VIEWS;

export function Menu({
  game,
  hasEnded,
  tiles,
  ghostChoice,
  onGhostChoice,
  onCoach,
  onResign,
  onClose,
}: Props) {
  const [view, setView] = useState<View>("menu");
  const { deal, problem } = useDealer();
  const { cells, winnable } = preferences.value;
  const { rivals, hidesClock } = wayOf(game);
  const hasClock = !hidesClock?.(game);
  const address = dealAddress(game);
  const progress = cellCount(game) === cells ? "/progress" : `/progress?cells=${cellCount(game)}`;
  const opens = (next: View) => ({ label: t(VIEWS[next]), onClick: () => setView(next) });
  return (
    <Dialog key={view} title={t(VIEWS[view])} onClose={onClose}>
      {view === "number" && <DealByNumber />}
      {view === "settings" && <Settings />}
      {view === "winnable" && (
        <>
          <p>
            {cells === USUAL_CELLS
              ? t("Proved winnable, and new to you. Levels are a solver’s estimate.")
              : t("Proved winnable with {cells}, and new to you.", { cells: cellsWord(cells) })}
          </p>
          <LevelChoice />
          <Button
            icon={ShieldCheck}
            label={t("Deal the cards")}
            primary
            onClick={() => deal(true)}
          />
        </>
      )}
      {view === "cells" && (
        <>
          <p>{t("A harder game, for all your new deals. Each count has its own statistics.")}</p>
          <CellsChoice isProved={winnable} />
          <WinnableChoice />
          <Button icon={Shuffle} label={t("Deal the cards")} primary onClick={() => deal()} />
        </>
      )}
      {view === "menu" && (
        <>
          <div class="tiles">
            {tiles ?? (
              <>
                <Button icon={Shuffle} label={t("New deal")} primary onClick={() => deal()} />
                <Button icon={ShieldCheck} {...opens("winnable")} />
                <Button icon={Hash} {...opens("number")} />
                <Button icon={SquareDashed} {...opens("cells")} />
                <LinkButton icon={CalendarDays} label={t("Today’s deal")} href="/daily" />
                {(hasEnded || game.terms.help !== "none") && (
                  <Button icon={GraduationCap} label={t("Coach")} onClick={onCoach} />
                )}
                <LinkButton icon={ChartColumn} label={t("Progress")} href={progress} />
              </>
            )}
            <Button icon={Cog} {...opens("settings")} />
            {address && (
              <Share label={t("Link to this deal")} text={() => publicAddress(address)} />
            )}
            {!hasEnded && <Button icon={Flag} label={t("Resign")} onClick={onResign} />}
          </div>
          {hasClock && (
            <Switch
              label={t("Show the timer")}
              on={preferences.value.timer}
              onChange={(timer) => prefer({ timer })}
            />
          )}
          {hasClock && rivals && (
            <rivals.Picker
              game={game}
              value={ghostChoice?.rival ?? ""}
              onChange={(rival) => onGhostChoice(rival ? { rival } : null)}
            />
          )}
        </>
      )}
      <ProblemNote problem={problem} />
    </Dialog>
  );
}
