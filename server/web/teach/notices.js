// What the home tells the teacher, and asks before it does something for good.

/** @import { Child } from "../lib/dom.js" */
/** @import { Refused } from "../staff/api.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { redraw } from "../lib/page.js";
import { button, dialog } from "../ui/chrome.js";
import { icon } from "../ui/icon.js";
import { isolated } from "../ui/text.js";

/** @typedef {{ words: () => string, isBad?: boolean, undo?: () => void }} Notice */

const MOST = 3;

/** @type {Notice[]} Each stays until it is dismissed or the screen changes, however slowly it is read. */
let notices = [];
/** @type {(() => Child[]) | null} */
let asking = null;

/** @param {() => string} words @param {() => void} [undo] */
export const tell = (words, undo) => show({ words, undo });

/** @param {Pick<Refused, "words">} why */
export const complain = ({ words }) => show({ words, isBad: true });

/** @param {Notice} notice */
function show(notice) {
  notices = [...notices.filter(({ undo }) => undo).slice(1 - MOST), notice];
  redraw();
}

/** A complaint is about the last thing that was tried. */
export const dropComplaints = () => (notices = notices.filter(({ isBad }) => !isBad));

export function clearNotices() {
  [notices, asking] = [[], null];
}

/** Opens a dialog. @param {() => Child[]} content Its heading comes first. */
export function openDialog(content) {
  asking = content;
}

export function closeDialog() {
  asking = null;
}

/** @param {string} question @param {string} answer @param {() => void} then @param {"danger" | "primary"} [look] */
export function confirm(question, answer, then, look = "danger") {
  const agree = () => {
    closeDialog();
    then();
  };
  openDialog(() => [question, h("div.replies", button("button", closeDialog, t("go-back")), button(`button.${look}`, agree, answer))]);
}

export function noticesAndDialog() {
  const one = (/** @type {Notice} */ notice) => {
    const dismiss = () => (notices = notices.filter((other) => other !== notice));
    const undo = () => {
      dismiss();
      notice.undo?.();
    };
    return h("div.notice", { key: notice.words(), class: notice.isBad && "is-bad" },
      h("p", isolated(notice.words())),
      notice.undo && button("link", undo, t("undo-accept")),
      button("tool", dismiss, icon("wrong"), h("span.unseen", t("dismiss"))));
  };
  return [h("div.notices", { role: "status" }, notices.map(one)), dialog(asking?.() ?? null, closeDialog)];
}
