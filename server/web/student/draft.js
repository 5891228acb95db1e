// A response that is being made. It is kept with its seat, and sent as it stands when time runs out.

/** @import { Phase } from "../lib/phase.js" */
/** @import { Player, Response } from "./player.js" */
import { redraw } from "../lib/page.js";
import * as seats from "./seats.js";

/** How long before the end of the countdown it goes. */
const LEAD_MS = 500;
/** The timers of a hidden page can be this late. */
const HIDDEN_LAG_MS = 1000;

/** @param {Response} response */
export const isBlank = ({ text, choices }) => !text?.trim() && !choices?.some(Boolean);

/** How long a draft can still wait. @param {Phase} phase */
function patience(phase) {
  if (phase.type === "question" && phase.closing) return 0;
  return phase.clock && !phase.clock.paused ? phase.clock.left - LEAD_MS - (document.hidden ? HIDDEN_LAG_MS : 0) : Infinity;
}

export class Draft {
  timer = 0;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    document.addEventListener("visibilitychange", () => this.watch());
  }

  /** This round's, or in a second vote the first vote's until it is touched. */
  get kept() {
    return this.player.seat?.draft;
  }

  /** @param {Response} response @param {number} [placed] */
  edit(response, placed) {
    const { player, player: { seat, phase } } = this;
    if (!seat || phase?.type !== "question") return;
    seat.draft = { round: phase.round, response, placed };
    seats.note(seat);
    player.hint = player.fault = null;
    this.watch();
  }

  /** Keeps up with what the room has just said. @param {Phase} phase */
  follow(phase) {
    const { player, kept, player: { seat, answer, standing } } = this;
    const isOpen = (/** @type {number} */ round) => phase.type === "question" && (phase.round === round || (phase.second_vote && phase.round === round + 1));
    if (seat && kept && !isOpen(kept.round)) seats.note(Object.assign(seat, { draft: undefined }));
    // A sleeping phone sends nothing, and its student is told so.
    const isUnsent = kept && phase.id === `scoreboard ${kept.round}` && !isBlank(kept.response) && !player.answerTo(kept.round) && !player.fault;
    if (isUnsent) player.answer = { round: kept.round, response: kept.response, delivery: "late" };
    // It went because time seemed to be up, it has not arrived, and there turns out to be more time.
    const isEarly = answer?.isAutomatic && ["waiting", "late"].includes(answer.delivery) && phase.id === `question ${answer.round}` && !("held" in phase && phase.held) && patience(phase) > 0;
    if (isEarly) player.setAnswer(standing?.round === answer.round ? standing : null);
    this.watch();
  }

  /** Sends it if its time has come, and otherwise waits for that. */
  watch() {
    const { player, kept, player: { phase } } = this;
    clearTimeout(this.timer);
    if (phase?.type !== "question" || phase.held || kept?.round !== phase.round || isBlank(kept.response) || player.fault) return;
    // Time may have been added meanwhile, which the room says as soon as the connection is back.
    if (player.connection.state !== "up") return;
    const wait = patience(phase);
    if (wait <= 0) player.respond(kept.response, true);
    else if (wait < Infinity) this.timer = setTimeout(() => this.watch(), Math.ceil(wait));
    redraw();
  }
}
