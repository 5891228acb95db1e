// What a shared screen tells a screen reader.

/** @import { Question, Reveal } from "../protocol.js" */
/** @import { Phase } from "../lib/phase.js" */
import { spokenKey } from "../lib/key.js";
import { howToAnswer, isScored } from "../lib/kinds.js";
import { figure, playerName, t } from "../lib/language.js";
import { corrected, lull, spokenQuestion, spokenTime } from "../lib/words.js";
import { runnersUp } from "../ui/podium.js";
import { howItWent } from "./round.js";

/** The rest can be read on the page. */
const MOST_SPOKEN = 3;

/** @param {Phase} phase */
export function spoken(phase) {
  if (phase.work) return [];
  const paused = "paused" in phase && phase.paused && t("paused");
  switch (phase.type) {
    case "lobby": return [];
    case "question": return [spokenQuestion(phase), howTo(phase), spokenTime(phase), lull(phase) ?? paused];
    case "scoreboard": return [`${answer(phase)} ${howItWent(phase)}`, corrected(phase), paused];
    case "finished": return [`${t("game-over")}. ${phase.top.slice(0, phase.top.length - runnersUp(phase).length).map((row) => `${t("ordinal", { rank: row.rank })}: ${playerName(row.name)}.`).join(" ")}`];
  }
}

/** @param {Question} question */
function howTo(question) {
  const items = (question.items ?? []).map((text, at) => `${figure(at + 1)}: ${text}.`);
  return [howToAnswer(question), ...items, question.unit && `(${question.unit})`, question.anonymous && t("is-anonymous")].filter(Boolean).join(" ");
}

/** What was right or, where nothing is, what most said. @param {Reveal} round */
function answer(round) {
  if (isScored(round) || round.void) return spokenKey(round);
  const given = round.groups ?? round.choices.map((text, at) => ({ text, count: round.counts[at] }));
  const commonest = given.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count).slice(0, MOST_SPOKEN);
  return commonest.map(({ text, count }) => `${text}: ${t("given-by", { count })}.`).join(" ");
}
