/** Keeps the fire crackling while the player wants it and the tab is in view. */

import { effect, signal } from "@preact/signals";
import { wakeAudio } from "../ui/audio";
import { preferences } from "../ui/preferences";

const audio = signal<AudioContext | undefined>(undefined);

function wake(): void {
  audio.value = preferences.value.fireSound ? wakeAudio() : undefined;
}

// A browser lets sound begin only from within a gesture.
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });
document.addEventListener("visibilitychange", wake);
effect(wake);

effect(() => {
  const context = audio.value;
  if (!context) return;
  const started = import("./crackle").then(
    ({ startCrackle }) => startCrackle(context),
    () => undefined, // The fire burns on in silence.
  );
  return () => void started.then((stop) => stop?.());
});
