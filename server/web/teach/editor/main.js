// The editor's screen: its title, whether it is saved, and its keys.

/** @import { Screen } from "../parts.js" */
/** @import { OpenQuiz } from "./saving.js" */
import { h } from "../../lib/dom.js";
import { each, figure, t } from "../../lib/language.js";
import { redraw } from "../../lib/page.js";
import { button } from "../../ui/chrome.js";
import { icon } from "../../ui/icon.js";
import { isolated } from "../../ui/text.js";
import { bound } from "../fields.js";
import { closeDialog, openDialog } from "../notices.js";
import { href, loading, titled, tool } from "../parts.js";
import { goToAnswer, markRight } from "./answers.js";
import { Edits } from "./edits.js";
import { form } from "./form.js";
import { outline, resetOutline } from "./outline.js";
import { preview } from "./preview.js";
import { openQuiz } from "./saving.js";
import { dropPicture, focusable } from "./text.js";

const CTRL = /Mac|iPad|iPhone/.test(navigator.userAgent) ? "⌘" : "Ctrl";

/** @type {Map<string, Edits>} Each quiz keeps its place and what can be undone, for as long as the page lasts. */
const opened = new Map();
/** @type {Edits | null} */
let shown = null;

addEventListener("hashchange", () => (shown = null));
addEventListener("visibilitychange", () => document.hidden || shown?.quiz.load());
addEventListener("keydown", (event) => {
  if (!shown?.quiz.content || event.isComposing || document.querySelector("dialog[open]") || !press(shown, event)) return;
  event.preventDefault();
  redraw();
});

/** Says whether the key was used. @param {Edits} edits @param {KeyboardEvent} event */
function press(edits, { key, code, ctrlKey, metaKey, altKey, shiftKey, target }) {
  const field = (target instanceof HTMLElement && target.dataset.field) || "";
  const [part, line] = [field.split(" ")[0], Number(field.split(" ")[1])];
  // AltGr, which types letters, is Ctrl with Alt.
  const [isCtrl, isAlt] = [(ctrlKey || metaKey) && !altKey, altKey && !ctrlKey];
  const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
  const step = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (isCtrl && letter === "z" && !shiftKey) edits.undo();
  else if (isCtrl && (letter === "y" || letter === "z")) edits.redo();
  else if (isCtrl && letter === "d") edits.duplicate();
  else if (isCtrl && letter === "s") void edits.quiz.save();
  else if (isCtrl && key === "Enter") edits.add();
  else if (isAlt && step && shiftKey) edits.move(edits.at + step);
  else if (isAlt && step) edits.choose(edits.at + step);
  else if (isAlt && key === "Enter" && line >= 0) markRight(edits, line);
  else if (key !== "Enter" || shiftKey || !field || part === "explanation") return false;
  else if (part === "title") edits.focus = "prompt";
  else if (part === "item") edits.focus = `text ${line}`;
  else goToAnswer(edits, part === "prompt" ? 0 : line + 1);
  return true;
}

/** @param {string} id @returns {Screen} */
export function editor(id) {
  const edits = opened.get(id) ?? new Edits(openQuiz(id));
  const { quiz } = edits;
  opened.set(id, edits);
  if (shown !== edits) {
    shown = edits;
    resetOutline();
    void quiz.load();
  }
  if (!quiz.content) {
    if (!quiz.fault) return loading();
    return { title: t("cannot-show"), content: [h("h1", t("cannot-show")), h("p", quiz.fault.words()), h("p", button("button", () => quiz.load(), t("try-again")))] };
  }
  edits.follow();
  const { title } = edits.content;
  const name = { "aria-label": t("quiz-title"), placeholder: t("quiz-title"), maxlength: 200, "data-first": title ? null : "" };
  const content = [
    h("h1.unseen", titled(title)),
    h("div.actions.editing",
      h("input.field.title", { ...name, ...focusable(edits, "title", bound(title, (title) => edits.set({ title }, "title"))) }),
      state(quiz),
      h("div.tools",
        tool("undo", t("undo-accept"), edits.past.length > 0 && (() => edits.undo())),
        tool("redo", t("redo"), edits.undone.length > 0 && (() => edits.redo())),
        button("link", showHelp, t("editor-help"))),
      h("a.button.primary", { href: href("play", id) }, icon("play"), t("play-quiz"))),
    h("div.conflict", { role: "alert" }, conflict(edits)),
    h("div.editor", outline(edits), form(edits), preview(edits)),
  ];
  return { title: titled(title), content, isWide: true, ondrop: dropPicture };
}

/** Only trouble is read out, since the rest changes with every key. @param {OpenQuiz} quiz */
function state({ isSaved, isKept, fault }) {
  const isAway = fault && (fault.status === 0 || fault.status >= 500);
  const trouble = !isSaved && fault && [!isAway && fault.words(), isKept ? t("kept-in-browser") : t("not-kept")].filter(Boolean).join(" ");
  return h("p.state", !trouble && h("span.soft", isSaved && icon("right"), isSaved ? t("all-saved") : t("saving")), h("span.wary", { role: "alert" }, trouble));
}

/** @param {Edits} edits */
function conflict({ quiz, content }) {
  if (!quiz.conflict) return null;
  const { copies, lostTitle } = quiz.conflict;
  const ids = [...copies.values()].map(({ id }) => id);
  const numbers = content.questions.flatMap(({ id }, at) => (ids.includes(id) ? figure(at + 1) : []));
  return h("div.card.actions.spread",
    h("p", h("strong", t("conflict")), " ", numbers.length > 0 ? t("conflict-copies", { numbers: each(numbers) }) : t("conflict-merged"),
      lostTitle !== null && [" ", isolated(t("conflict-title", { title: lostTitle }))]),
    button("button", () => (quiz.conflict = null), t("dismiss")));
}

function showHelp() {
  const keys = [
    ["Enter", t("key-next-line")], ["Shift + Enter", t("key-line-break")], ["Alt + Enter", t("key-mark-right")], [`${CTRL} + Enter`, t("add-question")],
    [`${CTRL} + D`, t("duplicate-question")], ["Alt + ↑ ↓", t("key-other-question")], ["Alt + Shift + ↑ ↓", t("key-move-question")], [`${CTRL} + Z`, t("undo-accept")],
    ["$x^2 + \\frac{1}{2}$", `${t("markup-maths")}: x² + ½`], ["$\\sqrt{2} \\times \\pi$", "√2 × π"], ["$a_1 \\le 90^\\circ$", "a₁ ≤ 90°"], ["$\\ce{H2O}$", "H₂O"],
    ["`x = 1`", t("markup-code")], ["**x**", t("markup-bold")],
  ];
  openDialog(() => [t("editor-help"), h("dl.keys", keys.flatMap(([key, what]) => [h("dt", h("kbd", { dir: "ltr" }, key)), h("dd", what)])),
    h("p.soft", t("pictures-help")), button("button", closeDialog, t("go-back"))]);
}
