// How a quiz is to be played: with which class, which of its questions, and by which rules.

/** @import { Setup } from "../staff/api.js" */
/** @import { ListedClass } from "./classes.js" */
/** @import { Screen } from "./parts.js" */
/** @import { Quiz } from "./question.js" */
import { h, submitted } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { USUAL, amount, chosenSettings, settingsFields } from "../options/fields.js";
import { icon } from "../ui/icon.js";
import { isolated } from "../ui/text.js";
import { get, isBusy } from "./data.js";
import { isSaving } from "./editor/saving.js";
import { keepForm, keptForm } from "./fields.js";
import { outdated } from "./outdated.js";
import { href, loading, titled } from "./parts.js";
import { levelNames } from "./question.js";
import { play, playing } from "./rooms.js";

/** @param {string} category */
const folded = (category) => category.trim().replace(/\s+/g, " ").toLowerCase();

/** @param {string} id @returns {Screen} */
export function setup(id) {
  const path = `quizzes/${id}`;
  /** @type {[Quiz | undefined, ListedClass[] | undefined]} */
  const [quiz, classes] = [isSaving(id) ? undefined : get(path, false), get("classes")];
  if (!quiz || !classes) return loading(path, "classes");
  const now = /** @type {Setup | null} */ (keptForm(`setup ${id}`)) ?? quiz.setup ?? {};
  const ready = quiz.questions.map(({ category }, at) => ({ category: category.trim(), ...quiz.checked[at] })).filter(({ flaw }) => !flaw);
  const categories = [...new Map(ready.filter((one) => one.category).reverse().map(({ category }) => [folded(category), category])).values()].reverse();
  const levels = Object.entries(levelNames()).filter(([word]) => ready.some(({ level }) => level === word));
  const category = categories.find((one) => folded(one) === folded(now.category ?? "")) ?? "";
  const level = levels.find(([word]) => word === now.level)?.[0] ?? "";
  const available = ready.filter((one) => (!category || folded(one.category) === folded(category)) && (!level || one.level === level)).length;
  const chosen = classes.find((one) => one.id === now.class);
  // A teacher who has classes says each time whose marks these are.
  const isForAnyone = now.class === null || classes.length === 0;

  const oninput = (/** @type {Event} */ { currentTarget }) => {
    const data = new FormData(/** @type {HTMLFormElement} */ (currentTarget));
    keepForm(`setup ${id}`, read((name) => `${data.get(name) ?? ""}`));
  };
  /** @param {(name: string) => string} value @returns {Setup} */
  const read = (value) => ({
    class: value("class") === "anyone" || classes.length === 0 ? null : value("class") || undefined,
    count: Number(value("count")) || null,
    order: value("order") || null,
    level: value("level") || null,
    category: value("category") || null,
    shuffle_choices: !!value("shuffle_choices"),
    settings: chosenSettings(value),
  });
  const forget = () => keepForm(`setup ${id}`, null);
  const all = ["", t("setting-all")];
  const who = (/** @type {string} */ value, /** @type {boolean} */ checked, /** @type {string} */ label) =>
    h("label.chip", { key: value }, h("input", { type: "radio", name: "class", value, checked, required: "" }), isolated(label));
  const content = [
    h("div.headline", h("h1", isolated(titled(quiz.title))), h("div.actions", h("a.link", { href: href("set", id) }, t("set-work")), h("a.link", { href: href("quiz", id) }, t("edit-quiz")))),
    playing(),
    ...outdated((one) => one.id === id),
    ready.length < quiz.questions.length && h("p.wary", t("unfinished-left-out", { count: quiz.questions.length - ready.length })),
    h("form.card.stack", { id: "setup", oninput, onsubmit: submitted((value) => available > 0 && play(id, read(value), forget)) },
      h("fieldset", h("legend", t("who-plays")),
        h("div.chips", classes.map((one) => who(one.id, one === chosen, one.name)), who("anyone", isForAnyone, t("anyone"))),
        h("p.soft", chosen ? t("class-plays", { students: chosen.students }) : [isForAnyone && t("anyone-plays"), " ", h("a.link", { href: href("classes") }, t("add-a-class"))])),
      h("div.options",
        amount(t("setting-questions"), { name: "count", min: 1, value: now.count, placeholder: t("setting-all-of", { count: available }) }),
        categories.length > 1 && menu(t("setting-category"), "category", [all, ...categories.map((one) => [one, one])], category),
        levels.length > 1 && menu(t("setting-level"), "level", [all, ...levels], level),
        menu(t("setting-order"), "order", [["ladder", t("order-ladder")], ["shuffle", t("order-shuffled")], ["file", t("as-written")]], now.order ?? (levels.length > 1 ? "ladder" : "file"))),
      h("label.switch", h("input", { type: "checkbox", name: "shuffle_choices", checked: !!now.shuffle_choices }), t("setting-shuffle")),
      ...settingsFields(now.settings ?? USUAL, chosen?.has_teams ?? false)),
  ];
  const count = now.count ?? available;
  const status = ready.length === 0 ? t("quiz-not-ready-here") : available === 0 ? t("nothing-to-draw")
    : count > available ? t("fewer-than-asked", { count, available }) : t("questions", { questions: count });
  const dock = [
    h("p.status", { role: "status", class: (count > available || available === 0) && "wary" }, status),
    h("button.button.primary", { form: "setup", "aria-disabled": available === 0, "aria-busy": isBusy(`play ${id}`) }, t("open-the-room"), icon("next")),
  ];
  return { title: titled(quiz.title), content, dock };
}

/** @param {string} label @param {string} name @param {string[][]} choices @param {string} now */
function menu(label, name, choices, now) {
  const option = (/** @type {string[]} */ [value, words]) => h("option", { key: value, value, selected: value === now ? "" : null }, words);
  return h("label", { key: name }, label, h("select.field", { name }, choices.map(option)));
}
