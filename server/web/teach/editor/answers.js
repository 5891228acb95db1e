// The lines under a question in the editor: its choices, its pairs, or what may be typed.

/** @import { Answer } from "../question.js" */
/** @import { Edits } from "./edits.js" */
/** @import { Slot } from "./text.js" */
import { h } from "../../lib/dom.js";
import { isTyped } from "../../lib/kinds.js";
import { figure, t } from "../../lib/language.js";
import { redrawing } from "../../lib/page.js";
import { LETTERS } from "../../lib/words.js";
import { button } from "../../ui/chrome.js";
import { icon } from "../../ui/icon.js";
import { badge } from "../../ui/question.js";
import { bound } from "../fields.js";
import { tool } from "../parts.js";
import { blankAnswer, isTicked, mostAnswers, moved } from "./edits.js";
import { focusable, textField } from "./text.js";

/** @param {Edits} edits */
const firstField = ({ question }) => (question.kind === "match" ? "item" : "text");

/** Moves the focus to a line, which is added if it is one past the last. @param {Edits} edits @param {number} at */
export function goToAnswer(edits, at) {
  const { kind, answers } = edits.question;
  if (at >= answers.length && answers.length < mostAnswers(kind)) edits.edit({ answers: [...answers, blankAnswer()] });
  edits.focus = at < mostAnswers(kind) ? `${firstField(edits)} ${at}` : "explanation";
}

/** @param {Edits} edits @param {number} at */
export function markRight(edits, at) {
  const { kind, answers } = edits.question;
  const right = (/** @type {Answer} */ answer, /** @type {number} */ place) => (kind === "single" ? place === at : answer.right !== (place === at));
  if (isTicked(kind)) edits.edit({ answers: answers.map((answer, place) => ({ ...answer, right: right(answer, place) })) });
}

/** @param {Edits} edits */
export function answers(edits) {
  const { kind, answers } = edits.question;
  /** @type {Record<string, string>} */
  const help = {
    single: t("help-single"), multi: t("help-multi"), text: t("help-text"), number: t("help-number"),
    order: t("help-order"), match: t("help-match"), poll: t("help-poll"), open: t("help-open"),
  };
  return h("fieldset.answers", h("legend.soft", help[kind]),
    kind !== "open" && h("ol", answers.map((answer, at) => line(edits, answer, at))),
    answers.length < mostAnswers(kind) && button("link", () => goToAnswer(edits, answers.length), icon("plus"), t("add-answer")));
}

/** @param {Edits} edits @param {Answer} answer @param {number} at */
function line(edits, answer, at) {
  const { question, question: { kind, answers } } = edits;
  const [number, isLettered] = [at + 1, (isTicked(kind) || kind === "poll") && at < LETTERS.length];
  /** @param {"text" | "item" | "tolerance"} part @param {string} label @returns {Slot} */
  const slot = (part, label) => ({
    name: `${part} ${at}`, label,
    read: ({ answers }) => answers[at]?.[part] ?? "",
    write: ({ answers }, text) => ({ answers: answers.map((one, place) => (place === at ? { ...one, [part]: text } : one)) }),
  });
  const plain = (/** @type {Slot} */ { name, label, read, write }) =>
    h("input.field", { key: name, "aria-label": label, placeholder: label, maxlength: 200, ...focusable(edits, name, bound(read(question), (text) => edits.edit(write(question, text), name))) });
  const label = isLettered ? t("choice-lettered", { letter: LETTERS[at] }) : isTyped(question) ? t("answer-numbered", { number })
    : kind === "match" ? t("match-numbered", { number }) : t("item-numbered", { number });
  const onchange = redrawing(() => markRight(edits, at));
  const move = (/** @type {number} */ to) => to in answers && (() => edits.edit({ answers: moved(answers, at, to) }));
  return h("li", { class: isTicked(kind) && answer.right && "is-right" },
    isTicked(kind) && h("label.switch", h("input", { type: kind === "single" ? "radio" : "checkbox", name: "right", checked: answer.right, "aria-label": t("is-right", { choice: label }), onchange })),
    isLettered ? badge(at) : kind === "order" && h("b", figure(number)),
    kind === "match" && [textField(edits, slot("item", t("item-numbered", { number }))), icon("next")],
    isTyped(question) ? plain(slot("text", label)) : textField(edits, slot("text", label)),
    kind === "number" && [h("b", "±"), plain(slot("tolerance", t("tolerance")))],
    kind === "order" && [tool("up", t("move-up", { what: label }), move(at - 1)), tool("down", t("move-down", { what: label }), move(at + 1))],
    tool("bin", t("remove-named", { name: label }), answers.length > 1 && (() => edits.edit({ answers: answers.filter((one) => one !== answer) }))));
}
