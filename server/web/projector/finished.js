// The end of a game on the projector: the podium, the runners-up and the questions worth going over.

/** @import { Finished } from "../protocol.js" */
import { h } from "../lib/dom.js";
import { playerName, t } from "../lib/language.js";
import { mostMissed } from "../room/round.js";
import { board, teamBoard } from "../ui/board.js";
import { confetti, podium, runnersUp } from "../ui/podium.js";

/** More would be too small to read from the back. */
const MOST_MISSED = 3;

/** @param {Finished} game */
export function finished(game) {
  if (game.rounds.length === 0) return [h("h1.huge", t("ended-early"))];
  return [
    game.podium.length > 0 && confetti(),
    h("div.stage", h("h1.huge", headline(game)), podium(game)),
    h("div.fit.runners.boards", teamBoard(game), board(t("final-scores"), runnersUp(game), game.strike_limit)),
    mostMissed(game, MOST_MISSED),
  ];
}

/** @param {Finished} game */
function headline({ top: [winner], podium: [first], players }) {
  if (players === 0 || (first && !winner)) return t("thanks-for-playing");
  if (!first) return t("nobody-scored");
  return first.players > 1 ? t("tie") : t("wins", { name: playerName(winner.name) });
}
