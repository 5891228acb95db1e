// One student's marks over time, beside the class's.

/** @import { Markbook } from "./markbook.js" */
/** @import { Screen } from "./parts.js" */
/** @import { Class } from "./students.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { dotted } from "../lib/words.js";
import { isolated } from "../ui/text.js";
import { get } from "./data.js";
import { band, bar, day, percent, table } from "./marks.js";
import { href, loading } from "./parts.js";

/** The latest that the chart has room for. The table has them all. */
const CHARTED = 40;

/** @param {Class} it @param {number} student @returns {Screen} */
export function history(it, student) {
  const path = `classes/${it.id}/marks?leavers=true`;
  /** @type {Markbook | undefined} */
  const book = get(path);
  if (!book) return loading(path);
  const row = book.students.find((row) => row.student === student);
  if (!row) return { title: t("tab-students"), content: [h("p", t("no-such-student"))] };
  const all = book.work.map((work, at) => ({ ...work, mark: row.marks[at] }));
  const column = (/** @type {typeof all[number]} */ { title, started, mark, mean }) =>
    h("div", { title: dotted(title, day(started), mark === null ? t("was-absent") : percent(mark)), class: band(mark), vars: { share: (mark ?? 0) / 100, mean: (mean ?? 0) / 100 } },
      mark !== null && h("i"), mean !== null && h("u"), h("span", mark === null ? "–" : all.length <= 16 && percent(mark)));
  const line = (/** @type {typeof all[number]} */ { title, game, started, counts, mark, mean }) => h("tr", { key: game },
    h("th", { scope: "row" }, h("a.name", { href: href("game", game) }, isolated(title)), " ", !counts && h("span.pill", t("not-in-mean"))),
    h("td", day(started)), h("td", mark === null ? h("span.soft", t("was-absent")) : bar(mark)), h("td", percent(mean)));
  const content = [
    h("div.headline", h("h2", isolated(row.name)), h("p.big", t("their-mean", { mean: percent(row.mean) }))),
    all.length > 0 && [
      h("figure.card", h("div.chart", { role: "img", "aria-label": t("history-chart") }, all.slice(-CHARTED).map(column)), h("figcaption.soft", t("history-chart"))),
      table("list", row.name, [t("column-work"), t("column-day"), t("column-mark"), t("class-mean")], [[...all].reverse().map(line)]),
    ],
    h("p.soft", t("markbook-help")),
  ];
  return { title: row.name, content };
}
