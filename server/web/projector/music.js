// The projector's music, as notes. Pitches are MIDI numbers, where 60 is middle C, and times are seconds.

/** @typedef {{ pitch: number, at: number, length: number, level: number, wave: OscillatorType }} Note */
/** @typedef {{ notes: Note[], repeatsAfter?: number }} Tune */

/**
 * One part, with a step for each word of `written`: a pitch, a dot for a rest, or a dash that holds the note before.
 * @param {string} written @param {number} step @param {OscillatorType} wave @param {number} level @returns {Note[]}
 */
function part(written, step, wave, level) {
  const words = written.split(" ");
  const held = (/** @type {number} */ at) => [...words.slice(at + 1), "."].findIndex((word) => word !== "-");
  return words.flatMap((word, at) => (Number(word) ? [{ pitch: Number(word), at: at * step, length: (1 + held(at)) * step, level, wave }] : []));
}

const QUAVER = 0.27;
const MELODY = [
  "72 . 76 79 . 76 81 79", "76 - . 72 . 69 72 .", "77 . 81 84 . 81 77 76", "74 - - . 79 . 74 .",
  "72 . 76 79 . 76 84 83", "81 - . 76 . 72 76 .", "77 76 74 . 79 . 71 74", "72 - - . . . . .",
];
const ROOTS = [48, 45, 41, 43, 48, 45, 43, 48];

/** Eight bars with the melody, and eight without, so that a long wait does not wear. @type {Tune} */
export const LOBBY = {
  notes: [
    ...part(MELODY.join(" "), QUAVER, "triangle", 0.16),
    ...part([...ROOTS, ...ROOTS].map((root) => `${root} - . ${root + 7} ${root} . ${root + 7} .`).join(" "), QUAVER, "triangle", 0.24),
    ...part([...ROOTS, ...ROOTS].map((root) => `. . ${root + 19} . . . ${root + 24} .`).join(" "), QUAVER, "sine", 0.1),
  ],
  repeatsAfter: 128 * QUAVER,
};

/** @type {Tune} */
export const REVEAL = { notes: [...part("67 72 76 84 - - - - - -", 0.08, "triangle", 0.26), ...part(". . . 60 - - - - - -", 0.08, "sine", 0.24)] };

/** @type {Tune} */
export const PODIUM = {
  notes: [
    ...part("67 72 76 79 - 76 77 81 84 86 - 83 84 - - - - - - - - -", 0.14, "square", 0.06),
    ...part("64 67 72 76 - 72 72 77 81 83 - 79 79 - - - - - - - - -", 0.14, "triangle", 0.2),
    ...part("48 - - 55 - - 53 - - 55 - - 48 - - - - - - - - -", 0.14, "triangle", 0.28),
  ],
};

/** The most of a question's time that has a pulse. */
const LONGEST_COUNTDOWN = 60;

/** A pulse that gets quicker, higher and louder as the last ten seconds go. @param {number} left @returns {Tune} */
export function countdown(left) {
  /** @type {Note[]} */
  const notes = [];
  for (let before = 0.25; before <= Math.min(left, LONGEST_COUNTDOWN); before += before < 3 ? 0.25 : before < 10 ? 0.5 : 1) {
    const urgency = Math.max(0, 1 - before / 10);
    notes.push({ pitch: 57 + Math.round(19 * urgency), at: left - before, length: 0.14, level: 0.1 + 0.18 * urgency, wave: "triangle" });
  }
  return { notes };
}
