/** Offers the choice between the two styles of tapping, beside a player's first deal. */

import { MousePointerClick, Pointer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameSession } from "../../session/GameSession";
import { Button } from "../../ui/controls";
import { prefer, preferences } from "../../ui/preferences";
import { wayOf } from "../../ways/registry";
import { sentences, t } from "../../words/messages";
import type { Announcer } from "./announcer";

/** Whoever plays this far without answering is content with things as they are. */
const OFFERED_FOR_MOVES = 5;

export function useTapOffer(session: GameSession, announcer: Announcer): ComponentChildren {
  const [isFresh] = useState(session.seq.value === 0 && !wayOf(session.game).needsStatusLine);
  const { hasChosenTaps, singleTap } = preferences.value;
  const isOffered = isFresh && !hasChosenTaps && !singleTap;
  const isIgnored = isOffered && session.moves.value >= OFFERED_FOR_MOVES;
  useEffect(() => {
    if (isIgnored) prefer({ hasChosenTaps: true });
  }, [isIgnored]);

  const choose = (singleTap: boolean, effect: string) => () => {
    prefer({ singleTap, hasChosenTaps: true });
    announcer.say(sentences(effect, t("You can change this in Settings.")));
  };
  return (
    isOffered && (
      <>
        <p>{t("Drag cards, or move them with")}</p>
        <div class="row">
          <Button
            icon={Pointer}
            label={t("One tap")}
            onClick={choose(true, t("A tap sends a card to its best place."))}
          />
          <Button
            icon={MousePointerClick}
            label={t("Two taps: card, place")}
            onClick={choose(false, t("Tap a card and then its place, or tap it twice."))}
          />
        </div>
      </>
    )
  );
}
