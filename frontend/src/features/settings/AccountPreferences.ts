/** Keeps a browser's settings and its account's the same, each setting by its latest change. */

import { type SharedStorage, SharedValue } from "../../ui/storage";

type Values = Record<string, boolean | number | string | null>;

/** An account's settings, as the server gave them. */
export interface Copy {
  id: number | null;
  preferences: Values;
}

const changedSince = (before: Values, now: Values): Values =>
  Object.fromEntries(Object.entries(now).filter(([name, value]) => before[name] !== value));

export class AccountPreferences {
  /** What was last heard. Whatever differs from it was changed here, and has yet to be sent. */
  private readonly heard: SharedValue<Copy>;
  private sending = Promise.resolve();

  constructor(
    storage: SharedStorage,
    private readonly chosen: SharedValue<Values>,
    private readonly save: (changes: Values) => Promise<Copy>,
  ) {
    this.heard = new SharedValue(storage, "preferences:account");
  }

  hear({ id, preferences }: Copy): void {
    const [before, here] = [this.heard.latest(), this.chosen.latest() ?? {}];
    // A browser's own settings only fill an account's gaps, and another account's not even those.
    if (!before) this.chosen.set({ ...here, ...preferences });
    else if (before.id !== id) this.chosen.set(preferences);
    else this.chosen.set({ ...preferences, ...changedSince(before.preferences, here) });
    this.heard.set({ id, preferences });
  }

  /** One request at a time. What fails to arrive goes with the next. */
  send(): Promise<void> {
    this.sending = this.sending.then(() => this.sendChanges()).catch(() => {});
    return this.sending;
  }

  private async sendChanges(): Promise<void> {
    const before = this.heard.latest();
    if (!before) return;
    const changes = changedSince(before.preferences, this.chosen.latest() ?? {});
    if (!Object.keys(changes).length) return;
    const answer = await this.save(changes);
    this.heard.set({ ...before, preferences: { ...before.preferences, ...changes } });
    this.hear(answer);
  }
}
