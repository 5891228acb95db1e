// An open round on the student's device.

/** @import { Phase } from "../lib/phase.js" */
/** @import { Screen } from "./main.js" */
/** @import { Answer, Player } from "./player.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { redrawing } from "../lib/page.js";
import { letters, lull, spokenQuestion } from "../lib/words.js";
import { about, moreChoices, prompt, tiles } from "../ui/question.js";

/** @typedef {Extract<Phase, { type: "question" }>} Question */

/** An answer that is known not to have arrived is not called theirs. @param {Answer} answer */
const label = ({ delivery }) => (delivery === "waiting" ? t("tag-waiting") : delivery === "late" ? t("tag-late") : t("tag-yours"));

/** The tiles of a question that is answered with one tap. @param {Question} question @param {Player} player */
export function pickOne(question, player) {
  const answer = player.answerTo(question.round);
  const letter = answer?.choice ?? answer?.response?.choices?.[0] ?? "";
  const pick = redrawing((/** @type {string} */ letter) => player.pick(letter));
  return tiles(question, pick, answer && { letter, label: label(answer) });
}

/** @param {Question} question @param {Player} player @returns {Screen} */
export function question(question, player) {
  const [status, mood] = advice(question, player.answerTo(question.round));
  return {
    content: [h("div.asking.fit", h("div.asked", about(question), prompt(question)), pickOne(question, player)), moreChoices(question)],
    status,
    mood,
    news: [spokenQuestion(question), mood && status],
  };
}

/** The one thing that the player most needs to know. @param {Question} question @param {Answer | null} answer */
function advice(question, answer) {
  const { paused, held, change_answers } = question;
  const choice = answer?.choice;
  const waiting = held ? t("voting-over-waiting") : lull(question);
  if (answer?.delivery === "late") return [t("answer-too-late", { choice }), "bad"];
  if (answer?.delivery === "confirmed") {
    if (held) return [t("answer-in-held", { choice }), "good"];
    if (waiting === t("last-answers")) return [t("answer-in-overtime", { choice }), "good"];
    return [change_answers ? t("answer-in-changeable", { choice }) : t("answer-locked-in", { choice }), "good"];
  }
  if (waiting && !answer) return [waiting, "wary"];
  if (paused && answer?.delivery === "waiting") return [t("answer-held-up", { choice }), "wary"];
  if (paused) return [t("host-paused"), "wary"];
  if (answer) return [t("answer-sending", { choice }), "wary"];
  return warning(question) ?? [change_answers ? t("answer-prompt-changeable", { letters: letters(question) }) : t("answer-prompt", { letters: letters(question) })];
}

/** What is at stake for them, if it is more than points. @param {Question} question */
export function warning({ you, strike_limit: limit }) {
  if (you?.out) return [t("out-keep-practising"), "wary"];
  return limit > 1 && you?.strikes === limit - 1 ? [t("last-strike"), "wary"] : null;
}
