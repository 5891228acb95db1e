// Above a typed round's result: the next near miss to accept with one key, an undo, and the way to every answer.

/** @import { Scoreboard } from "../protocol.js" */
/** @import { TeacherApp } from "./app.js" */
import { h } from "../lib/dom.js";
import { isTyped } from "../lib/kinds.js";
import { t } from "../lib/language.js";
import { redrawing } from "../lib/page.js";
import { nearness, tally } from "../room/typed.js";
import { button } from "../ui/chrome.js";
import { isolated } from "../ui/text.js";
import { keyCap } from "./parts.js";
import { askToReadHidden } from "./responses.js";
import { Rest, ignoreHeldEnter } from "./rest.js";

/** @type {{ round: number, texts: string[], rest: Rest }} What has been accepted here in the round on show, in order. */
let accepted = { round: 0, texts: [], rest: new Rest() };

/** What can be done now, by its key. @param {TeacherApp} app @param {Scoreboard} board */
function offers(app, { round, void: isVoid }) {
  const { room } = app;
  if (accepted.round !== round) accepted = { round, texts: [], rest: new Rest() };
  // Accepting anything would make a void question count again.
  const groups = room.responses.get(round)?.groups.filter(({ hidden }) => !hidden && !isVoid) ?? [];
  const next = groups.find(({ near }) => near);
  const last = accepted.texts.filter((text) => groups.some((group) => group.right && group.text === text)).pop();
  // Once one press has changed what the keys do, a second that follows at once is a bounce of the first.
  if (accepted.texts.length > 0) accepted.rest.follow(JSON.stringify([next?.text, last]));
  const rule = (/** @type {string | undefined} */ text, /** @type {boolean} */ right) => () => {
    if (text === undefined || !accepted.rest.isOver) return;
    accepted.texts.push(text);
    room.tell({ type: "accept", round, text, right });
  };
  return { next, last, accept: rule(next?.text, true), undo: rule(last, false) };
}

/** Says whether the key was used. @param {TeacherApp} app @param {Scoreboard} board @param {string} key */
export function pressOnResult(app, board, key) {
  const { accept, undo } = offers(app, board);
  const act = isTyped(board) && { a: accept, u: undo, t: () => app.show("fix", board.round) }[key];
  if (act) act();
  return !!act;
}

/** Nothing in it is hidden from the room. @param {TeacherApp} app @param {Scoreboard} board */
export function nearMisses(app, board) {
  const groups = app.room.responses.get(board.round)?.groups ?? [];
  const { next, last, accept, undo } = offers(app, board);
  const hidden = groups.reduce((sum, group) => sum + (group.hidden ? group.count : 0), 0);
  const control = (/** @type {string} */ key, /** @type {() => void} */ act, /** @type {string} */ label, /** @type {string} */ text) => {
    const onclick = redrawing(() => act());
    const props = { type: "button", "aria-disabled": !accepted.rest.isOver, onclick, onkeydown: ignoreHeldEnter };
    return h("button.button", props, label, h("span.unseen", " ", text), keyCap({ key }));
  };
  return groups.length > 0 && h("div.near-misses",
    next && h("div.card.offer", h("p", h("strong", isolated(next.text)), " ", tally(next.count), " ", nearness(next)), control("a", accept, t("accept-answer"), next.text)),
    last !== undefined && h("div.card.done", h("p", t("answer-accepted", { answer: last })), control("u", undo, t("undo-accept"), last)),
    h("div.ways",
      hidden > 0 && button("pill.is-wary.waiting", () => askToReadHidden(app, board.round), t("answers-waiting", { count: hidden })),
      button("link", () => app.show("fix", board.round), t("all-answers"), keyCap({ key: "t" }))));
}

/** What a screen reader is told of the offer. @param {TeacherApp} app @param {Scoreboard} board */
export function spokenOffer(app, board) {
  const { next } = offers(app, board);
  return next && t("spoken-near-miss", { answer: next.text });
}
