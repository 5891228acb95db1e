// A closed round on the projector: the vote beside the scoreboard.

/** @import { Scoreboard } from "../protocol.js" */
/** @import { Countdown } from "../lib/phase.js" */
import { h } from "../lib/dom.js";
import { howItWent, outlook, wentOut } from "../room/round.js";
import { board } from "../ui/board.js";
import { reveal } from "../ui/reveal.js";

/** @param {Scoreboard} round @param {Countdown | null} clock */
export function scoreboard(round, clock) {
  return [
    h("div.headline", h("h1", howItWent(round)), wentOut(round), h("p.soft", outlook(round, clock))),
    h("div.columns",
      h("section.card.reveal.fit", reveal(round)),
      round.top.length > 0 && h("div.fit", board("Scoreboard", round.top, round.strike_limit))),
  ];
}
