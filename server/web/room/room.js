// The room as a projector or a teacher hears of it, with no screen.

/** @import { Command, Headcount, Hello, Refusal, ServerMessage } from "../protocol.js" */
/** @import { Phase } from "../lib/phase.js" */
import { code, root } from "../lib/address.js";
import { Connection } from "../lib/connection.js";
import { say, t } from "../lib/language.js";
import { redraw } from "../lib/page.js";
import { phaseOf } from "../lib/phase.js";
import { shared } from "./leaders.js";

/** After this long with nobody in the lobby, something is probably in the way. */
const LONELY_AFTER_MS = 30000;
const LOCAL = /^https?:\/\/(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])[:/]/;

export class Room {
  /** @type {Phase | null} As the room told it. */
  told = null;
  /** @type {Headcount} */
  headcount = { round: 0, players: 0, away: 0, answered: 0, expected: 0, locked: false };
  /** @type {string[]} The links that students can join by, the likeliest first. */
  links = [];
  /** @type {import("../protocol.js").Ssh | undefined} */
  ssh;
  /** For a teacher, what keeps their own projector in the room however many others watch. */
  projectorKey = "";
  /** @type {string | null} Why the last thing tried did not work. */
  hint = null;
  /** @type {Refusal | null} Why the room did not let this page in. */
  stopped = null;
  /** Whether the wait for a first player has become worrying. */
  lonely = false;
  loneliness = 0;

  /** @param {() => Hello} hello @param {number} patienceMs */
  constructor(hello, patienceMs) {
    this.connection = new Connection(hello, (message) => this.hear(message), patienceMs);
  }

  open() {
    this.stopped = this.told = null;
    this.connection.open();
    clearTimeout(this.loneliness);
    this.loneliness = setTimeout(() => {
      this.lonely = true;
      redraw();
    }, LONELY_AFTER_MS);
  }

  /** The phase as it is shown. */
  get phase() {
    return this.told && shared(this.told);
  }

  /** Whether the best link works on this computer only. */
  get isLocal() {
    return LOCAL.test(this.links[0]);
  }

  /** Commands are never queued: one that went out a minute late would be a surprise. @param {Command} command */
  send(command) {
    this.hint = this.connection.state === "up" ? null : t("not-connected");
    if (this.hint) return;
    this.connection.send(command);
    this.connection.check(false);
  }

  /** @param {ServerMessage} message */
  hear(message) {
    const phase = phaseOf(message);
    if (phase) [this.told, this.hint] = [phase, null];
    if (message.type === "welcome") {
      // An address that brought this page from another computer will bring the students, through a proxy too.
      const [own, theirs] = [new URL(code, root).href, message.links ?? []];
      [this.ssh, this.projectorKey] = [message.ssh, message.projector_key ?? ""];
      this.links = [...new Set(LOCAL.test(own) && theirs.length ? theirs : [own, ...theirs])];
    }
    if (message.type === "headcount") {
      // A hint takes the place of the count of answers, so it gives way when that moves.
      if (message.answered !== this.headcount.answered) this.hint = null;
      this.headcount = message;
      if (message.players > 0) clearTimeout(this.loneliness);
      this.lonely &&= message.players === 0;
    }
    if (message.type === "error" && this.connection.state === "up") this.hint = say(message.message, message.wording);
    else if (message.type === "error") {
      this.stopped = message;
      this.connection.close();
    }
  }
}
