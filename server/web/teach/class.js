// One class: its name, and which of its screens is showing.

/** @import { Screen } from "./parts.js" */
/** @import { Class } from "./students.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { isolated } from "../ui/text.js";
import { codes } from "./codes.js";
import { get } from "./data.js";
import { difficulty } from "./difficulty.js";
import { history } from "./history.js";
import { markbook } from "./markbook.js";
import { href, loading } from "./parts.js";
import { students } from "./students.js";

/** @param {string} id @param {string} [part] @param {string} [student] @returns {Screen} */
export function oneClass(id, part = "", student = "") {
  /** @type {Class | undefined} */
  const it = get(`classes/${id}`);
  if (!it) return loading(`classes/${id}`);
  const screen = part === "students" ? students(it) : part === "codes" ? codes(it) : part === "hard" ? difficulty(it) : part === "student" ? history(it, Number(student)) : markbook(it);
  if (screen.state) return screen;
  const tabs = [["", t("markbook")], ["hard", t("what-is-hard")], ["students", t("tab-students")], ["codes", t("tab-codes")]];
  const tab = (/** @type {string[]} */ [to, label]) => h("a", { href: href("class", id, to), "aria-current": to === part ? "page" : null }, label);
  const headline = h("div.headline", h("h1", isolated(it.name)), h("nav.sections", { "aria-label": it.name }, tabs.map(tab)));
  return { ...screen, title: `${screen.title} · ${it.name}`, content: [headline, ...screen.content] };
}
