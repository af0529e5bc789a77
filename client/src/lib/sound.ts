/** Sound effects. They are synthesized, so there is nothing to download. */
import { savedStore } from "./store";

export const soundOn = savedStore("sound", false, "browser");

const MIDDLE_C_HZ = 261.63;
const PENTATONIC = [0, 2, 4, 7, 9];
let context: AudioContext | undefined;

/** Plays notes one after another. The scale is pentatonic, so overlapping notes never clash. */
function play(steps: number[], volume = 0.12) {
  if (!soundOn.get()) return;
  context ??= new AudioContext();
  void context.resume();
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
  accepted: (points: number) => play([5, 7, 8, 10, 12, 13].slice(0, points + 1)),
  refused: () => play([-1, -3]),
  tick: () => play([8], 0.06),
  yourTurn: () => play([7, 10, 7, 10]),
  timeUp: () => play([10, 8, 7, 5]),
};
