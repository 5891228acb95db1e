// The question as a student will see it, drawn by the student's own page's parts.

/** @import { Question } from "../../answering/main.js" */
/** @import { Checked, Editable } from "../question.js" */
/** @import { Edits } from "./edits.js" */
/** @import { OpenQuiz } from "./saving.js" */
import { Form, widget } from "../../answering/main.js";
import { h } from "../../lib/dom.js";
import { howToAnswer } from "../../lib/kinds.js";
import { t } from "../../lib/language.js";
import { redraw } from "../../lib/page.js";
import { ask, sentence } from "../../staff/api.js";
import { about, prompt, tiles } from "../../ui/question.js";
import { authored, isolated } from "../../ui/text.js";
import { refusal } from "../data.js";
import { flaw } from "../question.js";

const RETRY_MS = 2000;

/** @type {any} A student who has yet to do anything. */
const NOBODY = { draft: {}, answerTo: () => null, isCommitted: () => false, hasGiven: () => false };

/** @type {Map<string, Checked>} What was last known of each question, which stands until its edit has been checked. */
const lastChecked = new Map();
let isAsking = false;

/** @param {OpenQuiz} quiz @param {Editable} question */
export function checkedOf(quiz, question) {
  const checked = quiz.checked.get(question);
  if (checked) lastChecked.set(question.id, checked);
  return checked ?? lastChecked.get(question.id);
}

/** Has the server check the question that is showing, and then any other that it has not. @param {Edits} edits */
async function check({ quiz, question: shown, content }) {
  const question = [shown, ...content.questions].find((one) => !quiz.checked.has(one));
  if (isAsking || !question) return;
  isAsking = true;
  try {
    quiz.checked.set(question, await ask("POST", `quizzes/${quiz.id}/preview`, question));
    checkedOf(quiz, question);
  } catch (error) {
    refusal(error);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  isAsking = false;
  redraw();
}

/** @param {Edits} edits */
export function preview(edits) {
  void check(edits);
  const { question, question: { kind, unit, category, anonymous } } = edits;
  const checked = checkedOf(edits.quiz, question);
  const why = flaw(question, checked);
  const { choices = [], items = [], level = "easy", points = 1, rich, explanation, warnings = [] } = checked ?? {};
  /** A game shuffles these, which this stands for. @template T @param {T[]} list */
  const mixed = (list) => (kind === "order" || kind === "match" ? [...list].reverse() : list);
  const asked = /** @type {Question} */ (/** @type {unknown} */ ({
    round: 1, kind, prompt: checked?.prompt, choices: mixed(choices), items: kind === "match" ? items : undefined, unit, category, anonymous, level, points,
    rich: rich ? { ...rich, choices: mixed(choices.map((_, at) => rich.choices?.[at] ?? [])).map((spans) => (spans.length > 0 ? spans : undefined)) } : undefined,
  }));
  const how = howToAnswer(asked);
  return h("aside.preview", { "aria-label": t("students-view") },
    h("h2.label", t("students-view")),
    h("div", { role: "status" }, why && h("p.wary", isolated(why)), warnings.map((warning) => h("p.wary", { lang: "en", dir: "ltr" }, sentence(warning)))),
    // It is a picture of their screen, and nothing in it can be pressed.
    checked?.prompt && h("div.phone", { inert: "", "aria-hidden": true },
      h("div.asking", { class: `is-${kind}` },
        h("div.asked", about(asked), prompt(asked, "div"), how && h("p.how", how)),
        ...(kind === "single" || kind === "poll" ? [tiles(asked)] : widget(new Form(asked, NOBODY)))),
      explanation && h("div.why", authored(explanation, rich?.explanation, true))));
}
