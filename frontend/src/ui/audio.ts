/** The page has one audio context, and one noise that its sounds are shaped from. */

const NOISE_SECONDS = 2;
/** A running context keeps a phone's audio hardware awake, even in silence. */
const SUSPEND_AFTER_MS = 30_000;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let sounding = 0;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

function suspendOnceIdle(): void {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => sounding || context?.suspend(), SUSPEND_AFTER_MS);
}

/**
 * Returns undefined until the player has touched the page, since a browser would hold the sound.
 */
export function wakeAudio(): AudioContext | undefined {
  if (document.hidden || navigator.userActivation?.hasBeenActive === false) return undefined;
  context ??= new AudioContext();
  context.resume().catch(() => {}); // Without a loudspeaker, play goes on in silence.
  suspendOnceIdle();
  return context;
}

/** Starts white noise, from a different place each time so that no two sounds are the same. */
export function startNoise(audio: BaseAudioContext, at: number): AudioBufferSourceNode {
  if (!noise) {
    noise = audio.createBuffer(1, NOISE_SECONDS * audio.sampleRate, audio.sampleRate);
    const samples = noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  source.start(at, Math.random() * NOISE_SECONDS);
  sounding++;
  source.onended = () => {
    sounding--;
    suspendOnceIdle();
  };
  return source;
}
