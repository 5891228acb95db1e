// The sentences that several screens put together. They are the terminal's.

/** @import { Asked, Question, Reveal, Scoreboard } from "../protocol.js" */
/** @import { Countdown, Phase } from "./phase.js" */
import { either, figure, t } from "./language.js";

export const LETTERS = [..."ABCDEFGHIJKL"];

/** As `whole_percent` in the protocol rounds it, and so as every report does. @param {number} value */
export function wholePercent(value) {
  const stored = Math.round(value * 100) / 100;
  return Math.min(Math.round(stored), 10 * Math.floor(stored / 10) + 9);
}

/** @param {Asked} asked */
export const letters = ({ choices }) => LETTERS.slice(0, choices.length);

/** What goes between facts in a row. Beside Arabic-Indic digits a dot would be read as a zero. */
export const separator = () => (figure(0) === "٠" ? " | " : " · ");

/** The parts that there are, in a row. @param {(string | false | null | undefined)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(separator());

/** Whether a second vote is waiting for the class to talk. @param {Question} question */
export const isTalk = ({ second_vote, second_vote_begun, paused, held }) => second_vote && !second_vote_begun && paused && !held;

/** Why nobody is voting in an open round. It never says that anyone has extra time. @param {Question & { clock: Countdown | null }} question */
export function lull(question) {
  if (question.held) return t("voting-over");
  if (isTalk(question)) return t("talk");
  if (question.clock?.seconds !== 0) return null;
  return question.paused ? t("host-paused") : t("last-answers");
}

/** What the host has put right. @param {Reveal} round */
export const corrected = (round) =>
  round.void ? t("question-void") : round.rekeyed && (round.kind === "single" ? t("question-rekeyed", { letters: round.correct }) : t("key-changed"));

/** @param {Phase} phase */
export function progress(phase) {
  if (phase.type === "lobby" || (phase.work && !("number" in phase))) return t("questions", { questions: phase.of });
  return phase.type === "finished" ? t("game-over") : t("question-progress", { number: phase.number, of: phase.of });
}

/** What holds the game here, or when it moves on. @param {Scoreboard} board @param {Countdown | null} clock */
export function whatNext(board, clock) {
  if (board.paused || !clock) return board.paused ? t("paused") : null;
  const { seconds } = clock;
  return board.last ? t("final-results-in", { seconds }) : t("next-question-in", { seconds });
}

/** The question as it is read out. @param {Question} question */
export function spokenQuestion({ number, of, prompt, choices, second_vote }) {
  const question = t("spoken-question", { number, of, prompt, choices: choices.map((text, at) => `${LETTERS[at]}: ${text}.`).join(" ") });
  return second_vote ? `${t("second-vote")}. ${question}` : question;
}

/** @param {Reveal} round */
export function spokenAnswer({ correct, choices, void: isVoid }) {
  return isVoid ? "" : t("spoken-answer", { answers: either(correct.map((right) => `${right}: ${choices[LETTERS.indexOf(right)]}`)) });
}

/** The warning that time is short, once it is. @param {Phase} phase */
export function spokenTime(phase) {
  if (phase.type !== "question" || !phase.clock?.running) return null;
  const { seconds } = phase.clock;
  const mark = [5, 10].find((mark) => seconds <= mark && (phase.limit_ms ?? 0) > mark * 1000);
  return mark ? t("seconds-left", { seconds: mark }) : null;
}
