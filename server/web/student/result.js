// How a round went for the student, above how it went for the room.

/** @import { RoundResult, Scoreboard } from "../protocol.js" */
/** @import { Countdown } from "../lib/phase.js" */
/** @import { Screen } from "./main.js" */
/** @import { Answer } from "./player.js" */
import { h } from "../lib/dom.js";
import { figure, say, t, teamName } from "../lib/language.js";
import { spokenAnswer, whatNext } from "../lib/words.js";
import { board, movement, teamBoard } from "../ui/board.js";
import { icon, shapes } from "../ui/icon.js";
import { reveal } from "../ui/reveal.js";

/**
 * @param {Scoreboard} round @param {Countdown | null} clock @param {Answer | null} answer
 * @param {typeof import("../marked/main.js")} [kinds] For a round of any kind but `single`.
 * @returns {Screen}
 */
export function result(round, clock, answer, kinds) {
  const { you } = round;
  const [words, look] = kinds?.verdict(you) ?? verdict(you);
  const earned = you?.earned || you?.outcome === "partial" ? `+${figure(you.earned)}` : null;
  const place = you && t("place", { rank: you.rank, players: round.players });
  const standing = you && strikeNews(you, round.strike_limit);
  const team = round.teams?.find(({ name }) => name === you?.team);
  const notes = [
    answer?.choice && answer.choice !== you?.choice && (you?.choice
      ? t("change-lost", { choice: answer.choice, kept: you.choice })
      : t("answer-lost", { choice: answer.choice })),
    you?.first_choice && t("your-first-vote", { choice: you.first_choice }),
    ...(kinds?.notes(round, answer) ?? []),
    you?.just_out && t("just-out"),
  ];
  return {
    content: [
      h("section.verdict", { class: `is-${you?.outcome === "partial" ? "partial" : look}` },
        shapes("span.sprinkles", 4),
        h("span.emblem", icon(look)),
        h("div", h("h1", words, earned && " ", earned && h("bdi.earned", earned)), you?.phrase && h("p", say(you.phrase, you.phrase_wording))),
        you && h("ul", h("li", place, movement(you)),
          you.team && h("li", team ? t("team-place", { team: teamName(team.name), rank: team.rank }) : t("your-team", { team: teamName(you.team) })),
          standing && h("li", standing)),
        notes.map((note) => note && h("p.note", note))),
      h("div.columns",
        h("section.card.reveal", kinds ? kinds.reveal(round) : reveal(round, you?.choice)),
        h("div.boards", teamBoard(round), board(t("scoreboard"), round.top, round.strike_limit, you))),
    ],
    status: whatNext(round, clock) ?? t("waiting-for-host"),
    news: [[words, earned, (kinds?.spokenKey ?? spokenAnswer)(round), place, standing, ...notes].filter(Boolean).join(" "), round.paused && t("paused")],
  };
}

/** @param {RoundResult | undefined} you @returns {[string, "right" | "wrong" | "time" | "none" | "next"]} */
export function verdict(you) {
  switch (you?.outcome ?? null) {
    case "correct": return [t("verdict-correct"), "right"];
    case "wrong": return [t("verdict-wrong"), "wrong"];
    case "timeout": return [t("time-is-up"), "time"];
    case "missed": return [t("verdict-missed"), "none"];
    case "void": return [t("verdict-void"), "none"];
    case null: return [t("verdict-joined"), "next"];
    default: return [t("verdict-over"), "next"];
  }
}

/** What the round did to their strikes. @param {RoundResult} you @param {number} limit */
export function strikeNews(you, limit) {
  if (you.just_out || limit === 0 || you.outcome === "unscored") return null;
  if (you.out) return t("out-and-practising");
  if (you.strikes_cleared > 0) return t("strikes-cleared");
  if (you.spared) return t("mark-no-strike");
  // A revival can leave a wrong answer with no strike to show for it.
  return ["wrong", "timeout", "partial"].includes(you.outcome ?? "") && you.strikes > 0 && t("strike-count", { strikes: you.strikes, limit });
}
