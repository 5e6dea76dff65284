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
import { withCells } from "../../ui/format";
import { ProblemNote } from "../../ui/Loaded";
import { prefer, preferences } from "../../ui/preferences";
import { linkTo, Share } from "../../ui/Share";
import { CellsChoice, LevelChoice, WinnableChoice } from "../dealing/Choices";
import { DealByNumber } from "../dealing/DealByNumber";
import { useDealer } from "../dealing/useDealer";
import { GhostPicker } from "../ghosts/GhostPicker";
import type { GhostChoice } from "../ghosts/ghostChoice";
import { dealAddress } from "../results/deal";
import { Settings } from "../settings/Settings";

interface Props {
  game: Game;
  hasEnded: boolean;
  /** A way to play's own, in place of all that deal or lead to a casual game. */
  tiles?: ComponentChildren;
  ghostChoice: GhostChoice | null;
  onGhostChoice(ghostChoice: GhostChoice | null): void;
  onCoach(): void;
  onResign(): void;
  onClose(): void;
}

type View = "Menu" | "Winnable deal" | "Deal by number" | "Fewer cells" | "Settings";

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
  const [view, setView] = useState<View>("Menu");
  const { deal, problem } = useDealer();
  const { cells, winnable } = preferences.value;
  const address = dealAddress(game);
  const statistics = cellCount(game) === cells ? "/stats" : `/stats?cells=${cellCount(game)}`;
  const opens = (next: View) => ({ label: next, onClick: () => setView(next) });
  return (
    <Dialog key={view} title={view} onClose={onClose}>
      {view === "Deal by number" && <DealByNumber />}
      {view === "Settings" && <Settings />}
      {view === "Winnable deal" && (
        <>
          <p>
            Proved winnable{withCells(cells)}, and new to you.
            {cells === USUAL_CELLS && " Levels are a solver’s estimate."}
          </p>
          <LevelChoice />
          <Button icon={ShieldCheck} label="Deal the cards" primary onClick={() => deal(true)} />
        </>
      )}
      {view === "Fewer cells" && (
        <>
          <p>A harder game, for all your new deals. Each count has its own statistics.</p>
          <CellsChoice isProved={winnable} />
          <WinnableChoice />
          <Button icon={Shuffle} label="Deal the cards" primary onClick={() => deal()} />
        </>
      )}
      {view === "Menu" && (
        <>
          <div class="tiles">
            {tiles ?? (
              <>
                <Button icon={Shuffle} label="New deal" primary onClick={() => deal()} />
                <Button icon={ShieldCheck} {...opens("Winnable deal")} />
                <Button icon={Hash} {...opens("Deal by number")} />
                <Button icon={SquareDashed} {...opens("Fewer cells")} />
                <LinkButton icon={CalendarDays} label="Today’s deal" href="/daily" />
                {(hasEnded || game.terms.help !== "none") && (
                  <Button icon={GraduationCap} label="Coach" onClick={onCoach} />
                )}
                <LinkButton icon={ChartColumn} label="Statistics" href={statistics} />
              </>
            )}
            <Button icon={Cog} {...opens("Settings")} />
            {address && <Share label="Link to this deal" text={() => linkTo(address)} />}
            {!hasEnded && <Button icon={Flag} label="Resign" onClick={onResign} />}
          </div>
          <Switch
            label="Show the timer"
            on={preferences.value.timer}
            onChange={(timer) => prefer({ timer })}
          />
          {game.daily && (
            <GhostPicker
              date={game.daily}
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
