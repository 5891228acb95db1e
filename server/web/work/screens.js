// What a student sees of their work before it, after each answer, and once it is handed in.

/** @import { Finished, Lobby, Scoreboard, Work as Terms } from "../protocol.js" */
/** @import { Screen } from "../student/main.js" */
/** @import { Player } from "../student/player.js" */
/** @import { Work } from "./work.js" */
import { h } from "../lib/dom.js";
import { say, t } from "../lib/language.js";
import { spokenAnswer, wholePercent } from "../lib/words.js";
import * as kinds from "../marked/main.js";
import { review } from "../student/finished.js";
import { strikeNews, verdict } from "../student/result.js";
import { list } from "../student/rules.js";
import { button } from "../ui/chrome.js";
import { icon, shapes } from "../ui/icon.js";
import { prompt } from "../ui/question.js";
import { correction, explanation, marked } from "../ui/reveal.js";
import { isolated } from "../ui/text.js";
import { due, moment } from "./words.js";

/** How they carry on elsewhere. @param {Player} player @param {Terms} terms */
export function wayBack({ returnCode }, { has_codes }) {
  if (returnCode) return h("span", t("work-return-code-is"), " ", h("code", { dir: "ltr" }, returnCode));
  return has_codes && t("work-use-your-code");
}

/** @param {Player} player */
const leaving = (player) => h("p.leaving", button("link", () => player.leave(), t("work-stop")));

/** @param {Work} work @param {Lobby} lobby @param {Terms} terms @returns {Screen} */
export function introduction({ player }, { title, of }, terms) {
  const { stage, feedback, attempts, limit_ms } = terms;
  const rules = [
    stage === "early" && terms.due && t("work-due", { time: moment(terms.due) }),
    limit_ms && t("work-minutes", { minutes: Math.floor(limit_ms / 60000) }),
    t("work-attempts", { attempts }),
    feedback === "each" ? t("work-feedback-each") : feedback === "end" ? t("work-feedback-end") : t("work-feedback-due"),
    t("work-is-saved"),
    wayBack(player, terms),
  ];
  const obstacle = stage === "early" ? t("work-not-open") : stage === "closed" ? t("work-closed") : of === 0 && t("nothing-set-for-you");
  return {
    content: [
      shapes("div.parade", 4), h("h1.huge", isolated(title)), due(terms) && h("p.comment", due(terms)),
      stage !== "closed" && of > 0 && h("div.card", list(rules.filter(Boolean))), leaving(player),
    ],
    status: obstacle || "",
    mood: obstacle ? "wary" : undefined,
    news: [due(terms)],
  };
}

/** @param {Scoreboard} round @returns {Screen} */
export function result(round) {
  const { you, kind } = round;
  const [words, look] = kinds.verdict(you) ?? verdict(you);
  const strikes = you && strikeNews(you, round.strike_limit);
  const letters = [...new Set([you?.choice ?? [], round.void ? [] : round.correct].flat())];
  const own = you && { ...you, round: round.round, outcome: you.outcome ?? "unknown", correct: round.correct };
  const answer = kind !== "single" && own ? kinds.review(round, own) : [...letters.map((letter) => marked(round, letter)), correction(round), explanation(round)];
  return {
    content: [
      h("section.verdict", { class: `is-${you?.outcome === "partial" ? "partial" : look}` },
        shapes("span.sprinkles", 4), h("span.emblem", icon(look)),
        h("div", h("h1", words), you?.phrase && h("p", say(you.phrase, you.phrase_wording))), strikes && h("ul", h("li", strikes))),
      h("ol.review", h("li.card", prompt(round, "h2"), answer, kind !== "single" && you?.outcome === "correct" && explanation(round))),
    ],
    status: t("work-saved"),
    news: [`${words} ${(kind === "single" ? spokenAnswer : kinds.spokenKey)(round)}`],
  };
}

/** @param {Work} work @param {Finished} finished @param {Terms} terms @returns {Screen} */
export function handedIn({ player }, { you, rounds }, { stage, feedback, attempt, attempts, percent: counted }) {
  const percent = typeof you?.percent === "number" ? wholePercent(you.percent) : null;
  const notes = [
    typeof counted === "number" && wholePercent(counted) !== percent && t("work-counted-mark", { percent: wholePercent(counted) }),
    rounds.length === 0 && (feedback === "due" ? t("work-marks-later") : t("work-key-later")),
    stage === "open" && attempts > 0 && t("work-attempts-left", { attempts: attempts - attempt }),
  ];
  const byRound = new Map(rounds.map((round) => [round.round, round]));
  return {
    content: [
      h("section.card.summary", h("span.emblem", icon("right")), h("h1", t("work-handed-in")),
        percent !== null && h("p.total", h("b", t("percent", { percent }))),
        percent !== null && you && h("p.grade", t("right-of-attended", { correct: you.correct, attended: you.attended })),
        notes.map((note) => note && h("p.soft", note)), leaving(player)),
      rounds.length > 0 && h("section", h("h2.label", t("your-answers")), h("ol.review", you?.review.map((answer) => review(answer, byRound.get(answer.round), kinds)))),
    ],
    status: "",
    news: [[t("work-handed-in"), percent !== null && t("work-your-mark", { percent }), ...notes].filter(Boolean).join(" ")],
  };
}
