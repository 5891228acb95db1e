// The questions that an import puts to the teacher, where a file could be read in more than one way.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { isolated } from "../ui/text.js";
import { select, tick } from "./fields.js";

/** @typedef {{ about: string, ways: string[], row?: string[] }} Guess The way that was taken comes first. */

const ENCODINGS = ["UTF-8", "windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254", "windows-1255", "windows-1256", "windows-1257", "windows-1258", "windows-874", "Shift_JIS", "GBK", "Big5", "EUC-KR"];

/** @param {Guess} guess @param {string | undefined} settled @param {(way: string) => void} settle */
export function guess({ about, ways, row = [] }, settled, settle) {
  const [taken, box] = [settled ?? ways[0], `fieldset.card.guess`];
  /** @param {string} question @param {Record<string, string>} names @param {string | undefined} chosen @param {string} [help] */
  const choose = (question, names, chosen, help) =>
    h(box, { key: about }, h("legend", question), ways.map((way) => tick(names[way] ?? way, way === chosen, () => settle(way), about)), help && h("p.soft", help));
  switch (about) {
    case "answers":
      // A wrong guess here marks right answers wrong, so none is made for the teacher.
      return choose(t("guess-answers"), {
        text: t("answers-as-text"), letter: t("answers-as-letter"), "from-1": t("answers-from-1"),
        "from-0": t("answers-from-0"), "1-is-true": t("answers-1-is-true"), extra: t("answers-extra"),
      }, settled, t("guess-answers-help"));
    case "cards":
      return choose(t("guess-cards"), { choices: t("cards-choices"), typed: t("cards-typed"), reversed: t("cards-reversed") }, taken);
    case "shuffle":
      return h(box, { key: about }, h("legend", t("guess-shuffle")), tick(t("setting-shuffle"), taken === "true", (on) => settle(`${on}`)));
    case "encoding": {
      const names = [...new Set([...ways, ...ENCODINGS])].map((name) => [name, name]);
      return h(box, { key: about }, h("legend", t("guess-encoding")), select(taken, names, settle, { "aria-label": t("guess-encoding"), lang: "en" }));
    }
    default:
      return h(box, { key: about }, h("legend", t("guess-columns")), columns(taken.split(","), row, settle));
  }
}

/** A menu for each column, under its first cell. @param {string[]} taken @param {string[]} row @param {(way: string) => void} settle */
function columns(taken, row, settle) {
  const names = Array.from({ length: Math.max(taken.length, row.length) }, (_, at) => taken[at] ?? "_");
  const roles = [
    ["question", t("column-question")], ...[..."ABCDEF"].map((letter) => [letter, t("choice-lettered", { letter })]),
    ["answer", t("right-answer")], ["wrong", t("column-wrong")], ["choices", t("column-choices")], ["explanation", t("explanation")],
    ["category", t("setting-category")], ["points", t("question-points")], ["level", t("setting-level")], ["seconds", t("question-seconds")], ["_", t("column-ignored")],
  ];
  const menu = (/** @type {string} */ name, /** @type {number} */ at) => h("label.named",
    h("span.cut", isolated(row[at] || t("column-numbered", { number: at + 1 }))),
    select(name, roles.some(([role]) => role === name) ? roles : [[name, name], ...roles], (role) => settle(`${names.map((own, place) => (place === at ? role : own))}`)));
  return h("div.options", names.map(menu));
}
