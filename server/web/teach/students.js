// A class's students: the names that were read, and changing them.

/** @import { Screen } from "./parts.js" */
import { h, submitted } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { USUAL_FACTORS, factorName } from "../options/extra-time.js";
import { ask, call } from "../staff/api.js";
import { button } from "../ui/chrome.js";
import { isolated } from "../ui/text.js";
import { act, inTurn, put, showAndSave } from "./data.js";
import { bound, fileButton, savedOnChange, select, withinLimit } from "./fields.js";
import { table } from "./marks.js";
import { confirm, tell } from "./notices.js";
import { href, listOrCount } from "./parts.js";

/** @typedef {{ student: number, name: string, id: string | null, team: string | null, extra_time: number | string, has_left: boolean, code: string | null }} Student */
/** @typedef {{ id: string, name: string, students: Student[], requires_codes: boolean }} Class */
/** @typedef {{ class: Class, changes: { added: string[], left: string[] }, notes: string[] }} Reading */

const AT_FIRST = 250;

/** @type {Reading & { isNew: boolean } | null} What the last list did. */
let reading = null;
let [newNames, most] = ["", AT_FIRST];

/** @param {Reading} read @param {boolean} isNew */
export function showReading(read, isNew) {
  reading = { ...read, isNew };
  put(`classes/${read.class.id}`, read.class);
}

/** @param {Class} it @returns {Screen} */
export function students(it) {
  const path = `classes/${it.id}`;
  const take = async (/** @type {Blob} */ list, /** @type {boolean} */ whole) => showReading(await ask("POST", `${path}/students?whole=${whole}`, withinLimit(list, 8)), false);
  const update = (/** @type {File} */ file) => inTurn(() => take(file, true));
  const add = submitted(() => act("add students", () => take(new Blob([newNames]), false).then(() => (newNames = ""))));
  const remove = () => confirm(t("ask-remove-class", { name: it.name }), t("remove-class"),
    () => act(`remove ${path}`, () => call("DELETE", path).then(() => location.replace(href("classes")))));
  const [here, left] = [false, true].map((hasLeft) => it.students.filter((student) => student.has_left === hasLeft));
  const headings = [t("column-name"), t("column-id"), t("column-team"), t("extra-time"), h("span.unseen", t("remove"))];
  const content = [
    reading?.class.id === it.id && summary(reading),
    here.length > 0 && table("students", t("tab-students"), headings, [here.slice(0, most).map((student) => row(path, student))]),
    here.length > most && button("link", () => (most *= 4), t("show-more")),
    h("form.card.stack", { onsubmit: add },
      h("label.named", t("add-students"), h("textarea.field.sheet", { rows: 2, required: "", dir: "auto", ...bound(newNames, (text) => (newNames = text)) })),
      h("div.actions", h("button.button", t("add-them")), fileButton("button", update, {}, t("import-new-list")), h("p.soft", t("new-list-help")))),
    left.length > 0 && h("section", h("h2", t("who-left")), h("p.soft", t("who-left-help")), h("ul.card.rows", left.map((student) => leaver(path, student)))),
    h("div.card.actions.spread",
      h("label.named", t("class-name"), h("input.field", { maxlength: 100, ...savedOnChange(path, it.name, async (name) => put(path, await ask("PATCH", path, { name }))) })),
      button("link", remove, t("remove-class"))),
  ];
  return { title: t("tab-students"), content, ondrop: update };
}

/** @param {Reading & { isNew: boolean }} reading */
function summary({ changes: { added, left }, notes, isNew }) {
  return h("div.card.reading", { role: "status" },
    isNew ? h("p", t("names-were-read", { students: added.length }))
      : [added.length > 0 && h("p", t("list-added", { names: listOrCount(added) })), left.length > 0 && h("p", t("list-left", { names: listOrCount(left) })),
        added.length + left.length === 0 && h("p", t("list-same"))],
    notes.length > 0 && h("ul.soft", { lang: "en", dir: "ltr" }, notes.map((note) => h("li", note))));
}

/** @param {string} path @param {Student} student @param {object} change */
const save = async (path, { student }, change) => put(path, await ask("PATCH", `${path}/students/${student}`, change));

/** @param {string} path @param {Student} student */
function row(path, student) {
  const { name, extra_time } = student;
  const cell = (/** @type {"name" | "id" | "team"} */ field, /** @type {string} */ label) => h("td", h("input.field", {
    maxlength: 100, "aria-label": `${label}: ${name}`, ...savedOnChange(`${student.student} ${field}`, student[field] ?? "", (text) => save(path, student, { [field]: text })),
  }));
  const giveTime = (/** @type {string} */ to) => {
    const show = (/** @type {Class} */ { students }) => students.forEach((one) => one.student === student.student && (one.extra_time = Number(to) || to));
    showAndSave(path, show, () => save(path, student, { extra_time: to }));
  };
  const leave = () => inTurn(async () => {
    await save(path, student, { has_left: true });
    tell(() => t("student-has-left", { name }), () => inTurn(() => save(path, student, { has_left: false })));
  });
  return h("tr", { key: student.student }, cell("name", t("column-name")), cell("id", t("column-id")), cell("team", t("column-team")),
    h("td", select(`${extra_time}`, [...new Set([...USUAL_FACTORS, extra_time])].map((one) => [`${one}`, factorName(one)]), giveTime, { "aria-label": `${t("extra-time")}: ${name}` })),
    h("td", button("link", leave, t("remove"), h("span.unseen", " ", name))));
}

/** @param {string} path @param {Student} student */
function leaver(path, student) {
  const { name } = student;
  const erase = () => confirm(t("ask-erase-student", { name }), t("erase-student"), () => inTurn(async () => {
    await call("DELETE", `${path}/students/${student.student}`);
    reading = null;
  }));
  return h("li", { key: student.student }, h("p", h("a.name", { href: `#/${path.replace("classes", "class")}/student/${student.student}` }, isolated(name))),
    h("div", { role: "group", "aria-label": name },
      button("button", () => inTurn(() => save(path, student, { has_left: false })), t("bring-back")), button("link", erase, t("erase-student"))));
}
