/** Quiet sounds, made on the spot. */

import { settings } from "./settings.js";

/** Each sound's notes, in hertz, and how long each one rings, in seconds. */
const SOUNDS = {
  card: { notes: [210], ring: 0.07 },
  trick: { notes: [392, 494], ring: 0.2 },
  turn: { notes: [587, 784], ring: 0.3 },
  win: { notes: [392, 494, 587, 784], ring: 0.45 },
};
const LOUDNESS = 0.07;
const NOTE_GAP = 0.1;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!settings.sound || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  const { notes, ring } = SOUNDS[name];
  for (const [place, frequency] of notes.entries()) {
    const start = audio.currentTime + place * NOTE_GAP;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
