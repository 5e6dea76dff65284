import { signal } from "@preact/signals";
import type { Level } from "../net/types";
import { load, store } from "./storage";

const DEFAULTS = {
  singleTap: false,
  fourColours: false,
  hintSteps: false,
  sound: false,
  timer: true,
  winnable: false,
  level: null as Level | null,
};

export type Preferences = typeof DEFAULTS;

export const preferences = signal({ ...DEFAULTS, ...load<Preferences>("preferences") });

export function prefer(changes: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...changes };
  store("preferences", preferences.value);
}
