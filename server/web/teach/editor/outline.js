// The list of a quiz's questions. Only the rows in sight are drawn, so that a long quiz is as quick as a short one.

/** @import { Editable } from "../question.js" */
/** @import { Edits } from "./edits.js" */
import { h } from "../../lib/dom.js";
import { figure, t } from "../../lib/language.js";
import { redraw, redrawing } from "../../lib/page.js";
import { button } from "../../ui/chrome.js";
import { icon } from "../../ui/icon.js";
import { isolated } from "../../ui/text.js";
import { bound, tick } from "../fields.js";
import { checkedOf } from "./preview.js";

/** As in the style sheet. */
const ROW_REM = 3;
const DRAWN = 40;
const SEARCHED_FROM = 8;

let [search, showsUnfinished, top, followed, dragged] = ["", false, 0, "", -1];

export function resetOutline() {
  [search, showsUnfinished, top, followed] = ["", false, 0, ""];
}

/** @param {Edits} edits */
export function outline(edits) {
  const isUnfinished = (/** @type {Editable} */ question) => !!(question.skipped || checkedOf(edits.quiz, question)?.flaw);
  const { content: { questions }, question: chosen } = edits;
  const sought = search.trim().toLowerCase();
  const has = (/** @type {Editable} */ { prompt, category, answers }) => [prompt, category, ...answers.map(({ text }) => text)].some((text) => text.toLowerCase().includes(sought));
  const rows = questions.map((question, at) => ({ question, at }))
    .filter(({ question }) => question === chosen || ((!sought || has(question)) && (!showsUnfinished || isUnfinished(question))));
  const [unfinished, place] = [questions.filter(isUnfinished).length, rows.findIndex(({ question }) => question === chosen)];
  const pixels = ROW_REM * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const first = Math.max(0, Math.min(Math.floor(top / pixels) - 5, rows.length - DRAWN));

  const follow = (/** @type {HTMLElement} */ list) => {
    if (followed === (followed = `${chosen.id} ${place}`)) return;
    queueMicrotask(() => (list.scrollTop = Math.min(place * pixels, Math.max(list.scrollTop, (place + 1) * pixels - list.clientHeight))));
  };
  const onscroll = redrawing(({ target }) => (top = /** @type {Element} */ (target).scrollTop));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const to = { ArrowUp: place - 1, ArrowDown: place + 1, Home: 0, End: rows.length - 1, PageUp: Math.max(0, place - 10), PageDown: Math.min(rows.length - 1, place + 10) }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    edits.choose(rows[to]?.at ?? edits.at);
    edits.focus = "outline";
    redraw();
  };
  const row = (/** @type {number} */ line) => {
    const { question, at } = rows[line];
    const isChosen = question === chosen;
    const sync = (/** @type {HTMLElement} */ element) => {
      if (!isChosen || edits.focus !== "outline") return;
      edits.focus = null;
      queueMicrotask(() => element.focus({ preventScroll: true }));
    };
    const onclick = redrawing(() => {
      edits.choose(at);
      edits.focus = "prompt";
    });
    const dragging = {
      draggable: true,
      ondragstart: (/** @type {DragEvent} */ event) => event.dataTransfer?.setData("text/plain", `${(dragged = at) + 1}`),
      ondragend: () => (dragged = -1),
      ondragover: (/** @type {DragEvent} */ event) => void (dragged >= 0 && event.preventDefault()),
      ondrop: redrawing((event) => {
        event.preventDefault();
        if (dragged >= 0) edits.move(at, dragged);
      }),
    };
    return h("li", { key: question.id, vars: { "line-number": line }, ...dragging },
      h("button", { type: "button", tabindex: isChosen ? 0 : -1, "aria-current": isChosen, onclick, sync },
        h("b", figure(at + 1)), h("span.cut", isolated((checkedOf(edits.quiz, question)?.prompt ?? question.prompt).slice(0, 120) || "…")),
        isUnfinished(question) && h("span.flag", icon("alert"), h("span.unseen", t("unfinished")))));
  };
  // The chosen row is always there, since it may have the focus.
  const lines = [...new Set([...rows.slice(first, first + DRAWN).map((_, line) => first + line), place])].sort((a, b) => a - b);
  return h("nav.card.outline", { "aria-label": t("setting-questions") },
    (questions.length >= SEARCHED_FROM || search) && h("input.field", { type: "search", placeholder: t("find-placeholder"), "aria-label": t("find-question"), ...bound(search, (text) => (search = text)) }),
    (showsUnfinished || (unfinished > 0 && questions.length >= SEARCHED_FROM)) && tick(t("only-unfinished", { count: unfinished }), showsUnfinished, (on) => (showsUnfinished = on)),
    h("div.window", { onscroll, onkeydown, sync: follow }, h("ol", { vars: { rows: rows.length } }, lines.map(row))),
    button("button", () => edits.add(), icon("plus"), t("add-question")));
}
