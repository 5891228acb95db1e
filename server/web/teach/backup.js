// Saving all that a teacher keeps as one file, and bringing it back.

/** @import { Screen } from "./parts.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { ask, download, fileDay } from "../staff/api.js";
import { act, isBusy } from "./data.js";
import { fileButton, withinLimit } from "./fields.js";
import { tell } from "./notices.js";
import { sign, working } from "./parts.js";

const MEGABYTES = 512;

/** @param {File} file */
const restore = (file) => act("restore", async () => {
  const { quizzes, classes, games } = await ask("POST", "backup", withinLimit(file, MEGABYTES));
  tell(() => t("restored", { quizzes, classes, games }));
});

/** @returns {Screen} */
export function backup() {
  const save = () => act("backup", () => download("backup", `quizcast ${fileDay(new Date())}.zip`));
  const content = [
    h("h1", t("tab-backup")),
    h("section.card", h("h2", t("save-backup")), h("p", t("save-backup-help")), h("p", working("button.primary", "backup", save, sign("save"), t("download-backup")))),
    h("section.card", h("h2", t("restore-backup")), h("p", t("restore-backup-help")),
      h("p", fileButton("button", restore, { accept: ".zip" }, isBusy("restore") ? t("restoring") : t("choose-file")))),
  ];
  return { title: t("tab-backup"), content, ondrop: restore };
}
