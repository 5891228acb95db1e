// A student's side of work at their own pace, with no screen: where they want to go next, and what they have answered.

/** @import { PlayerMessage, ServerMessage } from "../protocol.js" */
/** @import { Player } from "../student/player.js" */
/** @import { Seat } from "../student/seats.js" */
import { Form } from "../answering/main.js";
import { Countdown } from "../lib/phase.js";
import { isBlank } from "../student/draft.js";
import * as seats from "../student/seats.js";

export class Work {
  /** @type {PlayerMessage | null} A `go` or a `hand_in`. It waits for the answer before it to have its receipt, so that none is left behind. */
  wanted = null;
  isSent = false;
  /** Whether the room has said what it is showing, on this connection. */
  isCaughtUp = true;
  /** @type {Countdown | null} Until the attempt is handed in as it stands. */
  clock = null;
  /** @type {Map<number, Seat["draft"]>} What they had made of the questions that they left without answering, by round. */
  drafts = new Map();
  /** @type {"questions" | "blanks" | null} */
  dialog = null;
  /** The round that is showing, or 0. */
  round = 0;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.round = this.showing?.round ?? 0;
    this.follow();
  }

  get showing() {
    const { phase } = this.player;
    return phase && "number" in phase ? phase : null;
  }

  get terms() {
    return this.player.phase?.work;
  }

  /** Whether an answer has yet to have its receipt. */
  get isSending() {
    return ["waiting", "sent"].includes(this.player.answer?.delivery ?? "");
  }

  /** What they have made of the question that is showing, and not yet given. */
  get unsent() {
    const { player, showing, player: { draft: { kept } } } = this;
    if (showing?.type !== "question" || kept?.round !== showing.round) return null;
    const { isSent, isLocked } = new Form(showing, player);
    return isBlank(kept.response) || isSent || isLocked ? null : kept.response;
  }

  /** @param {number} number */
  hasAnswered(number) {
    const { player, showing } = this;
    const isGiven = showing?.number === number && ((player.answerTo(showing.round)?.delivery ?? "late") !== "late" || ("change_answers" in showing && showing.change_answers && !!this.unsent));
    return isGiven || !!this.terms?.answered.includes(number);
  }

  get blanks() {
    return Array.from({ length: this.player.phase?.of ?? 0 }, (_, at) => at + 1).filter((number) => !this.hasAnswered(number));
  }

  /** Goes to a question, which begins an attempt if none is under way. @param {number} number */
  go(number) {
    const { attempt = 0, stage } = this.terms ?? {};
    this.dialog = null;
    if (number !== this.showing?.number) this.want({ type: "go", number, attempt: attempt + Number(stage !== "working") });
  }

  /** @param {boolean} isSure Whether they have been asked about any blanks. */
  handIn(isSure) {
    this.dialog = !isSure && this.blanks.length > 0 ? "blanks" : null;
    if (!this.dialog) this.want({ type: "hand_in" });
  }

  /** What they have made of an answer goes first, unless it could not then be changed. @param {boolean} isLastChance */
  saveDraft(isLastChance) {
    const { showing, unsent } = this;
    if (showing?.type !== "question" || !unsent) return;
    // One that has been refused must not keep them here.
    if ((isLastChance || showing.change_answers) && !this.player.fault) this.player.respond(unsent);
    else this.drafts.set(showing.round, this.player.draft.kept);
  }

  /** @param {PlayerMessage} message */
  want(message) {
    this.saveDraft(message.type === "hand_in");
    [this.wanted, this.isSent] = [message, false];
    this.send();
  }

  send() {
    const { wanted, player: { connection } } = this;
    if (!wanted || this.isSent || this.isSending || !this.isCaughtUp || connection.state !== "up") return;
    this.isSent = true;
    connection.send(wanted);
    connection.check(false);
  }

  /** After the player has heard it. @param {ServerMessage} message */
  hear(message) {
    if (message.type === "welcome") this.isSent = this.isCaughtUp = false;
    if (message.type === "error") this.wanted = null;
    if ("work" in message) this.follow();
    this.send();
  }

  follow() {
    const { player, wanted, showing, terms, player: { phase, seat } } = this;
    if (!phase || !terms || !seat) return;
    const round = showing?.round ?? 0;
    if (showing ? wanted?.type === "go" && wanted.number === showing.number : this.round || terms.stage !== "open") this.wanted = null;
    if (round !== this.round || player.answer?.round !== round) {
      player.standing = null;
      player.setAnswer(null);
    }
    if (round !== this.round && this.drafts.has(round)) seats.note(Object.assign(seat, { draft: this.drafts.get(round) }));
    if (!round) [this.dialog, this.drafts] = [null, new Map()];
    [this.round, this.isCaughtUp] = [round, true];
    this.clock = terms.remaining_ms === null ? null : new Countdown(terms.remaining_ms, false);
    // A half-made answer goes before whichever ends first.
    if (this.clock && this.clock.left < (phase.clock?.left ?? Infinity)) phase.clock = this.clock;
    player.draft.watch();
  }

  /** Says whether the key was used. @param {string} key */
  press(key) {
    const { showing, player } = this;
    if (!this.terms) return false;
    if (/^[?؟？]$/.test(key) && showing) this.dialog = "questions";
    // A key for the next question must not land on the one that they are leaving.
    else if (this.wanted || showing?.type !== "question") return key.length === 1 && key !== " ";
    else return false;
    player.hint = null;
    return true;
  }
}
