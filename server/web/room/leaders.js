// Who a shared screen names. It never singles out the bottom of a class, unless the teacher asks for the full board.

/** @import { Row } from "../protocol.js" */
import { redraw } from "../lib/page.js";
import { thisBrowser } from "../lib/storage.js";

/** A longer board than this is one that the teacher has asked for. */
const USUAL_ROWS = 10;
const PODIUM_RANKS = 3;

const isAsked = () => thisBrowser.get("full board") === true;

export let isFullBoard = isAsked();

// The teacher's page and the projector's are often two windows of one browser.
addEventListener("storage", () => {
  isFullBoard = isAsked();
  redraw();
});

export function toggleFullBoard() {
  thisBrowser.set("full board", (isFullBoard = !isFullBoard));
  redraw();
}

/** The upper half or the podium, without whoever is last or has no points. @param {Row[]} top @param {number} players */
export function leaders(top, players) {
  if (top.length > USUAL_ROWS) return top;
  const [lowest, last] = [Math.max(PODIUM_RANKS, Math.ceil(players / 2)), top[players - 1]?.rank];
  return top.filter(({ rank, score }) => score > 0 && rank <= lowest && (rank === 1 || rank !== last));
}

/** A phase as a shared screen shows it. @template {object} T @param {T & { top?: Row[], players?: number }} phase @returns {T} */
export const shared = (phase) => (phase.top && !isFullBoard ? { ...phase, top: leaders(phase.top, phase.players ?? 0) } : phase);
