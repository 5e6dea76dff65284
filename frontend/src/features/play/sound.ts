/** A few soft notes, synthesised. */

import { preferences } from "../../ui/preferences";

const TUNES = {
  move: [196],
  home: [523, 784],
  undo: [165],
  refused: [131, 110],
  win: [523, 659, 784, 1047, 784, 1047],
};

let context: AudioContext | undefined;

export function sound(name: keyof typeof TUNES): void {
  if (!preferences.value.sound) return;
  context ??= new AudioContext();
  context.resume();
  for (const [index, frequency] of TUNES[name].entries()) {
    const start = context.currentTime + index * 0.11;
    const end = start + (frequency > 400 ? 0.5 : 0.12);
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
