// The end of a game on the projector: the podium, the runners-up and the questions worth going over.

/** @import { Finished } from "../protocol.js" */
import { h } from "../lib/dom.js";
import { mostMissed } from "../room/round.js";
import { board, teamBoard } from "../ui/board.js";
import { confetti, podium } from "../ui/podium.js";
import { isolated } from "../ui/text.js";

/** More would be too small to read from the back. */
const MOST_MISSED = 3;

/** @param {Finished} game */
export function finished(game) {
  if (game.rounds.length === 0) return [h("h1.huge", "The game ended before any question did.")];
  const winners = game.top.filter((row) => row.rank === 1 && row.score > 0);
  const headline = winners.length === 1 ? [isolated(winners[0].name), " wins!"] : winners.length ? "It's a tie!" : "Nobody scored";
  return [
    winners.length > 0 && confetti(),
    h("div.stage", h("h1.huge", headline), podium(game.top)),
    h("div.fit.runners.boards", teamBoard(game), board("Final scores", game.top.slice(3), game.strike_limit)),
    mostMissed(game, MOST_MISSED),
  ];
}
