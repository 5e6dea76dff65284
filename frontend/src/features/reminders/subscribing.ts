/** Turns this browser's reminders on and off. */

import { api, call, offline, Problem } from "../../net/api";
import type { Shapes } from "../../net/types";
import { phrase, t } from "../../words/messages";

export type Reminders = Shapes["Reminders"];

const SUBSCRIPTION = "/api/v1/me/reminders/subscription/";
const PUSH_SERVICE_MS = 15_000;
/** On a first visit, the service worker is ready only once it has fetched the whole game. */
const WORKER_MS = 60_000;

export const OBSTACLES = {
  install: phrase(
    "On an iPhone or iPad, reminders need the app. Tap Share, then Add to Home Screen, and open Snowberry from there.",
  ),
  insecure: phrase("Reminders need a site with HTTPS."),
  unsupported: phrase("This browser cannot show reminders."),
  blocked: phrase("Notifications are blocked for this site. Allow them in the browser’s settings."),
};

/** Returns what keeps this browser from getting reminders, if anything does. */
export function obstacle(): keyof typeof OBSTACLES | null {
  if (!isSecureContext) return "insecure";
  if ("PushManager" in window && "Notification" in window && "serviceWorker" in navigator) {
    return Notification.permission === "denied" ? "blocked" : null;
  }
  // Only Apple's browsers have `standalone`, and on a touch screen only an installed app has push.
  const isInATab = "standalone" in navigator && !navigator.standalone;
  return isInATab && navigator.maxTouchPoints > 0 ? "install" : "unsupported";
}

export const fetchReminders = (): Promise<Reminders> => call(api.GET("/api/v1/me/reminders/"));

export const choose = (body: Shapes["ChangedChoices"]): Promise<Reminders> =>
  call(api.PATCH("/api/v1/me/reminders/", { body }));

const within = <T>(ms: number, work: Promise<T>): Promise<T | null> =>
  Promise.race([work.catch(() => null), new Promise<null>((done) => setTimeout(done, ms, null))]);

async function newSubscription(pushManager: PushManager, key: string): Promise<PushSubscription> {
  // An old one may be dead, or have been made with another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** Call this from a tap, before anything is awaited, or Safari will not ask. */
export async function subscribe({ key }: Reminders): Promise<Reminders> {
  const permission = await Notification.requestPermission();
  if (permission !== "granted") {
    const detail =
      permission === "denied" ? t(OBSTACLES.blocked) : t("Reminders need your permission.");
    throw new Problem({ code: "not_allowed", detail });
  }
  const worker = await within(WORKER_MS, navigator.serviceWorker.ready);
  if (!worker) throw offline();
  const made = await within(PUSH_SERVICE_MS, newSubscription(worker.pushManager, key));
  if (!made) {
    const detail = t("This browser’s push service cannot be reached, or is switched off.");
    throw new Problem({ code: "no_push_service", detail });
  }
  return call(api.PUT(SUBSCRIPTION, { body: made.toJSON() as Shapes["Subscription"] }));
}

export const unsubscribe = (): Promise<Reminders> => call(api.DELETE(SUBSCRIPTION));
