// What several of the teacher's panels are made of.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { short } from "../room/invite.js";
import { button } from "../ui/chrome.js";
import { icon } from "../ui/icon.js";

/** @param {{ key: string }} action */
export const keyCap = ({ key }) => h("kbd", { "aria-hidden": true, dir: "ltr" }, key === " " ? t("key-space") : key);

/** The way up from a panel's second step. @param {string} label @param {() => void} act */
export const back = (label, act) => button("link.back", act, icon("next"), label);

/** Given to a message as its argument, to mark the link's place. */
export const LINK = "\ufffc";

/** Sets a link inside a sentence, wherever the language puts it. @param {string} sentence It has `LINK` in it. @param {string} link */
export function withLink(sentence, link) {
  const [before, after] = sentence.split(LINK);
  return [before, h("b", { dir: "ltr" }, short(link)), after];
}
