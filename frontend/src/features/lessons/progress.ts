/** Progress counts each lesson's exercises done. Counts only rise, so any two copies merge. */

import { computed, effect, untracked } from "@preact/signals";
import { api, call } from "../../net/api";
import { isMeConfirmed, me } from "../../net/me";
import { RECONNECTED } from "../../session/browser";
import { accountOf, LESSONS_DONE } from "../../session/lastPlayer";
import { browserStorage, SharedValue } from "../../ui/storage";

type Counts = Record<string, number>;

/**
 * This holds what was done in this browser. A guest's goes to the next account, unless that disowns
 * it.
 */
const kept = new SharedValue<{ account: number | null; done: Counts }>(
  browserStorage,
  LESSONS_DONE,
);

function doneHere(): Counts {
  const { account = null, done = {} } = kept.value ?? {};
  const isOwn = account === null ? !me.value.guest_games : account === accountOf(me.value);
  return isOwn ? done : {};
}

const ahead = (counts: Counts, of: Counts): Counts =>
  Object.fromEntries(Object.entries(counts).filter(([name, done]) => done > (of[name] ?? 0)));

const merged = (one: Counts, other: Counts): Counts => ({ ...one, ...ahead(other, one) });

export const progress = computed(() => merged(me.value.lessons, doneHere()));

function keep(counts: Counts): void {
  kept.latest();
  kept.set({ account: accountOf(me.value), done: merged(doneHere(), counts) });
}

export const recordProgress = (lesson: string, done: number): void => keep({ [lesson]: done });

/** Gives the server what it lacks, and takes what other devices have added. */
export async function syncProgress(): Promise<void> {
  if (me.peek().id === null) return;
  kept.latest();
  const body = { lessons: ahead(doneHere(), me.peek().lessons) };
  const asking = Object.keys(body.lessons).length
    ? api.PATCH("/api/v1/me/", { body })
    : api.GET("/api/v1/me/");
  const player = await call(asking).catch(() => null); // It stays here, and goes with the next.
  if (player?.id !== me.peek().id) return;
  me.value = { ...me.value, lessons: merged(me.value.lessons, player.lessons) };
  if (kept.value && !me.value.guest_games) keep({});
}

export function sendProgressWhenAhead(): void {
  const unsent = computed(() => JSON.stringify(ahead(doneHere(), me.value.lessons)));
  const id = computed(() => me.value.id);
  const send = () => {
    if (isMeConfirmed.value && id.value !== null && unsent.value !== "{}") untracked(syncProgress);
  };
  effect(send);
  addEventListener(RECONNECTED, send);
}
