// The room as only its teacher hears of it: the class, the closed rounds, and what a command has done.

/** @import { ClassRow, Command, CommandKind, GridRow, JoinRequest, Pack, Responses, Reveal, SeatCode, ServerMessage, Settings } from "../protocol.js" */
import { say } from "../lib/language.js";
import { redraw } from "../lib/page.js";
import { Room } from "../room/room.js";

/** A note takes the place of the count of answers, so it gives way once it has been read. */
const NOTE_MS = 8000;

export class TeachersRoom extends Room {
  /** @type {ClassRow[]} */
  class = [];
  /** @type {GridRow[]} */
  grid = [];
  /** When the class list came, by the monotonic clock. */
  classHeard = 0;
  removalKeepsMarks = false;
  /** @type {string[]} Those on the roster who have no seat. */
  absent = [];
  /** @type {JoinRequest[]} */
  asking = [];
  /** @type {Settings | null} */
  settings = null;
  /** @type {Reveal[] | null} */
  history = null;
  /** @type {Map<number, Responses>} What was typed, by round. */
  responses = new Map();
  /** @type {Pack[]} */
  packs = [];
  /** @type {SeatCode | null} */
  seatCode = null;
  /** @type {string | null} What the last command did, where the screen would not show it. */
  note = null;
  noteTimer = 0;

  /** Whether the teams are the roster's, and so cannot be dealt. */
  get hasRosterTeams() {
    return this.settings?.teams === 0 && this.class.some((player) => player.team);
  }

  /** @param {CommandKind} kind */
  allows(kind) {
    return this.headcount.allowed?.includes(kind) ?? false;
  }

  /** @param {string | null} note */
  say(note) {
    this.note = note;
    clearTimeout(this.noteTimer);
    if (note) this.noteTimer = setTimeout(() => this.say(null), NOTE_MS);
    redraw();
  }

  /** Says whether it went out. @param {Command} command @param {string | null} [note] */
  tell(command, note = null) {
    this.send(command);
    this.say(this.hint ? null : note);
    return !this.hint;
  }

  /** @param {ServerMessage} message */
  hear(message) {
    super.hear(message);
    if (message.type === "error") this.note = null;
    if (message.type === "packs") this.packs = message.packs;
    if (message.type === "lobby" && !message.work) this.responses.clear();
    if (message.type === "grid") this.grid = message.rows;
    if (message.type === "responses") this.responses.set(message.round, message);
    if (message.type === "seat_code") this.seatCode = message;
    if (message.type === "class") {
      [this.class, this.absent, this.settings] = [message.players, message.never_came ?? [], message.settings];
      this.asking = message.asking ?? [];
      [this.classHeard, this.removalKeepsMarks] = [performance.now(), message.removal_keeps_marks ?? false];
    }
    if (message.type === "history") {
      if (message.notice) this.say(say(message.notice, message.notice_wording));
      this.history = message.rounds;
    }
  }
}
