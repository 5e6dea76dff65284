/** A browser's storage and a game's server, small enough to read and to break on purpose. */

import { offline, Problem } from "../src/net/api";
import { advance, firstStep, isMove, lineTo } from "../src/rules/log";
import { isWon } from "../src/rules/piles";
import { table } from "./positions";

const MS_1 = table([
  "JD KD 2S 4C 3S 6D 6S",
  "2D KC KS 5C TD 8S 9C",
  "9H 9S 9D TS 4S 8D 2H",
  "JC 5S QD QH TH QS 6H",
  "5D AD JS 4H 8H 6C",
  "7H QC AS AC 2C 3D",
  "7C KH AH 4D JH 8C",
  "5H 3H 3C 7S 7D TC",
]);

export const WIN = `6a 6b 7b 76 7c 86 32 a3 67 16 8a 82 8h 8h 86 12 36 38 b3 a3 53 38 53 5h 1a 1h ah
  4a 41 45 23 54 24 58 15v2 15 85 71v4 74 47v6 a7 2a 28 2h 42 c4 47 38 a3 63 31 23v2 26`.split(
  /\s+/,
);

export class FakeBrowser {
  items = new Map();
  isFull = false;
  watchers = [];

  /** One tab's view. It hears of the others' writes a moment later, and never while asleep. */
  tab() {
    const tab = {
      isAsleep: false,
      load: (key) => JSON.parse(this.items.get(key) ?? "null"),
      keys: (prefix) => [...this.items.keys()].filter((key) => key.startsWith(prefix)),
      watch: (key, onChange, until) => this.watchers.push({ tab, key, onChange, until }),
      store: (key, value) => {
        if (value === null) this.items.delete(key);
        else if (!this.isFull) this.items.set(key, JSON.stringify(value));
        for (const each of this.watchers.filter((one) => one.tab !== tab && one.key === key)) {
          setTimeout(() => each.tab.isAsleep || each.until?.aborted || each.onChange());
        }
      },
    };
    return tab;
  }
}

export class FakeServer {
  log = [];
  final = false;
  isLeft = false;
  /** Answers everything with this, as when it is down. */
  refusal = null;
  answersToLose = 0;
  batches = [];
  isSecret = false;
  /** The practice games made of unsent actions, by the request that made each. */
  practice = new Map();
  started_at = new Date().toISOString();
  terms = { clock: "player", help: "free", undo: true, ends_at: null };

  constructor(readonly id = "g1") {}

  get done() {
    return this.log.map((action) => action.do);
  }

  get game() {
    const step = this.done.reduce(advance, firstStep(MS_1));
    const { id, final, terms, started_at } = this;
    const played_ms = this.log.at(-1)?.at ?? 0;
    return {
      ...{ id, final, terms, started_at, played_ms, elapsed_ms: played_ms, start: MS_1 },
      status: isWon(step.position) ? "won" : final || this.isLeft ? "abandoned" : "playing",
      kind: "casual",
      mine: true,
      seq: this.log.length,
      line: lineTo(step),
      moves: this.done.filter(isMove).length,
    };
  }

  /** As another device would, unheard. */
  play(...actions) {
    this.log.push(...actions.map((action) => ({ do: action, at: 0 })));
  }

  take({ seq, actions }) {
    if (this.refusal) return this.refusal;
    this.batches.push(actions.length);
    const repeated = this.log.slice(seq, seq + actions.length);
    const differs = JSON.stringify(repeated) !== JSON.stringify(actions.slice(0, repeated.length));
    if (seq > this.log.length || differs) {
      return new Problem({ code: "out_of_sync", detail: "", game: this.game });
    }
    const fresh = actions.slice(repeated.length);
    if (this.final && fresh.length) return new Problem({ code: "game_over", detail: "" });
    this.log.push(...fresh);
    return this.answersToLose-- > 0 ? offline() : this.game;
  }

  /** The routes that unsent games are sent to. */
  routes() {
    const orThrow = (answer) => (answer instanceof Problem ? Promise.reject(answer) : answer);
    const named = (id) => [...this.practice.values()].find((each) => each.id === id) ?? this;
    return {
      fetch: async () => this.game,
      post: async (id, batch) => orThrow(named(id).take(batch)),
      keepUnsent: async (_, batch) => orThrow(this.refusal ?? this.keepUnsent(batch)),
    };
  }

  keepUnsent({ seq, actions }) {
    const request = JSON.stringify([seq, actions]);
    const logged = this.log.slice(seq, seq + actions.length);
    if (JSON.stringify([seq, logged]) === request) return this.game;
    if (this.isSecret) return new Problem({ code: "game_secret", detail: "" });
    if (seq > this.log.length) return new Problem({ code: "bad_seq", detail: "" });
    if (!this.practice.has(request)) {
      const practice = new FakeServer(`p${this.practice.size}`);
      practice.log = [...this.log.slice(0, seq), ...actions];
      this.practice.set(request, practice);
    }
    return this.answersToLose-- > 0 ? offline() : this.practice.get(request).game;
  }

  get practised() {
    return [...this.practice.values()].map((each) => each.done);
  }

  link() {
    return {
      send: async (batch) => this.take(batch),
      fetch: async () => this.refusal ?? this.game,
      close() {},
    };
  }
}
