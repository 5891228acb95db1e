// The words that several screens share. They are the terminal's.

/** @import { Asked, Reveal, Scoreboard } from "../protocol.js" */
/** @import { Countdown, Phase } from "./phase.js" */

export const LETTERS = [..."ABCDEF"];

/** "1,200". @param {number} value */
export const figure = (value) => value.toLocaleString("en");

/** "1 point", "2 points". @param {number} value @param {string} noun */
export const count = (value, noun) => `${figure(value)} ${noun}${value === 1 ? "" : "s"}`;

/** "1st", "12th". @param {number} place */
export function ordinal(place) {
  const teen = Math.floor(place / 10) % 10 === 1;
  return figure(place) + ((!teen && ["", "st", "nd", "rd"][place % 10]) || "th");
}

/** "A, B, C or D". @param {Asked} asked */
export const letters = ({ choices }) =>
  `${LETTERS.slice(0, choices.length - 1).join(", ")} or ${LETTERS[choices.length - 1]}`;

/** @param {Phase} phase */
export function progress(phase) {
  if (phase.type === "lobby") return count(phase.of, "question");
  return phase.type === "finished" ? "Game over" : `Question ${phase.number} of ${phase.of}`;
}

/** Whether moving on ends the game. @param {Scoreboard} board */
export const isLast = (board) => board.number >= board.of || board.still_in === 0;

/** What holds the game here, or when it moves on. @param {Scoreboard} board @param {Countdown | null} clock */
export function whatNext(board, clock) {
  if (board.paused) return "Paused";
  return clock && `${isLast(board) ? "Final results" : "Next question"} in ${clock.seconds} s`;
}

/** The question as it is read out. @param {Asked & { of: number }} asked */
export function spokenQuestion({ number, of, prompt, choices }) {
  return `Question ${number} of ${of}. ${prompt} ${choices.map((text, at) => `${LETTERS[at]}: ${text}.`).join(" ")}`;
}

/** @param {Reveal} round */
export function spokenAnswer({ correct, choices }) {
  return `The answer is ${correct.map((right) => `${right}: ${choices[LETTERS.indexOf(right)]}`).join(", or ")}.`;
}

/** The warning that time is short, once it is. @param {Phase} phase */
export function spokenTime(phase) {
  if (phase.type !== "question" || !phase.clock?.running) return null;
  const { seconds } = phase.clock;
  const mark = [5, 10].find((mark) => seconds <= mark && (phase.limit_ms ?? 0) > mark * 1000);
  return mark ? `${mark} seconds left` : null;
}
