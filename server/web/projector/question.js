// An open round on the projector: the question between its countdown and the number answered.

/** @import { Headcount, Question } from "../protocol.js" */
/** @import { Countdown } from "../lib/phase.js" */
import { h } from "../lib/dom.js";
import { figure, lull } from "../lib/words.js";
import { turnout } from "../room/round.js";
import { about, prompt, ring, tiles, timer } from "../ui/question.js";

/** @param {Question & { clock: Countdown | null }} question @param {Headcount} headcount */
export function question(question, headcount) {
  const asking = h("div.asking.fit", h("div.asked", about(question), prompt(question)), tiles(question));
  const waiting = lull(question);
  // No count is shown, since one that crept up after the room's time would point at whoever has extra.
  if (waiting) return [asking, h("p.lull", waiting)];
  const { clock } = question;
  const { answered, share, words } = turnout(headcount, question.round);
  const time = question.paused ? `Paused${clock ? ` · ${clock.seconds} s` : ""}` : clock ? "Time left" : "No timer";
  return [
    h("div.gauge", timer(question, clock), h("p", time, question.change_answers && " · answers can change")),
    asking,
    h("div.gauge.turnout", ring({ "aria-hidden": true, class: answered > 999 && "crowd" }, share, figure(answered)), h("p", words)),
  ];
}
