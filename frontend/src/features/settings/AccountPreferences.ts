/**
 * Keeps a browser's settings and its account's the same, each setting by its latest change.
 * A guest's settings are the browser's own, and are put aside while an account is signed in.
 */

import { type SharedStorage, SharedValue } from "../../ui/storage";

type Values = Record<string, boolean | number | string | null>;

/**
 * These are an account's settings, as the server gave them. A guest has no id, and none at the
 * server.
 */
export interface Copy {
  id: number | null;
  preferences: Values;
}

export const GUEST: Copy = { id: null, preferences: {} };

/** Holds what the server lacks of the settings of someone who is not playing here now. */
const asideKey = (id: Copy["id"]) => `preferences:aside:${id ?? "guest"}`;

const changedSince = (before: Values, now: Values): Values =>
  Object.fromEntries(Object.entries(now).filter(([name, value]) => before[name] !== value));

export class AccountPreferences {
  /** This was last heard from the server. What differs from it was changed here, and is unsent. */
  private readonly heard: SharedValue<Copy>;
  private sending = Promise.resolve();

  constructor(
    private readonly storage: SharedStorage,
    private readonly chosen: SharedValue<Values>,
    private readonly save: (changes: Values) => Promise<Copy>,
  ) {
    this.heard = new SharedValue(storage, "preferences:account");
  }

  /** Takes in who is playing. A guest who signs up is the same person, and keeps their settings. */
  hear({ id, preferences }: Copy, hasSignedUp = false): void {
    const [before, here] = [this.heard.latest() ?? GUEST, this.chosen.latest() ?? {}];
    const unsent = changedSince(before.preferences, here);
    if (before.id === id) this.chosen.set({ ...preferences, ...unsent });
    else {
      this.storage.store(asideKey(before.id), unsent);
      this.chosen.set({ ...preferences, ...this.storage.load<Values>(asideKey(id)) });
      if (id !== null) this.storage.store(asideKey(id), null);
      if (hasSignedUp) this.fillFromGuest();
    }
    this.heard.set({ id, preferences });
  }

  /** Gives an account the settings that its player had as a guest, where it has chosen none. */
  fillFromGuest(): void {
    this.chosen.set({ ...this.storage.load<Values>(asideKey(null)), ...this.chosen.latest() });
  }

  /** Sends changes one request at a time. What fails to arrive goes with the next. */
  send(): Promise<void> {
    this.sending = this.sending.then(() => this.sendChanges()).catch(() => {});
    return this.sending;
  }

  private async sendChanges(): Promise<void> {
    const before = this.heard.latest();
    if (!before?.id) return;
    const changes = changedSince(before.preferences, this.chosen.latest() ?? {});
    if (!Object.keys(changes).length) return;
    const answer = await this.save(changes);
    if (this.heard.latest()?.id !== before.id) return; // They have signed out since.
    this.heard.set({ ...before, preferences: { ...before.preferences, ...changes } });
    this.hear(answer);
  }
}
