/** Sound effects. They are synthesized, so there is nothing to download. */
import { savedStore } from "./store";

export const soundOn = savedStore("sound", false, "browser");

const MIDDLE_C_HZ = 261.63;
const PENTATONIC = [0, 2, 4, 7, 9];
const STALE_MS = 1000;
let output: AudioContext | undefined;

/** Settles once the browser lets sound play, which may be never. */
async function unlock(): Promise<AudioContext> {
  output ??= new AudioContext();
  if (output.state !== "running") await output.resume();
  return output;
}

/**
 * Safari starts sound only inside a tap or a key press, and most sounds come with news from the
 * server. A call or a locked screen stops it again, so every tap is used.
 */
export function unlockSoundOnTaps() {
  for (const type of ["touchend", "click", "keydown"])
    addEventListener(type, () => soundOn.get() && unlock().catch(() => {}), true);
}

function play(steps: number[], volume = 0.12) {
  if (!soundOn.get()) return;
  const askedAt = performance.now();
  unlock().then(
    // Sounds that waited for a tap would otherwise all play at once.
    (context) => performance.now() - askedAt < STALE_MS && playNotes(context, steps, volume),
    () => {},
  );
}

/** One after another. The scale is pentatonic, so overlapping notes never clash. */
function playNotes(context: AudioContext, steps: number[], volume: number) {
  for (const [index, step] of steps.entries()) {
    const octave = Math.floor(step / PENTATONIC.length);
    const semitones = octave * 12 + (PENTATONIC.at(step % PENTATONIC.length) ?? 0);
    const frequency = MIDDLE_C_HZ * 2 ** (semitones / 12);
    const start = context.currentTime + index * 0.075;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(volume, start);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + 0.25);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.25);
  }
}

export const sounds = {
  tile: (step: number) => play([step], 0.05),
  accepted: (size: number) => play([5, 7, 8, 10, 12, 13].slice(0, size + 1)),
  milestone: () => play([10, 12, 13, 15, 13, 15]),
  refused: () => play([-1, -3]),
  tick: () => play([8], 0.06),
  yourTurn: () => play([7, 10, 7, 10]),
  timeUp: () => play([10, 8, 7, 5]),
};
