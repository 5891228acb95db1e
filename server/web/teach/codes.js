// A class's private codes: slips to print and hand out, and giving a student a new one.

/** @import { Screen } from "./parts.js" */
/** @import { Class, Student } from "./students.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { ask } from "../staff/api.js";
import { button } from "../ui/chrome.js";
import { isolated } from "../ui/text.js";
import { inTurn, put, showAndSave } from "./data.js";
import { tick } from "./fields.js";
import { confirm } from "./notices.js";
import { naming } from "./parts.js";

/** @param {Class} it @returns {Screen} */
export function codes(it) {
  const path = `classes/${it.id}`;
  const require = (/** @type {boolean} */ requires_codes) =>
    showAndSave(path, (shown) => Object.assign(shown, { requires_codes }), async () => put(path, await ask("PATCH", path, { requires_codes })));
  const here = it.students.filter((student) => !student.has_left);
  const nameOf = naming(here);
  const slip = (/** @type {Student} */ one) => {
    const [{ student, code }, name] = [one, nameOf(one)];
    const reset = () => confirm(t("ask-reset-code", { name }), t("reset-code"),
      () => inTurn(async () => put(path, await ask("PATCH", `${path}/students/${student}`, { reset_code: true }))));
    return h("li.card", { key: student }, h("strong", isolated(name)), h("code", { dir: "ltr" }, code),
      h("span.printed", t("slip-help", { name: it.name })), button("link", reset, t("reset-code"), h("span.unseen", " ", name)));
  };
  const content = [
    h("div.actions.spread.unprinted", h("p.soft", t("codes-help")), button("button.primary", () => print(), t("print-slips"))),
    h("div.unprinted", tick(t("codes-in-live-games"), it.requires_codes, require)),
    h("ul.slips", here.map(slip)),
  ];
  return { title: t("tab-codes"), content };
}
