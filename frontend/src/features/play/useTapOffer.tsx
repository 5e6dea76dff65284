/** The choice between the two styles of tapping, offered beside a player's first deal. */

import { MousePointerClick, Pointer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameSession } from "../../session/GameSession";
import { Button } from "../../ui/controls";
import { prefer, preferences } from "../../ui/preferences";
import type { Announcer } from "./announcer";

/** Whoever plays this far without answering is content with things as they are. */
const OFFERED_FOR_MOVES = 5;

export function useTapOffer(session: GameSession, announcer: Announcer): ComponentChildren {
  // Elsewhere the status line has a task to tell, or the time left and the rivals.
  const { kind, terms } = session.game;
  const hasRoom = kind === "practice" || (terms.in_statistics && !terms.ends_at);
  const [isFresh] = useState(session.seq.value === 0 && hasRoom);
  const { hasChosenTaps, singleTap } = preferences.value;
  const isOffered = isFresh && !hasChosenTaps && !singleTap;
  const isIgnored = isOffered && session.moves.value >= OFFERED_FOR_MOVES;
  useEffect(() => {
    if (isIgnored) prefer({ hasChosenTaps: true });
  }, [isIgnored]);

  const choose = (singleTap: boolean, effect: string) => () => {
    prefer({ singleTap, hasChosenTaps: true });
    announcer.say(`${effect} You can change this in Settings.`);
  };
  return (
    isOffered && (
      <>
        <p>Drag cards, or move them with</p>
        <div class="row">
          <Button
            icon={Pointer}
            label="One tap"
            onClick={choose(true, "A tap sends a card to its best place.")}
          />
          <Button
            icon={MousePointerClick}
            label="Two taps: card, place"
            onClick={choose(false, "Tap a card and then its place, or tap it twice.")}
          />
        </div>
      </>
    )
  );
}
