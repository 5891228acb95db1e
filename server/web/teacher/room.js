// The room as only its teacher hears of it: the class, the closed rounds, and what a command has done.

/** @import { ClassRow, Command, Pack, Reveal, SeatCode, ServerMessage, Settings } from "../protocol.js" */
import { redraw } from "../lib/page.js";
import { either } from "../lib/words.js";
import { Room } from "../room/room.js";

export class TeachersRoom extends Room {
  /** @type {ClassRow[]} */
  class = [];
  /** When the class list came, by the monotonic clock. */
  classHeard = 0;
  /** @type {string[]} Those on the roster who have no seat. */
  absent = [];
  /** @type {Settings | null} */
  settings = null;
  /** @type {Reveal[] | null} */
  history = null;
  /** @type {Pack[]} */
  packs = [];
  /** @type {SeatCode | null} */
  seatCode = null;
  /** @type {string | null} What the last command did, where the screen would not show it. */
  note = null;

  /** Says whether it went out. @param {Command} command @param {string | null} [note] */
  tell(command, note = null) {
    this.send(command);
    this.note = this.hint ? null : note;
    redraw();
    return !this.hint;
  }

  /** @param {ServerMessage} message */
  hear(message) {
    super.hear(message);
    if (message.type === "error") this.note = null;
    if (message.type === "packs") this.packs = message.packs;
    if (message.type === "seat_code") this.seatCode = message;
    if (message.type === "class") {
      [this.class, this.absent, this.settings] = [message.players, message.absent ?? [], message.settings];
      this.classHeard = performance.now();
    }
    if (message.type === "history") {
      this.note = correctionBetween(this.history ?? [], message.rounds) ?? this.note;
      this.history = message.rounds;
    }
  }
}

/** @param {Reveal[]} before @param {Reveal[]} after */
function correctionBetween(before, after) {
  const key = (/** @type {Reveal} */ round) => (round.void ? " is void" : `'s answer is now ${either(round.correct)}`);
  const changed = after.find((round, at) => before[at]?.round === round.round && key(before[at]) !== key(round));
  return changed && `Question ${changed.number}${key(changed)}. Scores are up to date.`;
}
