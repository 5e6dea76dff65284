/** Local storage, which a browser may refuse or a person may have edited. */

import { signal } from "@preact/signals";

export function load<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Null removes the key. */
export function store(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Play goes on from memory.
  }
}

function keys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

function watch(key: string, onChange: () => void, until?: AbortSignal): void {
  addEventListener("storage", (event) => event.key === key && onChange(), { signal: until });
  // A page that the browser kept for its Back button heard nothing meanwhile.
  addEventListener("pageshow", onChange, { signal: until });
}

/** What all of a browser's tabs share. */
export interface SharedStorage {
  load<T>(key: string): T | null;
  store(key: string, value: unknown): void;
  keys(prefix: string): string[];
  /** Calls back when another tab may have changed the key. */
  watch(key: string, onChange: () => void, until?: AbortSignal): void;
}

export const browserStorage: SharedStorage = { load, store, keys, watch };

/** One stored value as a signal, the same in every tab. It works on if storage is refused. */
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

  /** With any change by another tab, even one that this tab has not been told of yet. */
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
