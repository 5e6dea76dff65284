/** Knows who is playing with no server, and sends their games when it is back. */

import { effect, signal } from "@preact/signals";
import type { Middleware } from "openapi-fetch";
import { api, asProblem, call, isAway, nullOn } from "../../net/api";
import { isMeConfirmed, me, NOBODY } from "../../net/me";
import { backoff } from "../../net/socket";
import { gamesOnTables, RECONNECTED, sendUnsent } from "../../session/browser";
import { accountOf, LAST_PLAYER, lastPlayer, rememberPlayer } from "../../session/lastPlayer";
import { guardUnsent } from "../../session/safekeeping";
import { isVisitor } from "../../ui/site";
import { browserStorage as storage } from "../../ui/storage";
import { language } from "../../words/messages";
import { refillOfflineDeals } from "./offlineDeals";

/** This goes up when pages may show something that has just stopped being true. */
export const outdated = signal(0);

/** The server has said that the sign-in of the account on this page is over. */
export const wasSignedOut = signal(false);

const ACCOUNT_HEADER = "Snowberry-Account";

/** The address tells of a table that is still loading. */
const isOnTheTable = (game = "") =>
  location.pathname.startsWith(`/play/${game}`) ||
  (game ? gamesOnTables.has(game) : gamesOnTables.size > 0);

/** A table keeps itself true, and must not be drawn afresh under the player's hand. */
function outdatePages(): void {
  if (!isOnTheTable()) outdated.value++;
}

function become(player: typeof me.value): void {
  const isAnother = accountOf(player) !== accountOf(me.value);
  if (isAnother || !isMeConfirmed.value) me.value = player;
  isMeConfirmed.value = true;
  if (isAnother) outdatePages();
}

/** Returns whoever this browser stands for now, whatever the page believes. */
export async function fetchPlayer(): Promise<typeof me.value> {
  const asked = call(api.GET("/api/v1/me/", { headers: { [ACCOUNT_HEADER]: "" } }));
  // A site for members refuses even this.
  return (await asked.catch(nullOn("signed_out"))) ?? NOBODY;
}

async function checkPlayer(): Promise<void> {
  const player = await fetchPlayer();
  if (player.is_guest && !me.value.is_guest) wasSignedOut.value = true;
  become(player);
}

/** Each request names the account on the page, and the server serves it as nobody else. */
const asTheAccountShown: Middleware = {
  onRequest({ request: { headers } }) {
    if (!headers.has(ACCOUNT_HEADER)) headers.set(ACCOUNT_HEADER, `${accountOf(me.peek()) ?? ""}`);
  },
  onResponse({ request, response }) {
    if (response.status === 403 && request.headers.get(ACCOUNT_HEADER)) {
      checkPlayer().catch(() => {});
    }
  },
};

function followPlayer(): void {
  api.use(asTheAccountShown);
  if (!isMeConfirmed.value) me.value = { ...NOBODY, ...lastPlayer(storage) };
  effect(() => void (isMeConfirmed.value && rememberPlayer(storage, me.value)));
  storage.watch(LAST_PLAYER, () => {
    const last = lastPlayer(storage);
    if (last && accountOf(last) !== accountOf(me.value)) become(last);
  });
}

async function catchUp(isAfterAGap: boolean): Promise<void> {
  // The sign-in may have ended meanwhile.
  if (isAfterAGap) await checkPlayer();
  const { saved, trouble } = await sendUnsent(isOnTheTable);
  if (saved) outdatePages();
  if (trouble) throw trouble;
  if (isAfterAGap) dispatchEvent(new Event(RECONNECTED));
  if (!isVisitor(me.value)) refillOfflineDeals().catch(() => {});
}

function catchUpUntilDone(): void {
  let failures = 0;
  let isTrying = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const later = () => {
    if (!isTrying) timer ??= setTimeout(now, backoff(failures++));
  };
  async function now(isAfterAGap = true) {
    clearTimeout(timer);
    [timer, isTrying] = [undefined, true];
    const problem = await catchUp(isAfterAGap).catch(asProblem);
    isTrying = false;
    if (problem || isAway.value) later();
    else failures = 0;
  }
  const hurry = () => timer && !document.hidden && now();
  addEventListener("online", hurry);
  document.addEventListener("visibilitychange", hurry);
  now(isAway.value);
  isAway.subscribe((away) => (away ? later() : hurry()));
}

export function prepareForOffline(): void {
  // The worker gives a page that names nobody only when the server did not answer.
  isAway.value = !isMeConfirmed.value;
  followPlayer();
  guardUnsent();
  catchUpUntilDone();
  // Plain HTTP has no worker, except on localhost. Without one, only opening needs the server.
  const script = `/service-worker.js${language === "en" ? "" : `?language=${language}`}`;
  const register = async () => navigator.serviceWorker?.register(script);
  addEventListener("load", () => register().catch(() => {}));
}
