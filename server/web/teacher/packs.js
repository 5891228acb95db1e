// Picks another quiz for the same class, from the teacher's library or the packs built into the server.

/** @import { Command } from "../protocol.js" */
/** @import { TeacherApp } from "./app.js" */
import { h, submitted } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { redrawing } from "../lib/page.js";
import { separator } from "../lib/words.js";
import { amount, chosenSettings, settingsFields, tickAtFirst } from "../options/fields.js";
import { isolated } from "../ui/text.js";

/** With more quizzes than this, the rest are found by their titles. */
const FEW = 6;

let search = "";

/** The form starts from the last game's settings. @param {TeacherApp} app */
export function packs(app) {
  const { room: { settings: last, packs, hasRosterTeams }, library } = app;
  const onsubmit = submitted((value) => {
    const [[source, name], count] = [value("quiz").split(" "), Number(value("count")) || null];
    const settings = { ...chosenSettings(value), comments: last?.comments ?? "kind" };
    const begin = (/** @type {Command} */ command) => app.sendAndShowGame(command);
    if (source === "pack") begin({ type: "play_pack", pack: name, count, settings });
    else void library.play(name, { count, settings }, begin);
  });
  const oninput = redrawing(({ target }) => (search = /** @type {HTMLInputElement} */ (target).value));
  const own = library.quizzes.filter(({ questions }) => questions > 0);
  const found = own.filter(({ title }) => title.toLowerCase().includes(search.trim().toLowerCase())).slice(0, FEW);
  const first = found.length > 0 ? `own ${found[0].id}` : `pack ${packs[0]?.name}`;
  const choice = (/** @type {string} */ value, /** @type {string} */ title, /** @type {number} */ questions, description = "") =>
    h("label.card.switch", { key: value },
      h("input", { type: "radio", name: "quiz", value, required: "", sync: tickAtFirst(value === first) }),
      h("span", h("strong", isolated(title)), h("span.soft", description && [isolated(description), separator()], t("questions", { questions }))));
  return [
    h("h1", t("another-quiz")),
    last && packs.length > 0 && h("form.packs", { id: "another", onsubmit },
      own.length > 0 && h("h2", t("your-quizzes")),
      own.length > FEW && h("input.field", { type: "search", value: search, placeholder: t("find-placeholder"), "aria-label": t("find-quiz"), oninput }),
      found.length > 0 && h("div", { key: "own", role: "radiogroup", "aria-label": t("your-quizzes") },
        found.map(({ id, title, questions }) => choice(`own ${id}`, title || t("untitled"), questions))),
      own.length > 0 && h("h2", { key: "packs" }, t("built-in-packs")),
      h("div", { key: "packs", role: "radiogroup", "aria-label": t("built-in-packs") },
        packs.map(({ name, title, questions, description }) => choice(`pack ${name}`, title, questions, description))),
      h("div.options", amount(t("setting-questions"), { name: "count", min: 1, placeholder: t("setting-all") })),
      ...settingsFields(last, hasRosterTeams)),
    h("p.soft", t("seats-are-kept")),
  ];
}

/** There is nothing to press until the form is there. @param {TeacherApp} app */
export const packActions = ({ room }) => [room.packs.length > 0 && h("button.button.primary", { form: "another" }, t("open-lobby"))];
