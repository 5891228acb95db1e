// Work at each student's own pace, as its teacher sees it: the grid of students by questions.

/** @import { GridRow, Work } from "../protocol.js" */
/** @import { Phase } from "../lib/phase.js" */
/** @import { Action } from "./actions.js" */
/** @import { TeacherApp } from "./app.js" */
import { h } from "../lib/dom.js";
import { figure, t } from "../lib/language.js";
import { redraw, redrawing } from "../lib/page.js";
import { dotted, wholePercent } from "../lib/words.js";
import { short } from "../room/invite.js";
import { isOnThisComputer } from "../staff/api.js";
import { button } from "../ui/chrome.js";
import { icon } from "../ui/icon.js";
import { isolated } from "../ui/text.js";
import { due } from "../work/words.js";

/** A student who has been on a question for this long, and is still there, is stuck. */
const STUCK_AFTER_MS = 120000;
const MOST_CELLS = 6000;

let hidesNames = false;
let page = 0;

// Who is stuck changes with no word from the room.
setInterval(() => document.querySelector("table.grid") && redraw(), 10000);

/** @param {GridRow[]} rows */
export function howFar(rows) {
  const [working, waiting] = [rows.filter(({ stage }) => stage === "working").length, rows.filter(({ attempt }) => attempt === 0).length];
  return dotted(t("grid-handed-in-count", { count: rows.length - working - waiting }), t("grid-working-count", { count: working }), t("grid-not-begun-count", { count: waiting }));
}

/** @param {TeacherApp} app @param {Work} work @returns {Action[]} */
export function workActions(app, { stage }) {
  const end = () => app.ask(t("ask-end-work"), t("end-work"), () => app.room.send({ type: "end" }));
  /** @type {(Action | false)[]} */
  const all = [
    app.library.isOpen && { label: t("see-results"), key: "e", place: "dock", act: () => app.library.showResults() },
    stage !== "closed" && { label: t("end-work"), key: "x", place: "dock", act: end },
    { label: stage === "closed" ? t("open-work-again") : t("move-due"), key: "u", place: "lead", act: () => app.show("due") },
  ];
  return all.filter((action) => action !== false);
}

/** @param {TeacherApp} app @param {Phase} phase @param {Work} work */
export function grid(app, { of }, work) {
  const { room, room: { grid: all, links: [link] } } = app;
  const most = Math.max(10, Math.floor(MOST_CELLS / of));
  const first = page * most < all.length ? page * most : 0;
  const age = performance.now() - room.classHeard;
  const numbers = Array.from({ length: of }, (_, at) => at + 1);
  const heading = (/** @type {number} */ number) => h("th", { scope: "col" }, button("link", () => app.show("fix", number), h("span.unseen", t("fix-this-question"), " "), figure(number)));
  const line = (/** @type {GridRow} */ row) => {
    const isStuck = row.here && !!row.round && row.for_ms + age >= STUCK_AFTER_MS;
    return h("tr", { key: row.row },
      h("th", { scope: "row" }, button("link", () => app.show("due", row.row), hidesNames ? t("grid-student") : isolated(row.name))),
      h("td.state", { class: isStuck && "wary" }, isStuck ? t("grid-stuck", { number: row.round ?? 0, minutes: Math.floor((row.for_ms + age) / 60000) }) : state(row)),
      h("td.percent", row.percent !== null && t("percent", { percent: wholePercent(row.percent) })),
      numbers.map((number) => cell(row, number)));
  };
  const share = (/** @type {number} */ number) => {
    const marked = all.map(({ cells }) => cells[number - 1]).filter((one) => one === "correct" || one === "partial" || one === "wrong");
    return h("td", marked.length > 0 && figure(wholePercent((100 * marked.filter((one) => one === "correct").length) / marked.length)));
  };
  // Hidden names are also out of the class's order, which everyone knows.
  const shown = hidesNames ? [...all].sort((a, b) => `${b.cells}`.localeCompare(`${a.cells}`)) : all;
  return [
    h("section.card.set-work",
      h("div", h("h1", due(work) || t("open-until-ended")),
        h("p", t("join-at"), " ", h("b", { dir: "ltr" }, short(link)), " ", button("link", () => app.show("join"), t("act-how-to-join"))),
        work.has_codes && h("p.soft", t("students-need-codes")),
        isOnThisComputer && h("p.soft", t("only-while-on"))),
      h("label.switch", h("input", { type: "checkbox", checked: hidesNames, onchange: redrawing(() => (hidesNames = !hidesNames)) }), t("hide-names"))),
    all.length === 0 ? h("p.soft", t("waiting-for-players")) : h("div.card.scrolls", { role: "region", "aria-label": t("tab-grid"), tabindex: 0 },
      h("table.grid",
        h("thead", h("tr", [t("column-name"), t("grid-where"), t("grid-mark")].map((label) => h("th", { scope: "col" }, label)), numbers.map(heading))),
        h("tbody", shown.slice(first, first + most).map(line)),
        h("tfoot", h("tr", h("th", { scope: "row", colspan: 3 }, t("grid-percent-right")), numbers.map(share))))),
    all.length > most && button("link", () => (page = first + most < all.length ? page + 1 : 0), t("grid-more-students")),
  ];
}

/** @param {GridRow} row */
function state({ stage, here, attempt, due: own }) {
  const words = stage === "working" ? (here ? t("grid-working") : t("grid-away")) : attempt > 0 ? t("work-handed-in") : stage === "closed" ? t("grid-absent") : t("grid-not-begun");
  return dotted(words, attempt > 1 && t("grid-attempt", { attempt }), own && t("grid-has-longer"));
}

/** @param {GridRow} row @param {number} number */
function cell({ cells, round }, number) {
  const outcome = cells[number - 1];
  /** @type {[string, import("../lib/dom.js").Child]} */
  const [words, sign] = outcome === "correct" ? [t("grid-right"), icon("right")] : outcome === "wrong" ? [t("grid-wrong"), icon("wrong")]
    : outcome === "partial" ? [t("grid-partly"), "½"] : outcome === "void" ? [t("grid-not-asked"), "–"] : outcome ? [t("grid-given"), "•"]
      : round === number ? [t("grid-on-it"), "…"] : [t("grid-blank"), ""];
  return h("td.cell", h("span", { class: `is-${outcome ?? (round === number ? "current" : "blank")}`, role: "img", "aria-label": words, title: words }, sign));
}
