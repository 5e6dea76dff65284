/** Tells the player what happened at the table: on the screen, to a screen reader, and in sound. */

import { signal } from "@preact/signals";
import { cardsHome } from "../../rules/piles";
import type { GameSession, SessionEvent } from "../../session/GameSession";
import { afterPaint } from "../../ui/afterPaint";
import { type Phrase, phrase, sentences, t } from "../../words/messages";
import { narrate } from "../../words/moves";
import { sound } from "./sound";

const MESSAGE_MS = 4500;
const LONG_MESSAGE_MS = 10_000;
const ELSEWHERE = phrase("This game moved on in another window.");
const REFUSALS: Record<string, Phrase> = {
  out_of_sync: ELSEWHERE,
  game_over: phrase("This game is over."),
};
const PRACTICE = {
  kept: phrase("Your unsent moves are in History, as practice."),
  waiting: phrase("Your unsent moves wait here, to be kept as practice."),
};

export class Announcer {
  /** A message is shown and spoken. It is a new object each time, so that a repeat shows again. */
  readonly message = signal<{ text: string } | null>(null);
  /** Speech is not shown. */
  readonly speech = signal({ text: "" });

  constructor(session: Pick<GameSession, "onEvent">) {
    session.onEvent = (event) => this.announce(event);
  }

  say(text: string, ms = MESSAGE_MS): void {
    const message = { text };
    this.message.value = message;
    setTimeout(() => this.message.peek() === message && this.clear(), ms);
  }

  speak(text: string): void {
    afterPaint().then(() => {
      this.speech.value = { text };
    });
  }

  refuse(why: string): void {
    sound("refused");
    this.say(why);
  }

  clear(): void {
    this.message.value = null;
  }

  private announce(event: SessionEvent): void {
    this.clear();
    switch (event.type) {
      case "moved": {
        const { position, before } = event.step;
        const wentHome = before && cardsHome(position) > cardsHome(before.position);
        sound(wentHome ? "home" : "move");
        this.speak(narrate(event.step));
        break;
      }
      case "undone":
        sound("undo");
        this.speak(t("Undone: {move}", { move: narrate(event.step) }));
        break;
      case "restarted":
        sound("undo");
        this.say(t("Back at the deal. Redo makes your moves again."));
        break;
      case "overtaken":
        this.refuse(t(ELSEWHERE));
        break;
      case "refused": {
        const { code, message } = event.refusal;
        const known = REFUSALS[code];
        const practice = event.practice && t(PRACTICE[event.practice]);
        this.say(sentences(known ? t(known) : message, practice), LONG_MESSAGE_MS);
      }
    }
  }
}
