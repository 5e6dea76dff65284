import { effect, untracked } from "@preact/signals";
import { api, call } from "../../net/api";
import { isMeConfirmed, me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { chosen, preferences } from "../../ui/preferences";
import { browserStorage } from "../../ui/storage";
import { AccountPreferences } from "./AccountPreferences";

/** Makes the settings follow the account, for as long as the page is open. */
export function followAccount(): void {
  const account = new AccountPreferences(browserStorage, chosen, (changes) =>
    call(api.PATCH("/api/v1/me/", { body: { preferences: changes } })),
  );
  const isSignedIn = () => Boolean(me.peek().name);
  const hear = (player: Shapes["Me"]) => {
    if (!player.name) return;
    untracked(() => account.hear(player));
    account.send();
  };
  const catchUp = () => {
    if (isSignedIn() && !document.hidden) call(api.GET("/api/v1/me/")).then(hear, () => {});
  };
  // A player who is only remembered has the settings of an earlier visit.
  effect(() => void (isMeConfirmed.value && hear(me.value)));
  preferences.subscribe(() => isSignedIn() && account.send());
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("online", catchUp);
}
