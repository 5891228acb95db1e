// The teacher's classes, and making one from a file or from typed names.

/** @import { Screen } from "./parts.js" */
import { h, submitted } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { thisTab } from "../lib/storage.js";
import { ask } from "../staff/api.js";
import { hue, icon } from "../ui/icon.js";
import { isolated } from "../ui/text.js";
import { act, get, isBusy } from "./data.js";
import { bound, fileButton, withinLimit } from "./fields.js";
import { go, href, loading } from "./parts.js";
import { showReading } from "./students.js";

/** @typedef {{ id: string, name: string, students: number, has_teams: boolean }} ListedClass */

/** @type {{ name: string, names: string }} */
let form = { name: "", names: "", .../** @type {object} */ (thisTab.get("new class")) };
/** @type {(() => string) | null} */
let fault = null;

/** @param {Partial<typeof form>} part */
const change = (part) => thisTab.set("new class", (form = { ...form, ...part }));

/** @param {Blob} list @param {string} name */
function add(list, name) {
  fault = null;
  act("add class", async () => {
    const reading = await ask("POST", `classes?${new URLSearchParams({ name })}`, withinLimit(list, 8));
    change({ name: "", names: "" });
    showReading(reading, true);
    go("class", reading.class.id, "students");
  }, ({ words }) => (fault = words));
}

/** @param {File} file */
const addFile = (file) => add(file, form.name.trim() || file.name.replace(/\.\w+$/, ""));

/** @returns {Screen} */
export function classes() {
  /** @type {ListedClass[] | undefined} */
  const all = get("classes");
  if (!all) return loading("classes");
  const one = (/** @type {ListedClass} */ { id, name, students }, /** @type {number} */ at) =>
    h("a.card", { key: id, class: hue(at % 6), href: href("class", id) }, h("strong", isolated(name)), h("span.soft", t("students", { students })));
  const content = [
    h("h1", t("your-classes")),
    all.length > 0 ? h("div.shelf.classes", all.map(one)) : h("p.soft", t("why-classes")),
    h("form.card.stack.new-class", { onsubmit: submitted(() => add(new Blob([form.names]), form.name)) },
      h("h2", t("add-a-class")),
      h("label.named", t("class-name"),
        h("input.field", { required: "", maxlength: 100, dir: "auto", placeholder: t("setting-class-example"), ...bound(form.name, (name) => change({ name })) })),
      h("label.named", t("type-names"),
        h("textarea.field.sheet", { rows: 4, required: "", dir: "auto", ...bound(form.names, (names) => change({ names })) })),
      h("p.fault", { role: "alert" }, fault && isolated(fault())),
      h("div.actions",
        h("button.button.primary", { "aria-busy": isBusy("add class") }, t("make-class"), icon("next")),
        fileButton("button", addFile, {}, t("import-class-list")),
        h("p.soft", t("class-list-help")))),
  ];
  return { title: t("your-classes"), content, ondrop: addFile };
}
