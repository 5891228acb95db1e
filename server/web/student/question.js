// An open round on the student's device.

/** @import { Question } from "../protocol.js" */
/** @import { Screen } from "./main.js" */
/** @import { Answer, Player } from "./player.js" */
import { h } from "../lib/dom.js";
import { redraw } from "../lib/page.js";
import { letters, spokenQuestion } from "../lib/words.js";
import { about, prompt, tiles } from "../ui/question.js";

/** @param {Question} question @param {Player} player @returns {Screen} */
export function question(question, player) {
  const answer = player.answerTo(question.round);
  const pick = (/** @type {string} */ letter) => {
    player.pick(letter);
    redraw();
  };
  const [status, mood] = advice(question, answer);
  return {
    content: [h("div.asking.fit", h("div.asked", about(question), prompt(question)), tiles(question, pick, answer?.choice))],
    status,
    mood,
    news: [spokenQuestion(question), mood && status],
  };
}

/** The one thing that the player most needs to know. @param {Question} question @param {Answer | null} answer */
function advice(question, answer) {
  const { you, paused, strike_limit: limit } = question;
  if (answer?.delivery === "late") return [`${answer.choice} arrived too late.`, "bad"];
  if (answer?.delivery === "confirmed") return [`${answer.choice} is locked in. Fingers crossed!`, "good"];
  if (paused) return ["The host has paused the game.", "wary"];
  if (answer) return [`Sending ${answer.choice}…`, "wary"];
  if (you?.out) return ["You're out, but keep practising!", "wary"];
  if (limit > 1 && you?.strikes === limit - 1) return ["One more strike and you're out", "wary"];
  return [`Your answer: ${letters(question)}?`];
}
