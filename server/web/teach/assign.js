// Setting a quiz for each student to do at their own pace: as homework, a test or practice.

/** @import { Feedback } from "../protocol.js" */
/** @import { ListedClass } from "./classes.js" */
/** @import { Screen } from "./parts.js" */
/** @import { Quiz } from "./question.js" */
import { h, submitted } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { USUAL } from "../options/fields.js";
import { daysAfter, forField, fromField } from "../options/times.js";
import { icon } from "../ui/icon.js";
import { isolated } from "../ui/text.js";
import { get, isBusy } from "./data.js";
import { isSaving } from "./editor/saving.js";
import { bound, keepForm, keptForm, select, tick } from "./fields.js";
import { outdated } from "./outdated.js";
import { href, loading, titled } from "./parts.js";
import { play } from "./rooms.js";

/** @typedef {{ opens: string, due: string, minutes: string, attempts: string, feedback: string, shuffles: boolean }} Terms As their fields have them. */
/** @typedef {Terms & { preset: string, class: string }} Form */

/** @param {number} days */
const endOfDay = (days) => `${forField(daysAfter(new Date(), days)).slice(0, 10)}T23:59`;

/** @param {number} questions @returns {Record<string, Terms>} */
const presets = (questions) => ({
  homework: { opens: "", due: endOfDay(7), minutes: "", attempts: "2", feedback: "end", shuffles: false },
  test: { opens: "", due: "", minutes: `${Math.min(180, 5 * Math.ceil(questions * 0.3))}`, attempts: "1", feedback: "due", shuffles: true },
  practice: { opens: "", due: "", minutes: "", attempts: "0", feedback: "each", shuffles: true },
});

/** @param {string} id @returns {Screen} */
export function assign(id) {
  const path = `quizzes/${id}`;
  /** @type {[Quiz | undefined, ListedClass[] | undefined]} */
  const [quiz, classes] = [isSaving(id) ? undefined : get(path, false), get("classes")];
  if (!quiz || !classes) return loading(path, "classes");
  const ready = quiz.checked.filter(({ flaw }) => !flaw).length;
  const usual = presets(ready);
  const only = classes.length === 0 ? "anyone" : classes.length === 1 ? classes[0].id : "";
  const now = /** @type {Form | null} */ (keptForm(`assign ${id}`)) ?? { preset: "homework", class: only, ...usual.homework };
  const change = (/** @type {Partial<Form>} */ changes) => keepForm(`assign ${id}`, { ...now, ...changes });
  const forget = () => keepForm(`assign ${id}`, null);
  const onsubmit = submitted(() => ready > 0 && play(id, {
    class: now.class === "anyone" ? null : now.class, order: now.shuffles ? "shuffle" : "file", shuffle_choices: now.shuffles, settings: USUAL, practice: now.preset === "practice",
    own_pace: { opens: fromField(now.opens), due: fromField(now.due), minutes: Number(now.minutes) || null, attempts: Number(now.attempts), feedback: /** @type {Feedback} */ (now.feedback) },
  }, forget));
  const kinds = [["homework", t("homework"), t("homework-detail")], ["test", t("a-test"), t("a-test-detail")], ["practice", t("practice"), t("practice-detail")]];
  const kind = (/** @type {string[]} */ [preset, name, detail]) => h("label.card.switch", { key: preset },
    h("input", { type: "radio", name: "preset", checked: now.preset === preset, onchange: () => change({ preset, ...usual[preset] }) }), h("span", h("strong", name), h("span.soft", detail)));
  const who = (/** @type {string} */ value, /** @type {string} */ label) => h("label.chip", { key: value },
    h("input", { type: "radio", name: "class", required: "", checked: now.class === value, onchange: () => change({ class: value }) }), isolated(label));
  const field = (/** @type {"opens" | "due" | "minutes"} */ name, /** @type {string} */ label, /** @type {object} */ props) =>
    h("label.named", { key: name }, label, h("input.field", { ...props, ...bound(now[name], (text) => change({ [name]: text })) }));
  const chosen = classes.find((one) => one.id === now.class);
  const content = [
    h("div.headline", h("h1", isolated(titled(quiz.title))), h("a.link", { href: href("quiz", id) }, t("edit-quiz"))),
    ...outdated((one) => one.id === id),
    ready < quiz.questions.length && h("p.wary", t("unfinished-left-out", { count: quiz.questions.length - ready })),
    h("form.stack", { id: "assign", onsubmit },
      h("div.presets", { role: "radiogroup", "aria-label": t("set-work") }, kinds.map(kind)),
      h("div.card.stack",
        h("fieldset", h("legend", t("who-does-it")), h("div.chips", classes.map((one) => who(one.id, one.name)), who("anyone", t("anyone"))),
          h("p.soft", chosen ? [t("class-uses-codes"), " ", h("a.link", { href: href("class", chosen.id, "codes") }, t("see-codes"))] : now.class === "anyone" && t("anyone-plays"))),
        h("div.terms",
          field("opens", t("setting-opens"), { type: "datetime-local" }), field("due", t("setting-due"), { type: "datetime-local" }),
          field("minutes", t("setting-minutes"), { type: "number", min: 1, max: 1440, placeholder: t("extra-unlimited") }),
          h("label.named", t("setting-attempts"), select(now.attempts, [...["1", "2", "3", "5"].map((many) => [many, many]), ["0", t("any-number")]], (attempts) => change({ attempts }))),
          h("label.named", t("setting-feedback"), select(now.feedback, [["each", t("feedback-each")], ["end", t("feedback-end")], ["due", t("feedback-due")]], (feedback) => change({ feedback })))),
        h("p.soft", t("blank-times")),
        tick(t("shuffle-for-each"), now.shuffles, (shuffles) => change({ shuffles })))),
    get("teacher")?.laptop && h("p.wary", t("only-while-on")),
  ];
  const dock = [
    h("p.status", { role: "status", class: ready === 0 && "wary" }, ready === 0 ? t("quiz-not-ready-here") : t("questions", { questions: ready })),
    h("button.button.primary", { form: "assign", "aria-disabled": ready === 0, "aria-busy": isBusy(`play ${id}`) }, t("set-it"), icon("next")),
  ];
  return { title: titled(quiz.title), content, dock };
}
