/** The table's sounds, made on the spot from noise and a few tones. No two are quite alike. */

import { settings } from "./settings.js";

/** A sound that had to wait longer than this for the speaker is dropped. */
const STALE_MS = 200;
/** The same sound twice within this time would only be louder. */
const REPEAT_SECONDS = 0.03;
/** So that a sound's first moment is not over before the audio thread hears of it. */
const LEAD_SECONDS = 0.01;
/** Baize soaks up the hiss above this. */
const TOP_HZ = 6500;
const GESTURES = ["pointerup", "click", "keydown"];

/** @typedef {[at: number, level: number, rise: number, fall: number]} Stroke times in seconds */

/** @type {AudioContext} */
let audio;
/** @type {AudioNode} */
let speaker;
/** @type {AudioBuffer} */
let noise;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

/**
 * @param {number} value
 * @param {number} [share] how far from it, at most
 */
const about = (value, share = 0.12) => value * (1 + share * (2 * Math.random() - 1));

/**
 * Let `node` be heard in strokes. A whole riffle is one envelope, so it costs as little as a card.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} node the source, or the filter that it feeds
 * @param {Stroke[]} strokes
 */
function shape(source, node, strokes) {
  const volume = new GainNode(audio, { gain: 0 });
  const now = audio.currentTime + LEAD_SECONDS;
  let end = now;
  for (const [at, level, rise, fall] of strokes) {
    volume.gain.setTargetAtTime(about(level), now + at, rise / 3);
    volume.gain.setTargetAtTime(0, now + at + rise, fall / 5);
    end = now + at + rise + fall * 1.5;
  }
  node.connect(volume).connect(speaker);
  source.stop(end);
  source.onended = () => volume.disconnect();
}

/**
 * A band of noise: high for a card's edge, middling for its face, and low for the table under it.
 * @param {number} hz
 * @param {Stroke[]} strokes
 */
function rustle(hz, ...strokes) {
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: about(hz), Q: 0.9 });
  source.start(0, Math.random() * noise.duration);
  shape(source, source.connect(band), strokes);
}

/**
 * @param {number} frequency
 * @param {Stroke} stroke
 */
function tone(frequency, stroke) {
  const source = new OscillatorNode(audio, { frequency });
  source.start();
  shape(source, source, [stroke]);
}

/**
 * A soft mallet on a wooden bar, whose overtone is two octaves up and soon gone.
 * @param {number} hz
 * @param {number} at
 * @param {number} ring
 */
function chime(hz, at, ring) {
  tone(hz, [at, 0.045, 0.008, ring]);
  tone(hz * 4, [at, 0.006, 0.004, ring / 5]);
}

/**
 * Cards' edges, one after another, swelling and dying away.
 * @param {number} count
 * @param {number} from
 * @param {number} gap
 * @param {number} level
 * @param {number} fall
 * @returns {Stroke[]}
 */
const flicks = (count, from, gap, level, fall) =>
  Array.from({ length: count }, (_, n) => {
    const swell = 0.4 + 0.6 * Math.sin((Math.PI * (n + 0.5)) / count);
    return [from + gap * (n + about(0.25, 1)), about(level * swell, 0.25), 0.0015, fall];
  });

const SOUNDS = {
  deal() {
    rustle(3000, ...flicks(22, 0, 0.015, 0.14, 0.014));
    rustle(2000, ...flicks(4, 0.39, 0.07, 0.17, 0.06));
    rustle(380, [0, 0.07, 0.2, 0.25], ...flicks(4, 0.4, 0.07, 0.22, 0.05));
  },
  card() {
    const landing = about(0.03, 0.3);
    rustle(1700, [0, 0.05, landing, 0.12]);
    rustle(3000, [landing, 0.14, 0.002, 0.03]);
    rustle(300, [landing, 0.55, 0.004, 0.07]);
  },
  gather() {
    const squared = about(0.27);
    rustle(1400, [0, 0.06, 0.13, 0.2]);
    rustle(3200, [0.05, 0.025, 0.11, 0.1], [squared, 0.1, 0.002, 0.02]);
    rustle(620, [squared, 0.3, 0.002, 0.04], [squared + about(0.07), 0.2, 0.002, 0.035]);
  },
  turn() {
    chime(659, 0, 0.5);
    chime(880, 0.13, 0.7);
  },
  point() {
    const hz = about(960, 0.03);
    tone(hz, [0, 0.07, 0.001, 0.05]);
    tone(hz * 2.4, [0, 0.025, 0.001, 0.025]);
    rustle(2400, [0, 0.07, 0.001, 0.01]);
  },
  win() {
    for (const [n, hz] of [392, 494, 587].entries()) chime(hz, n * 0.09, 0.6);
    for (const hz of [494, 784]) chime(hz, 0.3, 0.9);
  },
};

function openSpeaker() {
  // Safari then mixes with the player's own music, and heeds the silent switch.
  if ("audioSession" in navigator) Object.assign(navigator.audioSession ?? {}, { type: "ambient" });
  audio = new AudioContext();
  speaker = new BiquadFilterNode(audio, { type: "lowpass", frequency: TOP_HZ, Q: -3 });
  speaker.connect(audio.destination);
  noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  const samples = noise.getChannelData(0);
  for (let n = 0; n < samples.length; n++) samples[n] = 2 * Math.random() - 1;
}

/** Whether sounds can now be heard. A browser complains if it is asked before the first gesture. */
async function wake() {
  if (!settings.sound || !navigator.userActivation?.hasBeenActive) return false;
  try {
    if (!audio) openSpeaker();
    await audio.resume();
    return true;
  } catch {
    return false; // a device with no speaker plays on in silence
  }
}

/** @param {keyof typeof SOUNDS} name */
function play(name) {
  if (audio.currentTime < (lastPlayed.get(name) ?? -Infinity) + REPEAT_SECONDS) return;
  lastPlayed.set(name, audio.currentTime);
  SOUNDS[name]();
}

/**
 * Play a sound now or never. Only "turn" is heard from a hidden tab.
 * @param {keyof typeof SOUNDS} name
 */
export function sound(name) {
  if (!settings.sound || (document.hidden && name !== "turn")) return;
  if (audio?.state === "running") return play(name);
  // Safari wakes only during a gesture, and a card's sound comes after the gesture is over.
  for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true, once: true });
  const asked = performance.now();
  wake().then((isAwake) => isAwake && performance.now() - asked < STALE_MS && play(name));
}
