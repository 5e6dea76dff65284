import { effect } from "@preact/signals";
import { api, call } from "../../net/api";
import { isMeConfirmed, me } from "../../net/me";
import { deviceZone, tellZone } from "../../net/zone";

/** The server keeps the zone of the device last used, for what it does while the player is away. */
export function followZone(): void {
  async function sendIfMoved() {
    const [{ id, zone: kept }, zone] = [me.value, deviceZone()];
    if (!isMeConfirmed.value || !id || document.hidden || zone === (kept ?? "UTC")) return;
    // It is tried again when the page is next shown.
    const saved = await call(api.PATCH("/api/v1/me/", { body: { zone } })).catch(() => null);
    if (saved?.id === me.peek().id) me.value = { ...me.peek(), zone };
  }
  tellZone();
  effect(() => void sendIfMoved());
  document.addEventListener("visibilitychange", sendIfMoved);
}
