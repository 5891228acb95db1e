// The form that changes a closed question's right choices, order or pairs. Nothing in it needs dragging.

/** @import { Reveal } from "../protocol.js" */
/** @import { TeacherApp } from "./app.js" */
import { h, submitted } from "../lib/dom.js";
import { choiceText } from "../lib/key.js";
import { figure, t } from "../lib/language.js";
import { redraw } from "../lib/page.js";
import { LETTERS } from "../lib/words.js";
import { tickAtFirst } from "../options/fields.js";
import { icon } from "../ui/icon.js";
import { badge } from "../ui/question.js";
import { askedDirection, choiceAt, itemAt } from "../ui/text.js";

/** @param {TeacherApp} app @param {Reveal} round */
export function rekey(app, round) {
  const { room } = app;
  const [order, isTicked] = [app.fixing.order ?? round.correct, round.kind !== "order" && !round.items];
  const onsubmit = submitted((value) => {
    const correct = isTicked ? LETTERS.filter(value) : round.items?.map((_, at) => value(`item-${at}`)) ?? order;
    if (correct.length === 0) room.hint = t("fix-tick-one");
    else if (!round.void && `${correct}` === `${round.correct}`) room.hint = isTicked ? t("fix-unchanged") : t("fix-same-as-before");
    else app.sendAndShowGame({ type: "rekey", round: round.round, correct });
    redraw();
  });
  const fields = isTicked ? ticks(round) : round.items ? pairs(round, round.items) : steps(app, round, order);
  return h("form.stack.ticks", { id: "fix", "aria-label": t("fix-right-answers"), dir: askedDirection(round), onsubmit }, fields);
}

/** @param {Reveal} round */
function ticks(round) {
  return round.choices.map((_, i) => h("label.card.switch",
    h("input", { type: "checkbox", name: LETTERS[i], sync: tickAtFirst(round.correct.includes(LETTERS[i])) }),
    badge(i), " ", choiceAt(round, i, true), " ", h("small", { dir: t("locale-direction") }, t("votes", { votes: round.counts[i] }))));
}

/** A menu of the choices for each item. @param {Reveal} round @param {string[]} items */
function pairs(round, items) {
  const options = (/** @type {string} */ right) =>
    round.choices.map((text, i) => h("option", { value: LETTERS[i], selected: LETTERS[i] === right ? "" : null }, `${LETTERS[i]}: ${text}`));
  return items.map((_, at) => h("div.card.option",
    h("label", { for: `item-${at}` }, itemAt(round, at, true)),
    h("select.field", { id: `item-${at}`, name: `item-${at}` }, options(round.correct[at]))));
}

/** Each item moves a place at a press. @param {TeacherApp} app @param {Reveal} round @param {string[]} order */
function steps(app, round, order) {
  const mover = (/** @type {number} */ from, /** @type {number} */ to, /** @type {string} */ label) => {
    const onclick = (/** @type {MouseEvent} */ { currentTarget, detail }) => {
      if (!order[to]) return;
      app.fixing.order = Object.assign([...order], { [from]: order[to], [to]: order[from] });
      app.room.say(t("item-moved", { item: choiceText(round, order[from]), place: to + 1 }));
      // A row loses the focus as it moves, and a keyboard needs it for the next press.
      if (detail === 0) queueMicrotask(() => /** @type {HTMLElement} */ (currentTarget).focus());
    };
    return h("button.round", { type: "button", class: to < from ? "up" : "down", "aria-label": label, "aria-disabled": !order[to], onclick }, icon("next"));
  };
  return order.map((letter, at) => {
    const item = choiceText(round, letter);
    return h("div.card.movable", { key: letter },
      h("span.nth", figure(at + 1)), " ", choiceAt(round, LETTERS.indexOf(letter)), mover(at, at - 1, t("move-item-up", { item })), mover(at, at + 1, t("move-item-down", { item })));
  });
}
