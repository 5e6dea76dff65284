/** Asks for hints, and shows one a step at a time. */

import { computed, signal } from "@preact/signals";
import { asProblem } from "../../net/api";
import { answered, askHint } from "../../net/games";
import type { Hint } from "../../net/types";
import type { GameSession } from "../../session/GameSession";
import { highlightOf, lit } from "../../table/highlights";
import type { Highlight } from "../../table/PileView";
import { preferences } from "../../ui/preferences";
import { theCards } from "../../words/cards";
import { sentences, t } from "../../words/messages";
import type { Announcer } from "./announcer";

/** A hint is told in steps: the purpose, then the card, then the move. */
const PURPOSE = 0;
const MOVE = 2;

export interface Advice {
  text: string;
  highlights?: Highlight[];
  isLost?: boolean;
}

export class Hints {
  readonly isThinking = signal(false);
  readonly needsConsent = signal(false);
  private readonly given = signal<{ hint: Hint; detail: number } | null>(null);

  /** The advice is null once the game has moved on from the position that was asked about. */
  readonly advice = computed((): Advice | null => {
    const given = this.given.value;
    if (given?.hint.seq !== this.session.seq.value) return null;
    const { hint, detail } = given;
    if (!hint.move) return { text: hint.text, isLost: hint.verdict === "lost" };
    const highlight = highlightOf(this.session.step.value.position, hint.move, "good");
    const told = (words: string, ...highlights: Highlight[]) => ({
      text: sentences(hint.purpose, words),
      highlights: [lit([hint.purpose_card]), ...highlights],
    });
    if (detail === PURPOSE) return told(t("Ask again for the card to move."));
    if (detail === MOVE) return told(hint.text, highlight);
    return told(t("Look at {cards}.", { cards: theCards(highlight.cards) }), {
      ...highlight,
      target: undefined,
    });
  });

  constructor(
    private readonly session: GameSession,
    private readonly announcer: Announcer,
  ) {}

  async ask(consent = false): Promise<void> {
    const { session, given } = this;
    if (this.isThinking.value || !session.canAct.value || session.game.terms.help === "none")
      return;
    this.announcer.clear();
    if (this.advice.value && given.value) {
      given.value = { ...given.value, detail: Math.min(given.value.detail + 1, MOVE) };
      return;
    }
    const hint = await this.fetch(consent);
    if (hint) given.value = { hint, detail: preferences.value.hintSteps ? PURPOSE : MOVE };
  }

  /** Returns the solver's answer for the position on the table, or null if that has changed. */
  async fetch(consent = false): Promise<Hint | null> {
    const { session } = this;
    const asked = session.seq.value;

    this.isThinking.value = true;
    try {
      await session.flush();
      if (session.seq.value !== asked) return null; // Asking would mark the game for nothing.
      const pushed = session.pushedHint(asked);
      const ask = () => askHint(session.game, consent);
      const hint = await answered(await ask(), ask, pushed);
      return hint.seq === asked && session.seq.value === asked ? hint : null;
    } catch (error) {
      const problem = asProblem(error);
      if (problem.code === "would_assist") this.needsConsent.value = true;
      else this.announcer.say(problem.message);
      return null;
    } finally {
      this.isThinking.value = false;
    }
  }
}
