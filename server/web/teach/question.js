// A library's question as the server describes it, and as a list shows it with its key.

/** @import { Kind, Level, Rich } from "../protocol.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { dotted } from "../lib/words.js";
import { sentence } from "../staff/api.js";
import { icon } from "../ui/icon.js";
import { authored, isolated } from "../ui/text.js";

/** @typedef {{ text: string, right: boolean, item: string, tolerance: string }} Answer */
/**
 * @typedef {{ id: string, kind: Kind, prompt: string, answers: Answer[], explanation: string, category: string, points: number | null,
 *   level: string, seconds: number | null, unit: string, match_case: boolean, wildcard: boolean, anonymous: boolean, shuffle: boolean, skipped: string }} Editable
 */
/**
 * Its texts as screens are sent them, and either its worth or what keeps it from playing.
 * @typedef {{ prompt?: string, choices?: string[], items?: string[], explanation?: string | null, rich?: Rich | null, warnings: string[],
 *   level?: Level, points?: number, flaw?: string, why?: string }} Checked
 */
/** @typedef {{ id: string, title: string, version: number, editor: string, questions: Editable[], checked: Checked[], setup: import("../staff/api.js").Setup | null }} Quiz */

/** @returns {Record<string, string>} */
export const kindNames = () => ({
  single: t("kind-single"), multi: t("kind-multi"), text: t("kind-text"), number: t("kind-number"),
  order: t("kind-order"), match: t("kind-match"), poll: t("kind-poll"), open: t("kind-open"),
});

/** @returns {Record<string, string>} */
export const levelNames = () => ({ easy: t("level-easy"), medium: t("level-medium"), hard: t("level-hard") });

/** What is left to do before it plays. @param {Editable} question @param {Checked} [checked] */
export function flaw({ skipped }, { flaw, why } = { warnings: [] }) {
  if (skipped) return t("flaw-skipped", { why: sentence(skipped) });
  /** @type {Record<string, string>} */
  const known = {
    no_prompt: t("flaw-no-prompt"), few_choices: t("flaw-few-choices"), no_right_choice: t("flaw-no-right-choice"),
    no_answer: t("flaw-no-answer"), not_a_number: t("flaw-not-a-number"), few_pairs: t("flaw-few-pairs"),
  };
  return flaw && why ? known[flaw] ?? sentence(why) : null;
}

/** @param {Editable} question @param {Checked} checked */
export function withKey(question, checked) {
  const { kind, answers, unit, category } = question;
  const { prompt = question.prompt, choices = [], items = [], rich } = checked;
  // The server shows each different text once.
  const texts = [...new Set(answers.map(({ text }) => text.trim()).filter(Boolean))];
  const paired = answers.filter(({ item }) => item.trim());
  const line = (/** @type {Answer} */ answer, /** @type {number} */ place) => {
    const [at, pair] = [texts.indexOf(answer.text.trim()), kind === "match" ? paired.indexOf(answer) : -1];
    const isRight = ["single", "multi"].includes(kind) ? answer.right : ["text", "number"].includes(kind) || pair >= 0;
    const text = [choices[at] ?? answer.text, answer.tolerance && `± ${answer.tolerance}`, unit].filter(Boolean).join(" ");
    return at >= 0 && h("li", { class: isRight && "is-right" },
      isRight && [icon("right"), h("span.unseen", t("right-answer"))], kind === "order" && h("b", place + 1),
      pair >= 0 && [authored(items[pair] ?? answer.item, rich?.items?.[pair], true), icon("next")], authored(text, rich?.choices?.[at], true));
  };
  const why = flaw(question, checked);
  return h("li.card", { key: question.id, class: why && "is-unfinished" },
    h("div.asks", authored(prompt, rich?.prompt, true)),
    h("p.soft", isolated(dotted(kindNames()[kind], category))),
    answers.length > 0 && h("ul.key", answers.map(line)),
    why && h("p.wary", isolated(why)));
}
