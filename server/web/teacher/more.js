// What an ordinary lesson does not need: the menu, the directions for joining, and the host key.

/** @import { Action } from "./actions.js" */
/** @import { TeacherApp } from "./app.js" */
import { h } from "../lib/dom.js";
import { keySwitch } from "../lib/keys.js";
import { t } from "../lib/language.js";
import { checks, invite } from "../room/invite.js";
import { isFullBoard, toggleFullBoard } from "../room/leaders.js";
import { qr } from "../room/qr.js";
import { button, languageSwitch } from "../ui/chrome.js";
import { keyCap } from "./parts.js";
import { projectorAddress, projectorLanguage, projectorLink } from "./projector.js";

/** @param {TeacherApp} app @param {Action[]} actions */
export function menu(app, actions) {
  const item = (/** @type {Action} */ action) =>
    h("li", { key: action.key }, button("item", action.act, action.label, keyCap(action)));
  return [
    h("h1.unseen", t("tab-more")),
    h("ul.card.menu",
      h("li", projectorLink("item", app), h("div.projecting", projectorLanguage(), projectorAddress(app))),
      actions.filter(({ place }) => place === "more").map(item)),
    h("div.preferences",
      h("label.switch", h("input", { type: "checkbox", checked: isFullBoard, onchange: toggleFullBoard }), t("full-board")),
      keySwitch(t("use-console-keys")), languageSwitch()),
  ];
}

/** @param {TeacherApp} app */
export const howToJoin = ({ room }) => [
  invite(room),
  room.ssh && h("p.soft", t("ssh-fingerprint"), " ", h("code", { dir: "ltr" }, room.ssh.fingerprint)),
  checks(room, t("if-cannot-join")),
];

/** @param {TeacherApp} app */
export function hostKey(app) {
  return [h("section.card.secret",
    h("h1", t("host-key")),
    h("code", { dir: "ltr" }, app.key),
    qr(`${app.room.links[0]}/teacher#${app.key}`, t("qr-of-teacher-link")),
    h("p.soft", t("scan-to-run")),
    button("button", () => app.show("more"), t("hide-key")))];
}
