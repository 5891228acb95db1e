// Plays one tune at a time, and remembers whether it is muted.

/** @import { Tune } from "./music.js" */
import { redraw } from "../lib/page.js";
import { thisBrowser } from "../lib/storage.js";

/** How far ahead notes are handed to the browser, in seconds. */
const LEAD = 0.05;
const ATTACK = 0.01;

let isMuted = thisBrowser.get("muted") === true;
/** @type {AudioContext | null} */
let audio = null;
let stop = () => {};

/** A browser keeps a page silent until it has had a click or a key. */
export const isAudible = () => audio?.state === "running";

export function wake() {
  if (isMuted || !window.AudioContext) return;
  audio ??= Object.assign(new AudioContext(), { onstatechange: redraw });
  void audio.resume();
}

export function toggleSound() {
  thisBrowser.set("muted", (isMuted = isAudible()));
  if (!isMuted) return wake();
  void audio?.close();
  audio = null;
}

/** Stops what is playing, and starts this. @param {Tune | null} tune */
export function play(tune) {
  stop();
  if (!tune || !audio || !isAudible()) return;
  const [context, out] = [audio, new GainNode(audio)];
  let timer = 0;
  const from = (/** @type {number} */ start) => {
    for (const { pitch, at, length, level, wave } of tune.notes) {
      const [voice, volume] = [new OscillatorNode(context, { type: wave, frequency: 440 * 2 ** ((pitch - 69) / 12) }), new GainNode(context, { gain: 0 })];
      volume.gain.setValueAtTime(0, start + at).linearRampToValueAtTime(level, start + at + ATTACK).exponentialRampToValueAtTime(level / 50, start + at + length);
      voice.connect(volume).connect(out);
      voice.start(start + at);
      voice.stop(start + at + length);
    }
    const next = start + (tune.repeatsAfter ?? 0);
    if (next > start) timer = setTimeout(() => from(Math.max(next, context.currentTime)), 1000 * (next - context.currentTime - 1));
  };
  out.connect(context.destination);
  from(context.currentTime + LEAD);
  stop = () => {
    clearTimeout(timer);
    out.disconnect();
  };
}
