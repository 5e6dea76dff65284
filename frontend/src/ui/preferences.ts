import { computed } from "@preact/signals";
import { browserStorage, SharedValue } from "./storage";

const DEFAULTS = {
  singleTap: false,
  hasChosenTaps: false,
  wasAskedToBeWatched: false,
  wasAskedForSecondWayIn: false,
  shortcuts: true,
  fourColours: false,
  largePrint: false,
  localCourts: true,
  highContrast: false,
  blanket: "plaid",
  cabinMoves: true,
  hintSteps: false,
  sound: false,
  fireSound: false,
  microsoftNumbers: false,
  timer: true,
  relaxed: false,
  winnable: false,
  cells: 4,
  level: null as "easy" | "medium" | "hard" | "expert" | null,
};

export type Preferences = typeof DEFAULTS;

/** This holds what the player has changed. The rest follows the defaults of each release. */
export const chosen = new SharedValue<Partial<Preferences>>(browserStorage, "preferences");

export const preferences = computed((): Preferences => ({ ...DEFAULTS, ...chosen.value }));

export function prefer(changes: Partial<Preferences>): void {
  chosen.set({ ...chosen.latest(), ...changes });
}
