// The student's final screen: their result, the podium and a review of every answer.

/** @import { FinalResult, Finished, Reveal, Review } from "../protocol.js" */
/** @import { Screen } from "./main.js" */
import { h } from "../lib/dom.js";
import { isScored } from "../lib/kinds.js";
import { figure, say, t } from "../lib/language.js";
import { dotted, wholePercent } from "../lib/words.js";
import { board, teamBoard } from "../ui/board.js";
import { anotherCode } from "../ui/chrome.js";
import { shape } from "../ui/icon.js";
import { confetti, podium, runnersUp } from "../ui/podium.js";
import { prompt } from "../ui/question.js";
import { correction, explanation, mark, marked } from "../ui/reveal.js";

/** @typedef {typeof import("../marked/main.js")} Kinds What shows a round of any kind but `single`. */

/** @param {Finished} game @param {Kinds} [kinds] @returns {Screen} */
export function finished(game, kinds) {
  const { you } = game;
  const [rank, players] = [you?.rank, game.players];
  const headline = !you ? t("game-ended") : you.rank === 1 && you.score > 0 ? t("you-won", { rank, players }) : t("you-finished", { rank, players });
  const rounds = new Map(game.rounds.map((round) => [round.round, round]));
  const answers = you?.review.map((answer) => review(answer, rounds.get(answer.round), kinds)) ?? [];
  const stay = [h("p.soft", t("stay-on-page")), anotherCode("button")];
  return {
    content: [
      you && you.rank <= 3 && you.score > 0 && confetti(),
      h("div.columns.even",
        h("section.card.summary", h("h1", headline), you ? summary(you, game.rounds.filter((round) => !round.void && isScored(round)).length) : stay),
        podium(game)),
      h("div.columns",
        answers.length > 0 && h("section", h("h2.label", t("your-answers")), h("ol.review", answers)),
        h("div.boards", teamBoard(game), game.rounds.length > 0 && runnersUp(game).length > 0 && board(t("final-scores"), game.top, game.strike_limit, you))),
    ],
    status: t("stay-for-next"),
    news: [[t("game-over"), headline, you && t("points", { points: you.score }), you && comment(you)].filter(Boolean).join(". ")],
  };
}

/** @param {FinalResult} you */
const comment = ({ comment }) => comment && say(comment.text, comment.wording);

/** @param {FinalResult} you @param {number} played */
function summary(you, played) {
  const stars = Array.from({ length: you.correct }, (_, i) => h("span", { vars: { i } }, shape(4)));
  return [
    h("p.total", h("b", figure(you.score)), " ", t("after-score", { points: you.score })),
    stars.length > 0 && h("p.stars", { role: "img", "aria-label": t("stars", { stars: you.correct }) }, stars),
    you.percent_attended !== null && h("p.grade",
      dotted(t("right-of-attended", { correct: you.correct, attended: you.attended }),
        !!you.partial && t("partly-right-count", { count: you.partial }), t("percent", { percent: wholePercent(you.percent_attended) }))),
    you.percent !== null && you.attended !== played && h("p.soft", t("percent-of-all", { percent: wholePercent(you.percent), questions: played })),
    you.comment && h("p.comment", { class: you.comment.colour }, comment(you)),
  ];
}

/** @param {Review} answer @param {Reveal | undefined} round @param {Kinds} [kinds] */
export function review(answer, round, kinds) {
  const { choice, outcome, correct } = answer;
  const silence = outcome === "timeout" ? [mark("wrong", t("verdict-wrong")), t("no-answer")] : [mark("none", t("mark-no-strike")), t("missed")];
  if (!round) return null;
  const heading = [h("span.label", t("question-numbered", { number: round.number })), prompt(round, "h3")];
  if (kinds && round.kind !== "single") return h("li.card", heading, kinds.review(round, answer));
  return h("li.card",
    heading,
    choice ? marked(round, choice) : !round.void && h("p.marked", silence),
    correction(round),
    outcome !== "correct" && !round.void && [...correct.map((right) => marked(round, right)), explanation(round)]);
}
