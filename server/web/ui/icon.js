// Every symbol, drawn as a path so that it looks the same whatever fonts a device has.

import { h } from "../lib/dom.js";

/** The choices' shapes, from A to F. From G to L they come again, hollow. */
const SHAPES = [
  "M12 3 22 20.5H2z",
  "M12 2 22 12 12 22 2 12z",
  "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z",
  "M3.5 3.5h17v17h-17z",
  "m12 2.5 2.9 6.3 6.9.8-5.1 4.7 1.4 6.8L12 17.7l-6.1 3.4 1.4-6.8-5.1-4.7 6.9-.8z",
  "M12 21 2 3.5h20z",
];

const LINES = {
  right: "m4.5 12.5 5 5 10-11",
  wrong: "M6 6l12 12M18 6 6 18",
  none: "M6 12h12",
  time: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5V12l3 2",
  next: "M4 12h15m-6-7 7 7-7 7",
  pause: "M8 5v14m8-14v14",
  play: "M7 4.5v15L19 12z",
  plus: "M12 5v14M5 12h14",
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.5-2 3M12 19v.1",
  alert: "M12 5v9m0 5v.1",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  crown: "M4 19 2.5 7l5.5 4.5L12 4l4 7.5L21.5 7 20 19z",
};

/** @param {string} spec @param {string} d */
export const svg = (spec, d) => h(spec, { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));

/** @param {keyof typeof LINES} name */
export const icon = (name) => svg(`svg.icon.icon-${name}`, LINES[name]);

/** The shape of the choice at `index`. @param {number} index */
export const shape = (index) => svg(index < 6 ? "svg.shape" : "svg.shape.hollow", SHAPES[index % 6]);

/** The class that gives an element the colours of the choice at `index`. @param {number} index */
export const hue = (index) => `hue-${index % 12}`;

/** `count` coloured shapes, for show. @param {string} spec @param {number} count */
export function shapes(spec, count) {
  // Multiples of irrational numbers scatter evenly, and stay put from one drawing to the next.
  const one = (/** @type {number} */ i) =>
    h("span", { class: hue(i % 6), vars: { i, x: (i * 0.618) % 1, y: (i * 0.414) % 1 } }, shape(i % 6));
  return h(spec, { "aria-hidden": true }, Array.from({ length: count }, (_, i) => one(i)));
}
