/** Tells the player what happened at the table: on the screen, to a screen reader, and in sound. */

import { signal } from "@preact/signals";
import { cardsHome } from "../../rules/piles";
import { narrate } from "../../rules/words";
import type { GameSession, SessionEvent } from "../../session/GameSession";
import { afterPaint } from "../../ui/afterPaint";
import { sound } from "./sound";

const MESSAGE_MS = 4500;
const ELSEWHERE = "This game moved on in another window.";

export class Announcer {
  /** Shown for a moment, and spoken. A new object each time, so that a repeat shows again. */
  readonly message = signal<{ text: string } | null>(null);
  /** Only spoken. */
  readonly speech = signal({ text: "" });

  constructor(session: Pick<GameSession, "onEvent">) {
    session.onEvent = (event) => this.announce(event);
  }

  say(text: string): void {
    const message = { text };
    this.message.value = message;
    setTimeout(() => this.message.peek() === message && this.clear(), MESSAGE_MS);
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
        this.speak(`Undone: ${narrate(event.step)}`);
        break;
      case "restarted":
        sound("undo");
        this.say("Back at the deal. Redo makes your moves again.");
        break;
      case "overtaken":
        this.refuse(ELSEWHERE);
        break;
      case "dropped": {
        const { code, message } = event.refusal;
        const why = code === "out_of_sync" ? ELSEWHERE : message;
        this.say(`${why} Your unsaved moves here were dropped.`);
      }
    }
  }
}
