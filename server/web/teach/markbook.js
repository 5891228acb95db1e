// A class's markbook: students by work, and the files that it is saved as.

/** @import { Screen } from "./parts.js" */
/** @import { Class } from "./students.js" */
import { h } from "../lib/dom.js";
import { each, t } from "../lib/language.js";
import { redrawing } from "../lib/page.js";
import { download, fileDay, zone } from "../staff/api.js";
import { button } from "../ui/chrome.js";
import { isolated } from "../ui/text.js";
import { act, get, isBusy } from "./data.js";
import { band, day, percent, spreadsheets, table } from "./marks.js";
import { confirm, tell } from "./notices.js";
import { href, listOrCount, loading, naming, sign, working } from "./parts.js";
import { setWork } from "./rooms.js";

/** @typedef {{ title: string, game: number, started: string, finished: boolean, counts: boolean, own_pace: boolean, mean: number | null }} Work */
/** @typedef {{ work: Work[], students: { student: number, name: string, id: string | null, marks: (number | null)[], mean: number | null }[] }} Markbook */

const COLUMNS = 10;
/** So few leave room for whole titles. */
const FEW_COLUMNS = 4;
const AT_FIRST = 250;

/** How many of the latest columns have been paged past, in which class. */
let back = { id: "", columns: 0 };
let most = AT_FIRST;

/** @param {Class} it @returns {Screen} */
export function markbook(it) {
  const path = `classes/${it.id}/marks`;
  /** @type {Markbook | undefined} */
  const book = get(path);
  if (!book) return loading(path);
  const { work, students } = book;
  if (work.length === 0) {
    return { title: t("markbook"), content: [h("div.card.stack", h("p", t("no-marks-yet")), h("p", h("a.button.primary", { href: href() }, t("choose-a-quiz"))))] };
  }
  const skipped = back.id === it.id && back.columns < work.length ? back.columns : 0;
  const [first, end] = [Math.max(0, work.length - skipped - COLUMNS), work.length - skipped];
  const shown = work.slice(first, end);
  const heading = (/** @type {Work} */ { title, game, started, finished, counts, own_pace }) => h("a", { href: href("game", game), title },
    h("span.cut", isolated(title)), h("span.soft", day(started)),
    [!counts ? t("not-in-mean") : own_pace && t("own-pace"), !finished && (own_pace ? t("still-open") : t("unfinished"))].map((note) => note && h("span.pill", note)));
  const nameOf = naming(students);
  const absent = (/** @type {number} */ at) => () => students.filter(({ marks }) => marks[first + at] === null).map(nameOf);
  const cell = (/** @type {number | null} */ mark, /** @type {number} */ at) =>
    h("td", { class: [band(mark), !shown[at].counts && "is-left-out"] }, mark === null ? absence(shown[at], absent(at)) : percent(mark));
  const rows = students.slice(0, most).map(({ student, marks, mean, ...who }) => h("tr", { key: student },
    h("th", { scope: "row" }, h("a.name", { href: href("class", it.id, "student", student) }, isolated(nameOf(who)))), h("td.mean", percent(mean)), marks.slice(first, end).map(cell)));
  const means = h("tr.means", h("th", { scope: "row" }, t("class-mean")), h("td"), shown.map(({ mean }) => h("td", percent(mean))));
  const page = (/** @type {number} */ by) => () => (back = { id: it.id, columns: skipped + by });
  const content = [
    h("div.actions.spread",
      h("div.actions", { role: "group", "aria-label": t("download-marks") },
        [...spreadsheets(), ["canvas", "Canvas"], ["moodle", "Moodle"], ["brightspace", "Brightspace"]].map(([format, name]) =>
          working("button", `marks ${format}`, () => save(it, format, name), sign("save"), name))),
      h("div.actions", first > 0 && button("link", page(COLUMNS), t("earlier-work")), skipped > 0 && button("link", page(-COLUMNS), t("later-work")))),
    table(shown.length > FEW_COLUMNS ? "marks" : "marks.few", t("markbook"), [t("column-name"), t("column-mean"), ...shown.map(heading)], [rows, means]),
    students.length > most && button("link", () => (most *= 4), t("show-more")),
    h("p.soft", t("markbook-help"), " ", t("make-up-help")),
    h("p.soft", t("points-are-for-score")),
  ];
  return { title: t("markbook"), content, isWide: shown.length > 7 };
}

/** An empty cell. Once a game is over, it sets the make-up. @param {Work} work @param {() => string[]} absent */
function absence({ game, title, finished, own_pace, counts }, absent) {
  if (own_pace && (!finished || !counts)) return h("span.soft", "–");
  const path = `games/${game}/make-up`;
  const does = t("set-make-up", { title });
  const onclick = redrawing(() => confirm(t("ask-make-up", { title, names: listOrCount(absent()) }), t("set-it"), () => setWork(path), "primary"));
  const props = { type: "button", title: does, "aria-label": `${t("was-absent")}: ${does}`, "aria-busy": isBusy(path), onclick };
  return h("button.link", props, t("was-absent"));
}

/** @param {Class} it @param {string} format @param {string} label */
function save({ id, name, students }, format, label) {
  const isSpreadsheet = /^(xlsx|csv)/.test(format);
  const file = `${[name, !isSpreadsheet && label, fileDay(new Date())].filter(Boolean).join(" ")}.${format === "xlsx" ? "xlsx" : "csv"}`;
  const unknown = students.filter((student) => !student.id && !student.has_left).map((student) => student.name);
  act(`marks ${format}`, async () => {
    await download(`classes/${id}/marks?${new URLSearchParams({ format, zone })}`, file);
    if (isSpreadsheet) return;
    if (format !== "canvas" && unknown.length > 0) tell(() => t("gradebook-needs-ids", { gradebook: label, names: each(unknown.slice(0, 10)) }));
    else tell(() => t("gradebook-how", { gradebook: label }));
  });
}
