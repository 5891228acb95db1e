// An open question: its prompt, its choices and its timer.

/** @import { Asked, Question } from "../protocol.js" */
/** @import { Countdown } from "../lib/phase.js" */
import { h } from "../lib/dom.js";
import { isScored } from "../lib/kinds.js";
import { figure, t } from "../lib/language.js";
import { LETTERS } from "../lib/words.js";
import { hue, icon, shape } from "./icon.js";
import { askedDirection, authored, choiceAt, isolated, longestWord, rich } from "./text.js";

/** A choice's letter and shape. @param {number} index */
export const badge = (index) => h("span.badge", { class: hue(index) }, LETTERS[index], shape(index));

/** Its level and worth, if it is marked, and its topic. @param {Question} question */
export function about({ kind, level, points, scoring, category, second_vote }) {
  const worth = scoring === "speed" ? t("worth-with-speed", { points }) : t("points", { points });
  const levels = { easy: t("level-easy"), medium: t("level-medium"), hard: t("level-hard"), unknown: null };
  const facts = [...(isScored({ kind }) ? [levels[level], worth] : []), category && isolated(category)];
  return h("ul.about", second_vote && h("li.again", t("second-vote")), facts.map((fact) => fact && h("li", fact)));
}

/** @param {Asked} asked @param {string} [spec] */
export function prompt(asked, spec = "h1") {
  const spans = asked.rich?.prompt;
  const words = spans?.map(({ text, picture, tex }) => (picture || tex ? "" : text)).join("").trim() ?? asked.prompt;
  const long = words.length > 160 || words.split(spans ? /\n+/ : "\n").length > 2 || spans?.some(({ code, block }) => code && block);
  return h(`${spec}.prompt`, { class: long && "long", dir: askedDirection(asked) }, authored(asked.prompt, spans));
}

/**
 * The choices as tiles: buttons if there is a `pick`. The one `picked` stands out, and those past picking fade.
 * @param {Question} asked @param {(letter: string) => void} [pick] @param {{ letter: string, label: string } | null} [picked]
 */
export function tiles(asked, pick, picked) {
  const settled = pick && (asked.held || (picked && !asked.change_answers));
  const tile = (/** @type {string} */ _, /** @type {number} */ i) => {
    const [letter, mine] = [LETTERS[i], LETTERS[i] === picked?.letter];
    const press = pick && { type: "button", "aria-pressed": mine, onclick: () => pick(letter) };
    return h("li", { class: hue(i), vars: { i } },
      h(pick ? "button.tile" : "div.tile", { class: mine ? "picked" : settled && "passed", ...press },
        shape(i), badge(i), " ", choiceAt(asked, i, !!pick)),
      pick && magnifier(asked, i),
      mine && h("span.tag", { "aria-hidden": true }, picked?.label));
  };
  return h("ul.tiles", tilesLook(asked), asked.choices.map(tile));
}

/** What enlarges a choice's pictures, if it has any. @param {Asked} asked @param {number} index */
export const magnifier = (asked, index) => asked.rich?.choices?.[index] && rich()?.magnifier(asked.rich.choices[index], LETTERS[index]);

/** @param {Asked} asked */
export function tilesLook(asked) {
  const long = asked.choices.some((text) => text.length > 70 || text.includes("\n"));
  return { class: long && "long", dir: askedDirection(asked), vars: { longest: longestWord(asked.choices) } };
}

/** A button that floats above the dock for as long as a choice lies below it. @param {Asked} asked */
export function moreChoices({ kind }) {
  // Other kinds may run to several screens, none of which must be passed over.
  const onclick = () => scrollBy(0, kind === "single" ? document.body.scrollHeight : innerHeight * 0.6);
  // The question is fitted to the window after it is drawn.
  return h("button.button.more-choices", { type: "button", onclick, sync: () => queueMicrotask(placeMoreChoices) }, t("more-choices"), icon("next"));
}

function placeMoreChoices() {
  const [button, last, dock] = [".more-choices", ".asking > :last-child", ".dock"].map((part) => document.querySelector(part));
  if (!(button instanceof HTMLElement && last && dock)) return;
  const foot = Math.min(innerHeight, dock.getBoundingClientRect().top);
  button.hidden = last.getBoundingClientRect().bottom < foot + 8;
  button.style.bottom = `${innerHeight - foot}px`;
}

addEventListener("scroll", placeMoreChoices);

/** A ring that runs down around the seconds left. @param {Question} question @param {Countdown | null} clock */
export function timer({ paused, held, limit_ms, round }, clock) {
  if (held) return ring({ role: "timer", "aria-label": t("voting-over-label") }, 1, icon("lock"));
  const seconds = clock?.seconds ?? 0;
  const share = clock ? Math.min(1, (seconds * 1000) / (limit_ms || 1)) : 1;
  const left = !clock ? t("no-timer") : seconds ? t("seconds-left", { seconds }) : t("time-is-up");
  const face = !clock ? "∞" : seconds > 999 ? t("minutes-short", { minutes: Math.ceil(seconds / 60) }) : figure(seconds);
  const mood = paused ? "paused" : clock && seconds <= 5 && share < 0.5 && "low";
  return ring({ key: round, class: [mood, seconds > 99 && "long"], role: "timer", "aria-label": paused ? `${t("paused")}. ${left}` : left },
    share, paused ? icon("pause") : face);
}

/** @param {object} props @param {number} share @param {import("../lib/dom.js").Child} face */
export function ring(props, share, face) {
  const circle = { cx: 12, cy: 12, r: 10.5, pathLength: 1 };
  return h("div.ring", { ...props, vars: { share } },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("circle", circle), share > 0 && h("circle.arc", circle)),
    h("span", face));
}
