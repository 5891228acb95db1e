// The way to the projector's page, in the language that the teacher picks for it.

/** @import { TeacherApp } from "./app.js" */
import { code, root } from "../lib/address.js";
import { PROJECTOR_LANGUAGE } from "../lib/choose-language.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/language.js";
import { redrawing } from "../lib/page.js";
import { thisBrowser } from "../lib/storage.js";
import { languageMenu } from "../ui/chrome.js";
import { icon } from "../ui/icon.js";
import { LINK, withLink } from "./parts.js";

/** Kept here too, for a browser that blocks storage. */
let picked = "";

/** Until one is picked, it is the teacher's own. */
const tag = () => `${thisBrowser.get(PROJECTOR_LANGUAGE) ?? (picked || language)}`;

/** The language is in the address, so that it goes with it to another computer. */
const path = () => `projector?${new URLSearchParams({ lang: tag() })}`;

/** @param {string} spec @param {TeacherApp} app */
export function projectorLink(spec, { room }) {
  const href = new URL(`${code}/${path()}#${room.projectorKey}`, root).href;
  return h(`a.${spec}`, { href, target: "_blank" }, icon("expand"), t("open-projector"));
}

/** @param {TeacherApp} app */
export const projectorAddress = ({ room }) =>
  h("p.soft", withLink(t("projector-elsewhere", { link: LINK }), `${room.links[0]}/${path()}`));

export function projectorLanguage() {
  const pick = redrawing((/** @type {string} */ to) => thisBrowser.set(PROJECTOR_LANGUAGE, (picked = to)));
  return h("label.language", h("span", t("projector-language")), languageMenu(t("projector-language"), tag(), pick));
}
