import { computed, effect, untracked } from "@preact/signals";
import { api, call } from "../../net/api";
import { isMeConfirmed, me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { RECONNECTED } from "../../session/browser";
import { accountOf } from "../../session/lastPlayer";
import { chosen, preferences } from "../../ui/preferences";
import { browserStorage } from "../../ui/storage";
import { AccountPreferences, GUEST } from "./AccountPreferences";

export const settings = new AccountPreferences(browserStorage, chosen, (changes) =>
  call(api.PATCH("/api/v1/me/", { body: { preferences: changes } })),
);

/** Makes the settings follow whoever is playing, for as long as the page is open. */
export function followAccount(): void {
  const isSignedIn = () => Boolean(me.peek().name);
  const hear = (player: Shapes["Me"]) => {
    if (!player.name) return;
    untracked(() => settings.hear(player, player.signed_up_here));
    settings.send();
  };
  const catchUp = async () => {
    if (!isSignedIn() || document.hidden) return;
    await settings.send();
    const before = preferences.peek();
    const player = await call(api.GET("/api/v1/me/")).catch(() => null);
    // The answer may be older than a change made meanwhile.
    if (player && preferences.peek() === before) hear(player);
  };
  // Only the server's fresh word counts. A player who is remembered, or who is changed here in
  // some other way, has the settings of an earlier time.
  const given = computed(() => isMeConfirmed.value && me.value.preferences);
  effect(() => void (given.value && hear(me.peek())));
  const isGuest = computed(() => accountOf(me.value) === null);
  isGuest.subscribe((is) => is && settings.hear(GUEST));
  preferences.subscribe(() => isSignedIn() && settings.send());
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("online", catchUp);
  addEventListener(RECONNECTED, catchUp);
}
