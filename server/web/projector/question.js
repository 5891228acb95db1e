// An open round on the projector: the question between its countdown and the number answered.

/** @import { Headcount, Question } from "../protocol.js" */
/** @import { Countdown } from "../lib/phase.js" */
import { h } from "../lib/dom.js";
import { figure } from "../lib/words.js";
import { turnout } from "../room/round.js";
import { about, prompt, ring, tiles, timer } from "../ui/question.js";

/** @param {Question} question @param {Countdown | null} clock @param {Headcount} headcount */
export function question(question, clock, headcount) {
  const { answered, share, words } = turnout(headcount, question.round);
  const time = question.paused ? `Paused${clock ? ` · ${clock.seconds} s` : ""}` : clock ? "Time left" : "No timer";
  return [
    h("div.gauge", timer(question, clock), h("p", time)),
    h("div.asking.fit", h("div.asked", about(question), prompt(question)), tiles(question)),
    h("div.gauge.turnout", ring({ "aria-hidden": true, class: answered > 999 && "crowd" }, share, figure(answered)), h("p", words)),
  ];
}
