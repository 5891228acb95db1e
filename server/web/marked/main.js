// A closed round of any kind but `single`, as one student sees it: their response against the key.

/** @import { Reveal, Review, RoundResult, Scoreboard } from "../protocol.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Answer, Response } from "../student/player.js" */
import { h } from "../lib/dom.js";
import { choiceText, inOrder, keyParts, spelled } from "../lib/key.js";
import { gist, isScored } from "../lib/kinds.js";
import { each, figure, t } from "../lib/language.js";
import { LETTERS, dotted } from "../lib/words.js";
import { badge, prompt } from "../ui/question.js";
import { correction, explanation, mark } from "../ui/reveal.js";
import { askedDirection, choiceAt, isolated, itemAt } from "../ui/text.js";
import { groups, votes } from "./class.js";

export { spokenKey } from "../lib/key.js";

/** @typedef {RoundResult | Review} Result */

/** As one type, in which either part may be missing. @param {Result} [result] @returns {Response | undefined} */
const responseOf = (result) => result?.response;

/** @param {Result} result */
const partly = ({ mark = 0 }) => t("verdict-partial", { percent: Math.floor(mark / 10) });

/** The verdicts that a `single` question never has. @param {RoundResult} [you] @returns {[string, "right" | "next"] | null} */
export function verdict(you) {
  if (you?.outcome === "partial") return [partly(you), "right"];
  return you?.outcome === "unscored" ? [you.responded ? t("verdict-thanks") : t("verdict-unscored"), "next"] : null;
}

/** A response on one line. @param {Reveal} round @param {Response} response */
const spell = (round, { text, choices = [] }) => text ?? each(spelled(round, choices));

/** What they may not expect. @param {Scoreboard} round @param {Answer | null} answer */
export function notes(round, answer) {
  const { you } = round;
  const kept = responseOf(you);
  const isLost = answer?.response && (kept ? gist(round.kind, kept) !== gist(round.kind, answer.response) : !you?.responded);
  return [
    isLost && !round.void && (kept ? t("response-change-lost") : t("response-lost")),
    you?.first_response && t("your-first-response", { answer: spell(round, you.first_response) }),
  ];
}

/** The question, their response, the key and how the room answered. @param {Scoreboard} round */
export function reveal(round) {
  const isVote = round.kind === "multi" || round.kind === "poll";
  const own = isVote ? [votes(round, responseOf(round.you)?.choices), unkept(round, round.you)] : [...against(round, round.you), groups(round)];
  return [prompt(round, "h2"), ...own, correction(round), explanation(round)].flat();
}

/** The same in short, at the end of the game. @param {Reveal} round @param {Review} result */
export function review(round, result) {
  const { outcome, responded, earned } = result;
  const silence = outcome === "timeout" ? [mark("wrong", t("verdict-wrong")), t("no-answer")]
    : isScored(round) ? [mark("none", t("mark-no-strike")), t("missed")] : [mark("none", t("not-marked")), t("no-answer")];
  return [
    outcome === "partial" && h("p.partly", dotted(partly(result), t("points", { points: earned }))),
    !responded && !round.void && h("p.marked", silence),
    ...against(round, result),
    correction(round),
    outcome !== "correct" && !round.void && explanation(round),
  ].flat();
}

/** @param {Reveal} round @param {Result} [result] */
const unkept = (round, result) => round.anonymous && result?.responded && h("p.soft.unkept", t("is-anonymous"));

/** Their response with each part of it marked, and then the key unless they had it. @param {Reveal} round @param {Result} [result] @returns {Child[]} */
function against(round, result) {
  const [response, hasKey] = [responseOf(result), isScored(round) && !round.void];
  const sign = (/** @type {boolean} */ isRight) =>
    (!hasKey ? mark("none", t("not-marked")) : isRight ? mark("right", t("mark-right")) : mark("wrong", t("verdict-wrong")));
  const section = (/** @type {string} */ title, /** @type {Child[][]} */ lines) => lines.length > 0 &&
    h("div.against", h("p.label", title), h("ul", { dir: askedDirection(round) }, lines.map((line) => h("li.marked", ...line))));
  const key = round.choices.length > 0 ? { choices: round.correct } : null;
  const right = key ? lines(round, key, sign) : keyParts(round).map((text) => [sign(true), typed(round, text)]);
  const own = response?.text === undefined ? response && lines(round, response, sign) : [[sign(result?.outcome === "correct"), typed(round, response.text)]];
  // A number that was right may still not be the value itself.
  const isNews = result?.outcome !== "correct" || round.kind === "number";
  return [own && section(t("tag-yours"), own), unkept(round, result), hasKey && isNews && section(t("mark-right-answer"), right)];
}

/** @param {Reveal} round @param {string} text */
const typed = ({ kind }, text) => h("span.authored", kind === "number" ? h("bdi", { dir: "ltr" }, text) : isolated(text));

/** @param {Reveal} round @param {Response} response @param {(isRight: boolean) => Child} sign @returns {Child[][]} */
function lines(round, { choices = [] }, sign) {
  const [given, key] = [choices, round.correct].map((letters) => letters.map((letter) => choiceText(round, letter)));
  const stays = round.kind === "order" ? inOrder(round, choices) : [];
  return choices.map((letter, at) => {
    const choice = choiceAt(round, LETTERS.indexOf(letter));
    if (round.kind === "order") return [sign(stays.includes(at)), h("b.nth", figure(at + 1)), " ", choice];
    if (round.kind === "match") return [sign(given[at] === key[at]), h("span.paired", itemAt(round, at), " ", h("b", choice))];
    return [sign(round.correct.includes(letter)), badge(LETTERS.indexOf(letter)), " ", choice];
  });
}
