import { wakeAudio } from "../../ui/audio";
import { preferences } from "../../ui/preferences";
import type { SoundName } from "./cardSounds";

/** A sound that comes later than this no longer belongs to what the player saw. */
const LATEST_MS = 400;

/** Plays a sound, if the player wants sounds. Their code is fetched with the first. */
export function sound(name: SoundName): void {
  const audio = preferences.value.sound && wakeAudio();
  if (!audio) return;
  const asked = performance.now();
  Promise.all([import("./cardSounds"), audio.resume()]).then(
    ([{ playSound }]) => performance.now() - asked < LATEST_MS && playSound(audio, name),
    () => {}, // Play goes on in silence.
  );
}
