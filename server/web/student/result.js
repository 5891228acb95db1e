// How a round went for the student, above how it went for the room.

/** @import { RoundResult, Scoreboard } from "../protocol.js" */
/** @import { Countdown } from "../lib/phase.js" */
/** @import { Screen } from "./main.js" */
/** @import { Answer } from "./player.js" */
import { h } from "../lib/dom.js";
import { figure, ordinal, spokenAnswer, whatNext } from "../lib/words.js";
import { board, movement, teamBoard } from "../ui/board.js";
import { icon, shapes } from "../ui/icon.js";
import { reveal } from "../ui/reveal.js";

/** @param {Scoreboard} round @param {Countdown | null} clock @param {Answer | null} answer @returns {Screen} */
export function result(round, clock, answer) {
  const { you } = round;
  const [words, look] = verdict(you);
  const earned = you?.earned ? `+${figure(you.earned)}` : null;
  const place = you && `${ordinal(you.rank)} of ${figure(round.players)}`;
  const standing = you && strikeNews(you, round.strike_limit);
  const team = round.teams?.find(({ name }) => name === you?.team);
  const notes = [
    answer && answer.choice !== you?.choice && (you?.choice
      ? `Your change to ${answer.choice} did not reach the host in time: ${you.choice} stands.`
      : `Your answer, ${answer.choice}, did not reach the host in time.`),
    you?.first_choice && `Your first vote was ${you.first_choice}.`,
    you?.just_out && "You're out! Keep practising: your answers still count for your percent.",
  ];
  return {
    content: [
      h("section.verdict", { class: `is-${look}` },
        shapes("span.sprinkles", 4),
        h("span.emblem", icon(look)),
        h("div", h("h1", words, earned && " ", earned && h("span.earned", earned)), you?.phrase && h("p", you.phrase)),
        you && h("ul", h("li", place, movement(you)),
          you.team && h("li", team ? `${team.name}: ${ordinal(team.rank)}` : `Your team: ${you.team}`), standing && h("li", standing)),
        notes.map((note) => note && h("p.note", note))),
      h("div.columns",
        h("section.card.reveal", reveal(round, you?.choice)),
        h("div.boards", teamBoard(round), board("Scoreboard", round.top, round.strike_limit, you))),
    ],
    status: whatNext(round, clock) ?? "Waiting for the host…",
    news: [[words, earned, spokenAnswer(round), place, standing, ...notes].filter(Boolean).join(" "), round.paused && "Paused"],
  };
}

/** @param {RoundResult | undefined} you @returns {[string, "right" | "wrong" | "time" | "none" | "next"]} */
function verdict(you) {
  switch (you?.outcome ?? null) {
    case "correct": return ["Correct!", "right"];
    case "wrong": return ["Wrong", "wrong"];
    case "timeout": return ["Time's up", "time"];
    case "missed": return ["You missed this one. No strike.", "none"];
    case "void": return ["This question is void", "none"];
    case null: return ["You're in from the next question", "next"];
    default: return ["The round is over", "next"];
  }
}

/** What the round did to their strikes. @param {RoundResult} you @param {number} limit */
function strikeNews(you, limit) {
  if (you.just_out || limit === 0) return null;
  if (you.out) return "Out, and practising";
  if (you.strikes_cleared > 0) return "Strikes cleared";
  // A revival can leave a wrong answer with no strike to show for it.
  return (you.outcome === "wrong" || you.outcome === "timeout") && you.strikes > 0 && `Strike ${you.strikes} of ${limit}`;
}
