// How the home shows marks: as figures, bars, tables and spreadsheets.

/** @import { Child } from "../lib/dom.js" */
import { h } from "../lib/dom.js";
import { formats, t } from "../lib/language.js";
import { wholePercent } from "../lib/words.js";

/** A whole percent, or a dash for none. @param {number | null | undefined} value */
export const percent = (value) => (typeof value === "number" ? t("percent", { percent: wholePercent(value) }) : "–");

/** The class that colours a percent. @param {number | null | undefined} value */
export const band = (value) => typeof value === "number" && (value < 50 ? "is-low" : value < 80 ? "is-middle" : "is-high");

/** A percent as a bar, with its figure. @param {number | null | undefined} value */
export const bar = (value) => h("span.meter", { class: band(value), vars: { share: (value ?? 0) / 100 } }, h("i", { "aria-hidden": true }), h("b", percent(value)));

/** @param {string} time */
export const day = (time) => new Date(time).toLocaleDateString(formats, { day: "numeric", month: "short" });

/** A table that scrolls sideways by itself. @param {string} spec @param {string} label @param {Child[]} headings @param {Child[]} rows */
export const table = (spec, label, headings, rows) =>
  h("div.card.scrolls", { role: "region", "aria-label": label, tabindex: 0 },
    h(`table.${spec}`, h("thead", h("tr", headings.map((heading) => heading && h("th", { scope: "col" }, heading)))), h("tbody", ...rows)));

/** Whether this computer, and so its Excel, writes one and a half as 1,5. */
const writesDecimalCommas = (1.5).toLocaleString().includes(",");

/** Each one's name for a route, and for a button. */
export const spreadsheets = () => [["xlsx", "Excel"], ["csv", "CSV"], ...(writesDecimalCommas ? [["csv-decimal-comma", t("download-decimal-comma")]] : [])];
