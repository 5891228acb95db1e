// Moving the due time of work at each student's own pace, for the class or for one student.

/** @import { Work } from "../protocol.js" */
/** @import { TeacherApp } from "./app.js" */
import { h, submitted } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { daysAfter, forField, fromField } from "../options/times.js";
import { button } from "../ui/chrome.js";
import { isolated } from "../ui/text.js";
import { moment } from "../work/words.js";
import { back } from "./parts.js";

/** The class's due time, or one student's and what else can be done for them. @param {TeacherApp} app @param {Work} work */
export function dueTime(app, work) {
  const row = app.room.grid.find((one) => one.row === app.subject);
  const now = row?.due ?? work.due;
  const set = (/** @type {string | null} */ time) =>
    app.sendAndShowGame({ type: "set_due", due: time, row: row?.row }, time && t("work-due", { time: moment(time) }));
  const from = new Date(Math.max(Date.now(), Date.parse(now ?? "") || 0));
  const { seat = null, name = "" } = row ?? {};
  return [
    back(t("tab-grid"), () => app.show("game")),
    h("h1", row ? isolated(name) : t("move-due")),
    h("form.card.new-due", { onsubmit: submitted((value) => set(fromField(value("due")))) },
      h("p", now ? t("work-due", { time: moment(now) }) : t("open-until-ended")),
      h("div", now && [1, 7].map((days) => button("button", () => set(daysAfter(from, days).toISOString()), t("days-more", { days })))),
      h("div", h("label", t("new-due-time"), h("input.field", { type: "datetime-local", name: "due", required: "", value: forField(daysAfter(from, now ? 0 : 1)) })),
        h("button.button.primary", t("save-due"))),
      (row ? row.due : work.due) && h("div", button("link", () => set(null), row ? t("same-as-class") : t("no-due-time")))),
    seat !== null && h("div.card.new-due", h("div",
      row?.stage === "done" && button("button.primary", () => app.sendAndShowGame({ type: "allow_attempt", seat }, t("has-another-attempt", { name })), t("allow-attempt")),
      button("button", () => app.show("student", seat), t("more-for-student")))),
  ];
}
