/**
 * A browser may refuse local storage, and a person may have edited it. A write that is refused
 * stays in this tab: in its session storage, which outlives a reload, or failing that in memory.
 *
 * Each key belongs to the module that names it. Browsers keep keys across releases, so renaming one
 * takes a step in `session/migrateStorage.ts`. `session/lastPlayer.ts` lists what a sign-out erases.
 */

import { computed, signal } from "@preact/signals";

interface Refused {
  text: string;
  /**
   * Local storage had this then. Once another tab has changed it, that tab's value is the newer.
   */
  over: string | null;
}

const REFUSED = "refused";

function orNull<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

const refused = signal<Record<string, Refused>>(
  orNull(() => JSON.parse(sessionStorage.getItem(REFUSED) ?? "null")) ?? {},
);

/** No other tab sees these keys' values, and they go when this tab is closed. */
export const refusedKeys = computed(() => Object.keys(refused.value));

const storedText = (key: string) => orNull(() => localStorage.getItem(key)) ?? null;

function noteRefused(key: string, text: string | null): void {
  const { [key]: before, ...others } = refused.peek();
  if (!before && text === null) return;
  refused.value = text === null ? others : { ...others, [key]: { text, over: storedText(key) } };
  orNull(() => sessionStorage.removeItem(REFUSED)); // An older copy must not outlast a refusal.
  orNull(() => sessionStorage.setItem(REFUSED, JSON.stringify(refused.peek())));
}

export function load<T>(key: string): T | null {
  const [stored, own] = [storedText(key), refused.peek()[key]];
  return orNull(() => JSON.parse((own?.over === stored ? own.text : stored) ?? "null"));
}

/** Null removes the key. */
export function store(key: string, value: unknown): void {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    noteRefused(key, null);
  } catch {
    noteRefused(key, text);
  }
}

/** Tries the refused writes again, since there may be room by now. */
export function storeRefused(): void {
  for (const key of refusedKeys.peek()) store(key, load(key));
}

function keys(prefix: string): string[] {
  const stored = orNull(() => Object.keys(localStorage)) ?? [];
  return [...new Set([...stored, ...refusedKeys.peek()])].filter((key) => key.startsWith(prefix));
}

function watch(key: string, onChange: () => void, until?: AbortSignal): void {
  addEventListener("storage", (event) => event.key === key && onChange(), { signal: until });
  // A page that the browser kept for its Back button heard nothing meanwhile.
  addEventListener("pageshow", onChange, { signal: until });
}

/** All of a browser's tabs share this storage. */
export interface SharedStorage {
  load<T>(key: string): T | null;
  store(key: string, value: unknown): void;
  keys(prefix: string): string[];
  /** Calls back when another tab may have changed the key. */
  watch(key: string, onChange: () => void, until?: AbortSignal): void;
}

export const browserStorage: SharedStorage = { load, store, keys, watch };

/** This is one stored value as a signal, the same in every tab. */
export class SharedValue<T> {
  private readonly current;
  private lastSeen: string;

  constructor(
    private readonly storage: SharedStorage,
    private readonly key: string,
    until?: AbortSignal,
  ) {
    this.current = signal(storage.load<T>(key));
    this.lastSeen = JSON.stringify(this.current.peek());
    storage.watch(key, () => this.latest(), until);
  }

  get value(): T | null {
    return this.current.value;
  }

  /** Returns the value with any change by another tab, even one that this tab has not heard of. */
  latest(): T | null {
    const stored = this.storage.load<T>(this.key);
    if (JSON.stringify(stored) !== this.lastSeen) {
      this.lastSeen = JSON.stringify(stored);
      this.current.value = stored;
    }
    return this.current.peek();
  }

  set(value: T | null): void {
    this.storage.store(this.key, value);
    this.lastSeen = JSON.stringify(this.storage.load(this.key));
    this.current.value = value;
  }
}
