import { signal } from "@preact/signals";
import type { Shapes } from "./types";

export const NOBODY: Shapes["Me"] = {
  id: null,
  name: null,
  is_guest: true,
  is_admin: false,
  is_moderator: false,
  hidden: false,
  allow_watching: false,
  zone: null,
  language: null,
  guest_games: false,
  signed_up_here: false,
  preferences: {},
  lessons: {},
};

const named: Shapes["Me"] | null = JSON.parse(document.getElementById("me")?.textContent ?? "null");

export const me = signal(named ?? NOBODY);

/** A page from the cache names nobody. Until the server answers, `me` is whoever played last. */
export const isMeConfirmed = signal(named !== null);
