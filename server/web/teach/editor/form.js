// The form for the question that the editor is showing.

/** @import { Kind } from "../../protocol.js" */
/** @import { Edits } from "./edits.js" */
/** @import { Slot } from "./text.js" */
import { h } from "../../lib/dom.js";
import { isScored } from "../../lib/kinds.js";
import { asciiDigits, t } from "../../lib/language.js";
import { redrawing } from "../../lib/page.js";
import { bound, select, tick, typed } from "../fields.js";
import { tool } from "../parts.js";
import { kindNames, levelNames } from "../question.js";
import { answers } from "./answers.js";
import { asKind, isTicked } from "./edits.js";
import { textField } from "./text.js";

/** @param {"prompt" | "explanation"} name @param {string} label @returns {Slot} */
const slot = (name, label) => ({ name, label, read: (question) => question[name], write: (_, text) => ({ [name]: text }) });

/** @param {Edits} edits */
export function form(edits) {
  const { at, question, question: { kind }, content: { questions } } = edits;
  const what = t("fix-question", { number: at + 1 });
  const words = (/** @type {"category" | "unit"} */ name, /** @type {string} */ label, props = {}) =>
    h("label", { key: name }, label, h("input.field", { dir: "auto", ...props, ...bound(question[name], (text) => edits.edit({ [name]: text }, name)) }));
  const whole = (/** @type {"points" | "seconds"} */ name, /** @type {string} */ label) => {
    const change = (/** @type {string} */ text) => {
      const digits = asciiDigits(text).replace(/\D/g, "");
      edits.edit({ [name]: digits ? Number(digits) : null }, name);
    };
    return h("label", { key: name }, label, h("input.field", { inputmode: "numeric", maxlength: 5, placeholder: t("usual"), ...bound(`${question[name] ?? ""}`, change) }));
  };
  const flag = (/** @type {"match_case" | "wildcard" | "anonymous" | "shuffle"} */ name, /** @type {string} */ label) =>
    tick(label, question[name], (on) => edits.edit({ [name]: on }));
  const place = {
    type: "number", min: 1, max: questions.length, "aria-label": t("question-place"), title: t("question-place"),
    onchange: redrawing((event) => edits.move(Math.min(questions.length, Number(typed(event))) - 1)),
    sync: (/** @type {HTMLInputElement} */ field) => (field === document.activeElement && field.dataset.at === `${at}`) || Object.assign(field, { value: at + 1 }).setAttribute("data-at", `${at}`),
  };
  const categories = [...new Set(questions.map(({ category }) => category))].filter(Boolean).slice(0, 50);
  return h("section.card.question", { "aria-label": what },
    h("div.actions",
      h("input.field.place", place),
      select(kind, Object.entries(kindNames()), (to) => edits.edit(asKind(question, /** @type {Kind} */ (to))), { "aria-label": t("question-kind") }),
      h("div.tools",
        tool("up", t("move-up", { what }), at > 0 && (() => edits.move(at - 1))),
        tool("down", t("move-down", { what }), at + 1 < questions.length && (() => edits.move(at + 1))),
        tool("copy", t("duplicate-question"), () => edits.duplicate()),
        tool("bin", t("delete-question"), () => edits.remove()))),
    textField(edits, slot("prompt", t("column-question")), { class: "is-prompt", "data-first": edits.content.title ? "" : null }),
    answers(edits),
    h("div.switches",
      (isTicked(kind) || kind === "poll") && flag("shuffle", t("setting-shuffle")),
      kind === "text" && [flag("match_case", t("match-case")), flag("wildcard", t("wildcard"))],
      !isScored(question) && flag("anonymous", t("anonymous"))),
    textField(edits, slot("explanation", t("explanation"))),
    h("div.options",
      kind === "number" && words("unit", t("unit"), { maxlength: 40 }),
      words("category", t("setting-category"), { maxlength: 300, list: "categories" }),
      isScored(question) && [
        h("label", { key: "level" }, t("setting-level"), select(question.level, [["", t("usual")], ...Object.entries(levelNames())], (level) => edits.edit({ level }))),
        whole("points", t("question-points")),
      ],
      whole("seconds", t("question-seconds"))),
    isScored(question) && (question.points !== null || question.level) && h("p.soft", t("points-are-for-score")),
    h("datalist", { id: "categories" }, categories.map((value) => h("option", { value }))));
}
