// Small sounds, made on the spot from a few notes.

import { browserMemory } from "./storage.js";

/** Each sound's wave, the length of a note in seconds, and its notes in hertz. */
const TUNES = /** @type {const} */ ({
  roll: ["triangle", 0.04, [190, 260, 170, 230, 150]],
  step: ["sine", 0.06, [392, 523]],
  nothing: ["sine", 0.12, [247, 220]],
  bad: ["triangle", 0.11, [262, 208, 165]],
  pick: ["sine", 0.07, [659, 880]],
  good: ["sine", 0.09, [523, 659, 784]],
  bump: ["triangle", 0.07, [130]],
  buzz: ["sawtooth", 0.05, [150, 165, 150, 165]],
  munch: ["square", 0.05, [140, 0, 120, 0, 100]],
  win: ["triangle", 0.13, [523, 659, 784, 1047, 784, 1047]],
});

/** @typedef {keyof typeof TUNES} Sound */

/** @type {AudioContext | undefined} */
let audio;

export function isMuted() {
  return browserMemory.get("muted") === "yes";
}

/** @param {boolean} muted */
export function setMuted(muted) {
  browserMemory.set("muted", muted ? "yes" : "no");
}

/** @param {Sound} sound */
export function play(sound) {
  // Browsers refuse sound until the user has done something.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const [type, length, notes] = TUNES[sound];
  const volume = type === "sine" || type === "triangle" ? 0.12 : 0.025;
  for (const [nth, frequency] of notes.entries()) {
    const start = audio.currentTime + nth * length;
    const [tone, envelope] = [new OscillatorNode(audio, { type, frequency }), new GainNode(audio)];
    envelope.gain.setValueAtTime(volume, start);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length * 1.8);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length * 1.8);
  }
}
