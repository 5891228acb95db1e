// A link as a QR code (ISO/IEC 18004: byte mode, level L, versions 1 to 5).
// It is made here because only the page knows its public address, and a host key must stay out of requests.

import { h } from "../lib/dom.js";

/** Data and check bytes by version. At level L, each of these has a single block. */
const VERSIONS = [[19, 7], [34, 10], [55, 15], [80, 20], [108, 26]];
/** The light border that the standard asks for, in modules. */
const QUIET = 4;

/** @type {((x: number, y: number) => number)[]} A mask flips the modules for which it gives 0. */
const MASKS = [(x, y) => (x + y) % 2, (_, y) => y % 2, (x) => x % 3, (x, y) => (x + y) % 3];

/** @type {Map<string, boolean[][] | null>} */
const made = new Map();

/** The code, or nothing for a link of over 106 bytes. @param {string} link @param {string} label */
export function qr(link, label) {
  if (!made.has(link)) made.set(link, encode(link));
  const rows = made.get(link);
  if (!rows) return null;
  const d = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const side = rows.length + 2 * QUIET;
  return h("svg.qr", { viewBox: `${-QUIET} ${-QUIET} ${side} ${side}`, role: "img", "aria-label": label }, h("path", { d }));
}

/** @param {string} text */
function encode(text) {
  const bytes = [...new TextEncoder().encode(text)];
  const version = VERSIONS.findIndex(([data]) => bytes.length + 2 <= data);
  if (version < 0) return null;
  const [length, checks] = VERSIONS[version];
  // The mode takes half a byte, so all that follows is shifted by that much.
  const whole = [4, bytes.length, ...bytes, 0];
  const data = whole.slice(1).map((byte, at) => ((whole[at] << 4) | (byte >> 4)) & 255);
  for (let pad = 0; data.length < length; pad++) data.push(pad % 2 ? 0x11 : 0xec);
  const words = [...data, ...checkBytes(data, checks)];
  return MASKS.map((_, mask) => place(words, 21 + 4 * version, mask)).sort((a, b) => penalty(a) - penalty(b))[0];
}

/** A product in the code's field of 256 elements. @param {number} a @param {number} b @returns {number} */
const times = (a, b) => (b ? (b & 1 ? a : 0) ^ times((a << 1) ^ (a & 128 ? 0x11d : 0), b >> 1) : 0);

/** Reed-Solomon check bytes. @param {number[]} data @param {number} count */
function checkBytes(data, count) {
  let divisor = [1];
  for (let root = 1; divisor.length <= count; root = times(root, 2)) {
    divisor = [...divisor, 0].map((term, at, terms) => term ^ times(terms[at - 1] ?? 0, root));
  }
  return data.reduce(
    ([first, ...rest], byte) => [...rest, 0].map((term, at) => term ^ times(divisor[at + 1], first ^ byte)),
    /** @type {number[]} */ (Array(count).fill(0)));
}

/** @param {number[]} words @param {number} size @param {number} mask */
function place(words, size, mask) {
  /** @type {boolean[][]} */
  const rows = Array.from({ length: size }, () => Array(size));
  /** @param {number} cx @param {number} cy @param {boolean[]} rings From the centre out. */
  const target = (cx, cy, rings) => rows.forEach((row, y) => {
    for (let x = 0; x < size; x++) row[x] = rings[Math.max(Math.abs(x - cx), Math.abs(y - cy))] ?? row[x];
  });
  for (let at = 0; at < size; at++) rows[6][at] = rows[at][6] = at % 2 === 0;
  for (const [x, y] of [[3, 3], [size - 4, 3], [3, size - 4]]) target(x, y, [true, true, false, true, false]);
  if (size > 21) target(size - 7, size - 7, [true, false, true]);

  let check = 8 | mask;
  for (let step = 0; step < 10; step++) check = (check << 1) ^ ((check >> 9) * 0x537);
  const format = (((8 | mask) << 10) | check) ^ 0x5412;
  for (let bit = 0; bit < 15; bit++) {
    const dark = ((format >> bit) & 1) === 1;
    rows[bit < 6 ? bit : bit < 8 ? bit + 1 : size - 15 + bit][8] = dark;
    rows[8][bit < 8 ? size - 1 - bit : bit === 8 ? 7 : 14 - bit] = dark;
  }
  rows[size - 8][8] = true;

  // The data snakes up and down in pairs of columns, from the right, stepping over the timing column.
  for (let right = size - 1, up = true, bit = 0; right > 0; right -= right === 8 ? 3 : 2, up = !up) {
    for (let step = 0; step < 2 * size; step++) {
      const [x, y] = [right - (step % 2), up ? size - 1 - (step >> 1) : step >> 1];
      rows[y][x] ??= (((words[bit >> 3] ?? 0) >> (7 - (bit++ % 8))) & 1) !== Number(MASKS[mask](x, y) === 0);
    }
  }
  return rows;
}

/** How likely a pattern is to mislead a camera: long runs, and lookalikes of the corner squares. @param {boolean[][]} rows */
function penalty(rows) {
  const lines = [...rows, ...rows.map((_, x) => rows.map((row) => row[x]))];
  const text = lines.map((line) => line.map(Number).join("")).join(" ");
  return (text.match(/0{5,}|1{5,}/g) ?? []).join("").length + 40 * (text.match(/00001011101|10111010000/g) ?? []).length;
}
