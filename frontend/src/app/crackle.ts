/** The sound of a wood fire: a low draught, and sap that ticks and now and then pops. */

import { startNoise } from "../ui/audio";

/** Loops of these lengths fall together only once in over two minutes. */
const LOOP_SECONDS = [11, 13];
const SAMPLE_RATE = 16_000;
const CRACKS_A_SECOND = 6;
const FADE_SECONDS = 0.15;

function cracks(audio: BaseAudioContext, seconds: number): AudioBuffer {
  const buffer = audio.createBuffer(1, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const samples = buffer.getChannelData(0);
  let start = 0;
  for (let count = 0; count < seconds * CRACKS_A_SECOND; count++) {
    // Cracks come in clusters, and few of them are loud.
    const isInCluster = Math.random() < 0.5;
    start = Math.floor(isInCluster ? start + Math.random() * 1200 : Math.random() * samples.length);
    const loudness = 0.012 + 0.11 * Math.random() ** 6;
    const length = 40 + Math.random() * 260;
    for (let index = 0; index < length; index++) {
      const level = loudness * (1 - index / length) ** 4;
      samples[(start + index) % samples.length] = level * (Math.random() * 2 - 1);
    }
  }
  return buffer;
}

/** Returns the function that stops it. */
export function startCrackle(audio: BaseAudioContext): () => void {
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setTargetAtTime(1, audio.currentTime, FADE_SECONDS);
  volume.connect(audio.destination);

  const draught = startNoise(audio, audio.currentTime);
  draught
    .connect(new BiquadFilterNode(audio, { type: "lowpass", frequency: 220 }))
    .connect(new GainNode(audio, { gain: 0.08 }))
    .connect(volume);
  const loops = LOOP_SECONDS.map((seconds) => {
    const loop = new AudioBufferSourceNode(audio, { buffer: cracks(audio, seconds), loop: true });
    loop.connect(volume);
    loop.start();
    return loop;
  });

  return () => {
    volume.gain.setTargetAtTime(0, audio.currentTime, FADE_SECONDS / 3);
    for (const source of [draught, ...loops]) source.stop(audio.currentTime + FADE_SECONDS * 2);
  };
}
