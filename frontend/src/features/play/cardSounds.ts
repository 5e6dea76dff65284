/** The sounds of cards on a blanket, each a few bursts of filtered noise. */

import { startNoise } from "../../ui/audio";

/** Times are in seconds. */
interface Burst {
  at: number;
  rise: number;
  fall: number;
  /** The middle of the band that is heard, in hertz, at the start and at the end. */
  band: [from: number, to: number];
  /** The higher, the narrower the band, and the more it rings. */
  q: number;
  gain: number;
}

/** A card's edge, let go from under a thumb. */
function snap(at: number, hertz: number, gain: number): Burst {
  return { at, rise: 0.001, fall: 0.035, band: [hertz, hertz * 0.7], q: 0.9, gain };
}

/** The air that a card pushes out as it lands flat. */
function pat(at: number, hertz: number, gain: number): Burst {
  return { at, rise: 0.003, fall: 0.09, band: [hertz, hertz * 0.6], q: 1.6, gain };
}

/** One card drawn across another. */
function slide(at: number, band: Burst["band"], gain: number): Burst {
  return { at, rise: 0.05, fall: 0.09, band, q: 0.8, gain };
}

/** Cards run off a thumb, swelling and dying away. */
function riffle(count: number, seconds: number, band: Burst["band"]): Burst[] {
  return Array.from({ length: count }, (_, index) => {
    const progress = (index + Math.random() * 0.5) / count;
    const hertz = band[0] + (band[1] - band[0]) * progress;
    return snap(progress * seconds, hertz, 0.2 + 0.3 * Math.sin(progress * Math.PI));
  });
}

/** A band so narrow that it has a pitch, like a glass touched across the room. */
function chime(at: number, hertz: number): Burst {
  return { at, rise: 0.02, fall: 1.3, band: [hertz, hertz], q: 260, gain: 7 };
}

const C_MAJOR = [1047, 1319, 1568, 2093];

const SOUNDS = {
  deal: () => [...riffle(20, 0.6, [3000, 2200]), pat(0.63, 380, 1.2)],
  lift: () => [slide(0, [1800, 4200], 0.16)],
  move: () => [snap(0, 2400, 0.5), pat(0.004, 420, 1.4)],
  home: () => [slide(0, [2400, 4600], 0.1), snap(0.06, 4200, 0.5), pat(0.063, 760, 1.1)],
  undo: () => [slide(0, [3800, 1300], 0.2), pat(0.09, 340, 0.9)],
  refused: () => [pat(0, 260, 2), pat(0.11, 210, 1.8)],
  win: () => [
    ...riffle(32, 1, [2000, 4400]),
    pat(1.04, 480, 1.5),
    ...C_MAJOR.map((hertz, index) => chime(1.1 + index * 0.12, hertz)),
  ],
} satisfies Record<string, () => Burst[]>;

export type SoundName = keyof typeof SOUNDS;

export function playSound(audio: BaseAudioContext, name: SoundName): void {
  // A start that has passed before the audio thread sees it would lose its attack.
  const now = audio.currentTime + 0.01;
  const pitch = 0.94 + Math.random() * 0.12;
  for (const { at, rise, fall, band, q, gain } of SOUNDS[name]()) {
    const start = now + at;
    const end = start + rise + fall;
    const filter = new BiquadFilterNode(audio, { type: "bandpass", Q: q });
    filter.frequency.setValueAtTime(band[0] * pitch, start);
    filter.frequency.exponentialRampToValueAtTime(band[1] * pitch, end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(gain, start + rise);
    volume.gain.exponentialRampToValueAtTime(gain / 100, end);
    const noise = startNoise(audio, start);
    noise.connect(filter).connect(volume).connect(audio.destination);
    noise.stop(end);
  }
}
