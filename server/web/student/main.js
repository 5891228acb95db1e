// The student's page: which screen is showing, the frame around it, and what each key does.

/** @import { Child } from "../lib/dom.js" */
/** @import { View } from "../lib/page.js" */
/** @import { Phase } from "../lib/phase.js" */
import { h } from "../lib/dom.js";
import { keySwitch, onKey } from "../lib/keys.js";
import { asciiDigits, t } from "../lib/language.js";
import { start } from "../lib/page.js";
import { progress, spokenTime } from "../lib/words.js";
import { strikes } from "../ui/board.js";
import { backdrop, banner, button, connecting, dialog, heading, languageSwitch } from "../ui/chrome.js";
import { icon, shapes } from "../ui/icon.js";
import { prompt, timer } from "../ui/question.js";
import { isolated, rich } from "../ui/text.js";
import { join, turnedAway } from "./join.js";
import { lobby } from "./lobby.js";
import { answering, ending, fetchAhead, marked, ownPace, results } from "./parts.js";
import { Player } from "./player.js";
import { question } from "./question.js";
import { inFull, list } from "./rules.js";

/** @typedef {{ content: Child[], status: string, mood?: string, news: NonNullable<View["news"]> }} Screen */

const player = new Player();
/** @type {string | null} The phase that the rules cover. The next sweeps them away, so nobody misses a question. */
let covered = null;

/** The letter or digit that a key answers with: the one on it, or else that of its place. @param {string} key @param {string} place @param {RegExp} signs */
const signOf = (key, place, signs) => [asciiDigits(key).toUpperCase(), place.replace(/^(Key|Digit)/, "")].find((sign) => signs.test(sign));

onKey((key, place) => {
  const { phase } = player;
  if (player.work?.press(key)) return true;
  const isForm = phase?.type === "question" && phase.kind !== "single";
  const [sign, asks] = [signOf(key, place, isForm ? /^[A-L1-9]$/ : /^[A-F1-6]$/), /^[?؟？]$/.test(key)];
  if (isForm && !asks) return answering()?.press(phase, player, key, sign) ?? false;
  if (!phase || !(sign || asks || /^[a-z\d]$/.test(key))) return false;
  if (asks) covered = phase.id;
  else if (phase.type === "scoreboard") player.hint = t("wait-for-next");
  else player.pick(sign ?? key);
  return true;
});

void start("student", () => {
  if (player.stopped) return turnedAway(player, player.stopped);
  if (player.phase?.work) return ownPace()?.view(player, player.phase, player.phase.work) ?? connecting(player.connection);
  if (player.phase) return playing(player.phase);
  return player.seat?.joined ? connecting(player.connection) : join(player);
}, () => player.begin());

/** Nothing, while a part that it needs is on its way. @param {Phase} phase @returns {Screen | null | undefined} */
function screen(phase) {
  switch (phase.type) {
    case "lobby": return lobby(phase, player.name);
    case "question": return phase.kind === "single" ? question(phase, player) : answering()?.form(phase, player);
    case "scoreboard": {
      const kinds = phase.kind === "single" ? undefined : marked();
      return kinds === null ? null : results()?.result(phase, phase.clock, player.answerTo(phase.round), kinds);
    }
    case "finished": {
      const kinds = phase.other_kinds?.length ? marked() : undefined;
      return kinds === null ? null : ending()?.finished(phase, kinds);
    }
  }
}

/** @param {Phase} phase @returns {Screen} */
function loading(phase) {
  const content = [h("div.asked", "prompt" in phase ? prompt(phase) : h("h1.huge", progress(phase)), shapes("div.parade", 4))];
  return { content, status: t("loading"), news: [] };
}

/** @param {Phase} phase @returns {View} */
function playing(phase) {
  fetchAhead(phase, !!player.answer);
  const ready = screen(phase);
  const [{ content, status, mood, news }, id] = ready ? [ready, phase.id] : [loading(phase), "loading"];
  const [{ you }, told] = [phase, player.news];
  const body = [
    backdrop(),
    h("header.top",
      heading(phase),
      h("p.you", h("strong", isolated(player.name)),
        you && h("span", t("points-short", { points: you.score }), strikes(you, phase.strike_limit)))),
    h(`main.${ready ? phase.type : "loading"}`, { key: id }, ...content),
    h("footer.dock",
      banner(player.connection),
      told && h("p.told", { key: told.words, class: told.isGood && "green" }, told.words),
      h("div",
        phase.type === "question" && timer(phase, phase.clock),
        h("p.status", { class: player.hint ? "bad" : mood }, player.hint ?? (player.connection.state !== "gone" && status)),
        button("round", () => (covered = phase.id), icon("help"), h("span.unseen", t("rules"))))),
    dialog(covered === phase.id ? rules(phase) : null, () => (covered = null)),
    phase.has_rich && rich()?.layer(phase, player.connection),
  ];
  return { id, title: progress(phase), body, clock: phase.clock, news: [told?.words, ...news, player.hint, spokenTime(phase)] };
}

/** @param {Phase} phase */
function rules(phase) {
  const leave = () => {
    covered = null;
    player.leave();
  };
  return [
    t("how-to-play"),
    list(inFull(phase)),
    keySwitch(phase.other_kinds?.length ? t("answer-with-letters") : t("answer-with-keys")),
    languageSwitch(),
    button("button.primary", () => (covered = null), t("back-to-game")),
    button("link", leave, t("not-you", { name: player.name })),
  ];
}
