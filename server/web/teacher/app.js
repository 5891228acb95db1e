// What the teacher's page holds: the key, the room, the open panel and any question that waits for a yes.

/** @import { Command } from "../protocol.js" */
import { code } from "../lib/address.js";
import { PROTOCOL } from "../lib/connection.js";
import { KINDS } from "../lib/kinds.js";
import { t } from "../lib/language.js";
import { borrowKey, followSignOut, hostKey, keepHostKey } from "../staff/keyring.js";
import { Library } from "./library.js";
import { TeachersRoom } from "./room.js";

/** @typedef {"game" | "class" | "student" | "more" | "join" | "key" | "packs" | "options" | "fix" | "due"} Panel */
/**
 * @typedef {object} Confirm
 * @property {string} question
 * @property {[label: string, then: () => void][]} answers
 * @property {string} [phase] The phase that it is about. It is dropped when the game moves on.
 */

/** A lecture hall's class list is one long message, and may be slow to reach a phone. */
const PATIENCE_MS = 10000;

/** @returns {{ order: string[] | null, rows: string[], showsHidden: boolean }} An unsaved order, the typed answers as first listed, and whether hidden ones can be read. */
const freshFix = () => ({ order: null, rows: [], showsHidden: false });

export class TeacherApp {
  key = "";
  room = new TeachersRoom(() => ({ type: "host", protocol: PROTOCOL, key: this.key, kinds: KINDS }), PATIENCE_MS);
  library = new Library(this.room);
  /** @type {Panel} */
  panel = "game";
  /** @type {number | null} The seat or the round that the panel is about. */
  subject = null;
  /** @type {Confirm | null} */
  confirm = null;
  /** What the teacher has done on the screen of the round being fixed. It is forgotten on leaving. */
  fixing = freshFix();
  /** When an answer was last revealed from here, by the monotonic clock. */
  revealedAt = -Infinity;

  constructor() {
    followSignOut(() => this.room.connection.close());
    this.findKey();
  }

  /** Connects, now that what the room says can be put into words. */
  begin() {
    addEventListener("hashchange", () => this.enter());
    this.enter();
  }

  enter() {
    this.findKey();
    if (this.key) this.room.open();
    else borrowKey(code, (lent) => this.key || this.signIn(lent));
  }

  /** Takes the key out of the address bar, where the class could read it, and keeps it for a reload. */
  findKey() {
    const key = location.hash.slice(1) || this.key || hostKey(code);
    history.replaceState(null, "", location.pathname + location.search);
    if (key) this.keepKey(key);
  }

  /** @param {string} typed The key, or a link that ends in it. */
  keepKey(typed) {
    this.key = typed.replace(/.*#|[\s-]/g, "").toLowerCase();
    keepHostKey(code, this.key);
  }

  /** @param {string} typed */
  signIn(typed) {
    this.keepKey(typed);
    this.room.open();
  }

  /** @param {string} question @param {string} yes @param {() => void} then @param {string} [phase] */
  ask(question, yes, then, phase) {
    this.confirm = { question, answers: [[yes, then]], phase };
  }

  /** @param {number} round */
  reveal(round) {
    this.revealedAt = performance.now();
    this.room.send({ type: "reveal", round });
  }

  /** Sends a command whose effect is best seen on the game. @param {Command} command @param {string | null} [note] */
  sendAndShowGame(command, note = null) {
    if (!this.room.tell(command)) return;
    this.show("game");
    this.room.say(note);
  }

  /** Opens a panel, after a warning if the class should not see it. @param {Panel} panel @param {number | null} [subject] */
  show(panel, subject = null) {
    const { room } = this;
    const open = () => {
      if (panel === "fix" && this.panel !== "fix") room.history = null;
      [this.panel, this.subject, this.fixing] = [panel, subject, freshFix()];
      // What was said of one student must not follow the teacher onto a shared screen.
      room.hint = room.note = room.seatCode = null;
      if (panel === "packs") room.send({ type: "list_packs" });
      if (panel === "packs") this.library.list();
      if (panel === "fix") room.send({ type: "history" });
    };
    if (panel === "key") this.ask(t("warn-of-key"), t("show-key"), open);
    else if (panel !== "class" || ["class", "student"].includes(this.panel)) open();
    else this.ask(t("warn-of-class"), t("show-class"), open);
  }
}
