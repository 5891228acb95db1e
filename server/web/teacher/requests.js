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
  return [words, first.may_be && t("may-be-listed", { name: first.may_be }), others.length > 0 && t("more-are-asking", { count: others.length })].filter(Boolean).join(" ");
}

/** What can be done about the one who has waited longest. @param {TeacherApp} app @returns {Action[]} */
export function requestActions(app) {
  const [first] = app.room.asking;
  if (!first) return [];
  const { request, name, flagged, may_be } = first;
  const decide = (/** @type {"admit" | "admit_listed" | "turn_away"} */ type) => () => {
    app.room.send({ type, request });
    // The room will say so too, but a second click would come sooner.
    if (app.room.connection.state === "up") app.room.asking = app.room.asking.filter((one) => one.request !== request);
  };
  const admit = flagged ? () => app.ask(t("ask-let-in-rude", { name }), t("let-in"), decide("admit")) : decide("admit");
  /** @type {Action[]} */
  const listed = may_be ? [{ label: t("let-in-as-listed"), key: "y", place: "request", act: decide("admit_listed") }] : [];
  return [
    ...listed,
    { label: may_be ? t("add-as-new") : t("let-in"), key: "i", place: "request", act: admit },
    { label: t("decline"), key: "d", place: "request", act: decide("turn_away") },
  ];
}

/** @param {TeacherApp} app */
export function request(app) {
  const words = whoAsks(app);
  return words && h("div.request", { key: app.room.asking[0].request }, h("p", words),
    requestActions(app).map((action, at) => button(at ? "button" : "button.primary", action.act, action.label, keyCap(action))));
}
