// An open round of any kind but `single`: the form that its response is made in, and what the student is told of it.

/** @import { Child } from "../lib/dom.js" */
/** @import { Phase } from "../lib/phase.js" */
/** @import { Screen } from "../student/main.js" */
/** @import { Player, Response } from "../student/player.js" */
import { h } from "../lib/dom.js";
import { howToAnswer, isScored, isTyped } from "../lib/kinds.js";
import { say, t } from "../lib/language.js";
import { redraw } from "../lib/page.js";
import { letters, lull, spokenQuestion } from "../lib/words.js";
import { pickOne, warning } from "../student/question.js";
import { button } from "../ui/chrome.js";
import { icon } from "../ui/icon.js";
import { about, moreChoices, prompt } from "../ui/question.js";
import { checkboxes, matching, once, ordering, place, tick } from "./choices.js";
import { typing } from "./typed.js";

/** @typedef {Extract<Phase, { type: "question" }>} Question */

/** @type {{ draft: unknown, words?: string } | null} What the last edit did, for a screen reader. Each edit makes a new draft. */
let edited = null;
/** @type {unknown} The draft of a match whose gaps they have been warned of. */
let warned = null;

/** The response as it stands, and what can be done to it. */
export class Form {
  /** @param {Question} question @param {Player} player */
  constructor(question, player) {
    const [given, draft] = [player.answerTo(question.round), player.draft.kept];
    this.question = question;
    this.player = player;
    this.isCommitted = player.isCommitted(question);
    this.isLocked = this.isCommitted || !!question.held || !!question.closing || question.clock?.left === 0;
    const own = draft?.round === question.round ? draft.response : undefined;
    const made = this.isCommitted ? given?.response : own ?? given?.response ?? player.fault?.response ?? draft?.response;
    const start = question.kind === "order" ? letters(question) : (question.items ?? []).map(() => "");
    this.text = made?.text ?? "";
    this.choices = made?.choices ?? start;
    /** Of an order, how many items have been tapped into place. */
    this.placed = made && (this.isCommitted || made !== draft?.response) ? start.length : draft?.placed ?? 0;
    this.isTyped = isTyped(question);
    /** @type {Response} */
    this.response = this.isTyped ? { text: this.text } : { choices: this.choices };
    this.isSent = this.isCommitted || player.hasGiven(question.round, this.response);
  }

  /** @param {Response} response @param {string} [words] @param {number} [placed] */
  edit(response, words, placed) {
    const { player, question } = this;
    redraw();
    if (this.isLocked) return void (player.hint = player.obstacle(question));
    player.draft.edit(response, placed);
    edited = { draft: player.draft.kept, words };
  }

  send() {
    const { player, question, question: { kind }, choices } = this;
    const missing = this.isTyped ? !this.text.trim() && t("answer-blank")
      : !choices.some(Boolean) && (kind === "multi" ? t("tick-one-or-more") : t("match-every-item"));
    redraw();
    if (this.isSent) return;
    if (missing) player.hint = player.obstacle(question) ?? missing;
    else if (choices.includes("") && warned !== player.draft.kept && !player.obstacle(question)) [player.hint, warned] = [t("match-has-gaps"), player.draft.kept];
    else player.respond(this.response);
  }

  sendButton() {
    const props = { type: "button", "aria-disabled": this.isSent || this.isLocked, onclick: once(() => this.send()) };
    const isIn = this.isSent && this.player.answer?.delivery === "confirmed";
    return h("button.button.primary.send", props, t("send-answer"), icon(isIn ? "right" : "next"));
  }

  /** Why the room would not take it, and a button for each thing that it may have meant. */
  fault() {
    const { question, player, player: { fault } } = this;
    const choose = (/** @type {string} */ text) => {
      this.edit({ text });
      new Form(question, player).send();
      document.getElementById("response")?.focus();
    };
    const readings = fault?.readings?.map((text) => button("button", () => choose(text), h("bdi", { dir: "ltr" }, text)));
    return fault && h("div.refusal", h("p.fault", { id: "fault" }, say(fault.message, fault.wording)), readings);
  }
}

/** @param {Question} question @param {Player} player @returns {Screen} */
export function form(question, player) {
  const it = new Form(question, player);
  const how = howToAnswer(question);
  const [status, mood] = advice(it, how);
  const promise = question.anonymous && t("is-anonymous");
  // Enter sends from anywhere but a button or a menu. Safari ends a composition first, and gives its Enter this code.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    if (!(event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement) || event.shiftKey) return;
    event.preventDefault();
    if (!event.repeat) it.send();
  };
  const asked = h("div.asked", about(question), prompt(question),
    h("p.how", { id: "how" }, how), promise && h("p.anonymous", icon("lock"), promise));
  const { fault } = player;
  return {
    content: [
      h("div.asking.fit", { class: `is-${question.kind}`, onkeydown }, asked, ...widget(it)),
      !it.isTyped && moreChoices(question),
    ],
    status,
    mood,
    news: [
      [spokenQuestion(question), question.items?.join(", "), how, question.unit, promise].filter(Boolean).join(" "),
      edited?.draft === player.draft.kept && edited?.words,
      fault && say(fault.message, fault.wording),
      mood && status,
    ],
  };
}

/** @param {Form} form @returns {Child[]} */
export function widget(form) {
  const sending = [form.fault(), form.sendButton()];
  switch (form.question.kind) {
    case "multi": return [checkboxes(form), sending];
    case "order": return [ordering(form), sending];
    case "match": return [...matching(form), sending];
    case "poll": return [pickOne(form.question, form.player)];
    default: return [typing(form)];
  }
}

/** Acts on a key that was pressed outside any field, and says whether it was used. @param {Question} question @param {Player} player @param {string} key @param {string} [sign] */
export function press(question, player, key, sign) {
  const it = new Form(question, player);
  const offered = letters(question);
  const letter = offered[Number(sign) - 1] ?? sign ?? "";
  if (key === "enter" && question.kind !== "poll") it.send();
  else if (it.isTyped) {
    // The key goes on into the field.
    if (key.length === 1) document.getElementById("response")?.focus();
    return false;
  } else if (question.kind === "match" || !(sign || /^[a-z\d]$/.test(key))) return false;
  else if (question.kind === "poll") player.pick(sign ?? key);
  else if (offered.includes(letter)) (question.kind === "multi" ? tick : place)(it, letter);
  else player.hint = t("press-letters", { letters: offered });
  return true;
}

/** The one thing that the player most needs to know. @param {Form} form @param {string} how */
function advice({ question, player, isSent, isLocked }, how) {
  const { kind, paused, held } = question;
  const delivery = player.answerTo(question.round)?.delivery;
  const waiting = held ? t("voting-over-waiting") : lull(question);
  if (delivery === "late" && isLocked) return [t("response-late"), "bad"];
  if (delivery === "confirmed") {
    if (isLocked) return [[t("response-in"), held ? t("waiting-for-host") : waiting].filter(Boolean).join(" "), "good"];
    return isSent ? [t("response-in-changeable"), "good"] : [t("change-unsent"), "wary"];
  }
  if (waiting && !delivery) return [waiting, "wary"];
  if (paused) return [delivery === "waiting" ? t("response-held-up") : t("host-paused"), "wary"];
  if (delivery && delivery !== "late") return [t("response-sending"), "wary"];
  if (!isScored(question)) return [t("not-marked")];
  return warning(question) ?? [kind === "order" ? t("tap-in-order") : question.clock ? t("rule-half-made") : how];
}
