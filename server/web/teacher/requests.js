// A student who is not on the class list, and asks to be let in.

/** @import { Action } from "./actions.js" */
/** @import { TeacherApp } from "./app.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { button } from "../ui/chrome.js";
import { keyCap } from "./parts.js";

/** This page may be on the projector, so a name that looks rude waits to be asked for. @param {TeacherApp} app */
export function whoAsks({ room: { asking: [first, ...others] } }) {
  if (!first) return null;
  const words = first.flagged ? t("someone-asks-to-join") : t("asks-to-join", { name: first.name });
  return others.length > 0 ? `${words} ${t("more-are-asking", { count: others.length })}` : words;
}

/** What can be done about the one who has waited longest. @param {TeacherApp} app @returns {Action[]} */
export function requestActions(app) {
  const [first] = app.room.asking;
  if (!first) return [];
  const { request, name, flagged } = first;
  const admit = () => app.room.send({ type: "admit", request });
  return [
    { label: t("let-in"), key: "i", place: "request", act: flagged ? () => app.ask(t("ask-let-in-rude", { name }), t("let-in"), admit) : admit },
    { label: t("decline"), key: "d", place: "request", act: () => app.room.send({ type: "turn_away", request }) },
  ];
}

/** @param {TeacherApp} app */
export function request(app) {
  const words = whoAsks(app);
  return words && h("div.request", { key: app.room.asking[0].request }, h("p", words),
    requestActions(app).map((action, at) => button(at ? "button" : "button.primary", action.act, action.label, keyCap(action))));
}
