// A student's side of a game, with no screen: their seat, the phase, and an answer on its way.

/** @import { Hello, Question, Received, Refusal, ServerMessage } from "../protocol.js" */
/** @import { Phase } from "../lib/phase.js" */
/** @import { Seat } from "./seats.js" */
import { Connection, PROTOCOL } from "../lib/connection.js";
import { KINDS, gist } from "../lib/kinds.js";
import { asciiDigits, say, t } from "../lib/language.js";
import { forgetNews } from "../lib/page.js";
import { phaseOf } from "../lib/phase.js";
import { isTalk, LETTERS, letters } from "../lib/words.js";
import { Draft } from "./draft.js";
import * as seats from "./seats.js";

/** @typedef {{ choices?: string[], text?: string }} Response */
/**
 * @typedef {object} Given
 * @property {number} round
 * @property {string} [choice] To a `single` question.
 * @property {Response} [response] To any other.
 * @property {boolean} [isAnonymous]
 * @property {boolean} [isAutomatic] Whether it went because time was running out.
 * @property {boolean} [isChange] Whether another was given before it.
 * @property {boolean} [isFinal] Whether the room has forgotten which response is theirs, and so can take no change.
 */
/** @typedef {Given & { delivery: "waiting" | "sent" | "confirmed" | "late" }} Answer */

/** With no receipt after this long, the connection is taken for dead and dialled again. */
const RECEIPT_WAIT_MS = 3000;
/** News younger than this stays when the phase changes, so that it is read even if the host is quick. */
const READING_MS = 5000;

export class Player {
  connection = new Connection(() => this.hello(), (message) => this.hear(message), RECEIPT_WAIT_MS);
  /** @type {Seat | null} */
  seat = null;
  /** @type {Phase | null} The last one heard of, which stays through a dropped connection. */
  phase = null;
  /** @type {Answer | null} The latest given. */
  answer = null;
  /** @type {Answer | null} The last with a receipt, which stands if a change is refused. */
  standing = null;
  draft = new Draft(this);
  /** @type {Refusal & { response?: Response } | null} The response that the open round would not take, until it is edited. */
  fault = null;
  /** @type {string[]} The gist of each answer that is still owed a reply. Replies come in order. */
  owed = [];
  /** @type {{ round: number, digit: string } | null} The round in which a digit may have been meant as a number, and the last pressed in it. */
  doubted = null;
  /** When the latest answer went out, by the monotonic clock. */
  sentAt = 0;
  receiptTimer = 0;
  /** @type {{ words: string, isGood: boolean, at: number } | null} What the host has lately done to them. */
  news = null;
  /** @type {string | null} Why the last thing tried did not work. */
  hint = null;
  /** @type {Refusal | null} What was wrong with the last try to join. */
  mistake = null;
  needsCode = false;
  /** @type {Refusal | null} Why they are not in the room. */
  stopped = null;
  /** The name last used here. */
  name = "";
  /** The name under which they have asked to be let in. */
  asked = "";

  /** @type {import("../work/work.js").Work | undefined} At their own pace, once that part has come. */
  work;
  /** @type {string | undefined} */
  returnCode;

  constructor() {
    addEventListener("pagehide", () => this.seat && !this.stopped && seats.release(this.seat));
  }

  begin() {
    this.sit(seats.obvious());
  }

  /** Calls the room for a seat, or with none only to learn whether it is open. @param {Seat | null} seat */
  sit(seat) {
    this.phase = this.hint = this.fault = this.mistake = this.stopped = this.standing = this.news = null;
    [this.seat, this.work] = [seat, undefined];
    this.answer = seat?.answer ? { ...seat.answer, delivery: "waiting" } : null;
    if (seat) seats.hold(seat);
    this.name = seat?.name ?? this.name;
    this.connection.open();
  }

  /** @param {string} name Or an id on the roster, or a seat code. */
  join(name) {
    const typed = name.toLowerCase();
    const same = (/** @type {Seat} */ seat) => [seat.name.toLowerCase(), seat.typed].includes(typed);
    // A second press must not ask for a second seat.
    const token = this.seat?.token ?? seats.newToken();
    this.sit(seats.known().find(same) ?? { token, name, typed, joined: false });
  }

  /** Gives the tab to someone else. The seat stays in the room. */
  leave() {
    if (this.seat) seats.release(this.seat);
    seats.leave();
    forgetNews();
    this.name = "";
    this.sit(null);
  }

  /** @param {number} round */
  answerTo(round) {
    return this.answer?.round === round ? this.answer : null;
  }

  /** Answers the open round with a letter or its digit, or leaves a hint on why not. @param {string} sign */
  pick(sign) {
    const { phase, seat } = this;
    if (phase?.type !== "question" || !seat) return;
    const [given, choice] = [this.answerTo(phase.round), LETTERS[Number(sign) - 1] ?? sign];
    const startsAnother = phase.choices.some((text, at) => LETTERS[at] !== choice && asciiDigits(text).startsWith(sign));
    const isDoubted = /\d/.test(sign) && (this.doubted?.round === phase.round ? this.doubted.digit !== sign : startsAnother);
    if (isDoubted) this.doubted = { round: phase.round, digit: sign };
    this.hint = null;
    if (given?.choice === choice) return;
    const slip = !letters(phase).includes(choice) ? t("press-letters", { letters: letters(phase) })
      : isDoubted ? t("digit-doubted", { digit: sign, choice }) : null;
    this.hint = this.obstacle(phase) ?? slip;
    if (phase.kind === "poll") return void (slip || this.respond({ choices: [choice] }));
    if (!this.hint) this.setAnswer({ round: phase.round, choice, delivery: "waiting" });
    this.deliver();
  }

  /** Answers an open round of any other kind, or leaves a hint on why not. @param {Response} response @param {boolean} [isAutomatic] */
  respond(response, isAutomatic) {
    const { phase } = this;
    if (phase?.type !== "question") return;
    const [isRepeat, obstacle] = [this.hasGiven(phase.round, response), this.obstacle(phase)];
    this.hint = isRepeat || isAutomatic ? null : obstacle;
    if (isRepeat || obstacle) return;
    this.fault = null;
    this.setAnswer({ round: phase.round, response, isAnonymous: phase.anonymous, isAutomatic, isChange: !!this.answerTo(phase.round), delivery: "waiting" });
    this.deliver();
  }

  /** Whether this response is in, or on its way. @param {number} round @param {Response} response */
  hasGiven(round, response) {
    const given = this.answerTo(round);
    return !!given && given.delivery !== "late" && this.gist(given) === this.gist({ response });
  }

  /** Whether what they have answered can no longer be changed. A late response is none, if time is added. @param {Question} question */
  isCommitted({ round, change_answers }) {
    const given = this.answerTo(round);
    return !!given && (!change_answers || !!given.isFinal) && (!!given.choice || given.delivery !== "late");
  }

  /** Why a new answer cannot be given just now. @param {Question} question */
  obstacle(question) {
    const choice = this.answer?.choice;
    if (question.held) return t("voting-over");
    if (this.isCommitted(question)) return choice ? t("first-answer-stands", { choice }) : t("already-responded");
    if (question.paused) return isTalk(question) ? t("talk-first") : t("paused-answer-later");
    return null;
  }

  /** @param {Omit<Given, "round">} answer */
  gist({ choice, response }) {
    return choice ?? gist(this.phase?.type === "question" ? this.phase.kind : undefined, response);
  }

  /** @param {Answer | null} answer */
  setAnswer(answer) {
    this.answer = answer;
    // What was typed is stored for no longer than it must be. The room repeats its receipt on each call.
    this.store(answer && (answer.choice || answer.delivery !== "confirmed") ? answer : undefined);
  }

  /** @param {Given} [answer] */
  store(answer) {
    if (!this.seat || seats.isTaken(this.seat)) return;
    seats.hold(Object.assign(this.seat, { answer }));
  }

  deliver() {
    const { answer, phase } = this;
    if (answer?.delivery !== "waiting" || this.connection.state !== "up" || phase?.type !== "question") return;
    // Once voting is over it goes, paused or not, so that the room says whether it counted.
    if (phase.paused && !phase.held) return;
    answer.delivery = "sent";
    this.owed.push(this.gist(answer));
    this.sentAt = performance.now();
    const { round, choice, response } = answer;
    this.connection.send(choice ? { type: "answer", round, choice } : { type: "respond", round, ...response });
    this.awaitReceipt();
  }

  /** Dials again if the receipt is overdue. While the server reports trouble, it is only waiting for the disk. */
  awaitReceipt() {
    const { connection } = this;
    const isOwed = () => this.answer?.delivery === "sent" && connection.state === "up" && !connection.trouble;
    clearTimeout(this.receiptTimer);
    if (isOwed()) this.receiptTimer = setTimeout(() => isOwed() && connection.lose(), this.sentAt + RECEIPT_WAIT_MS - performance.now());
  }

  /** @returns {Hello | null} */
  hello() {
    const { seat } = this;
    const common = { protocol: PROTOCOL, kinds: KINDS, own_pace: true };
    // No name is ever accepted blank, so this finds a wrong code before the student has typed theirs.
    if (!seat) return { type: "join", ...common, name: "" };
    if (seats.isTaken(seat)) {
      // This tab was asleep or offline when a newer one took over, so the room could not tell it.
      this.connection.read({ type: "error", code: "replaced", message: t("seat-opened-elsewhere"), wording: { key: "seat-opened-elsewhere" } });
      return null;
    }
    return seat.joined
      ? { type: "resume", ...common, token: seat.token }
      : { type: this.asked === seat.name ? "ask" : "join", ...common, name: seat.name, new_token: seat.token };
  }

  /** @param {ServerMessage} message */
  hear(message) {
    const { answer, seat } = this;
    const phase = phaseOf(message);
    if (phase) this.enter(phase);
    else if (message.type === "welcome" && seat) {
      if (message.private) seats.makePrivate(seat, message.token);
      this.returnCode = message.return_code;
      this.beCalled(message.name ?? seat.name);
      this.owed = [];
      if (answer?.delivery === "sent") answer.delivery = "waiting";
    } else if (message.type === "accepted" && message.round >= (answer?.round ?? 0)) {
      this.receipt({ round: message.round, choice: message.choice, delivery: "confirmed" });
    } else if (message.type === "received" && message.round >= (answer?.round ?? 0)) {
      this.received(message);
    } else if (message.type === "error") {
      if (this.connection.state === "up" && !["replaced", "removed"].includes(message.code)) this.refused(message);
      else this.turnedAway(message);
    }
    this.work?.hear(message);
    this.awaitReceipt();
  }

  /** @param {Phase} phase */
  enter(phase) {
    const { answer, news, phase: old } = this;
    // Once its round is over an answer needs no receipt: the scoreboard says what counted.
    if (answer && answer.delivery !== "confirmed" && phase.id !== `question ${answer.round}`) {
      answer.delivery = "late";
      if (this.seat?.answer?.response) this.store();
    }
    if (phase.id !== old?.id) {
      this.owed = [];
      if (news && (!("number" in phase) || performance.now() - news.at >= READING_MS)) this.news = null;
    }
    const unseen = (old?.you && phase.you?.notices?.filter(({ id }) => !old.you?.notices?.some((seen) => seen.id === id))) ?? [];
    const words = unseen.map(({ text, wording }) => say(text, wording)).join(" ");
    if (words) this.news = { words, isGood: unseen.some(({ good }) => good), at: performance.now() };
    if (phase.you && phase.you.name !== this.name) this.beCalled(phase.you.name);
    [this.phase, this.hint] = [phase, null];
    this.draft.follow(phase);
    if (phase.id !== old?.id) this.fault = null;
    this.deliver();
  }

  /** @param {string} name */
  beCalled(name) {
    this.name = name;
    if (this.seat) seats.hold(Object.assign(this.seat, { name, joined: true }));
  }

  /** A receipt for an earlier answer does not confirm a change that is still on its way. @param {Answer} taken */
  receipt(taken) {
    const { phase, owed } = this;
    const latest = this.answerTo(taken.round);
    this.standing = taken;
    if (owed[0] === this.gist(taken)) owed.shift();
    const changing = phase?.type === "question" && phase.change_answers && ["waiting", "sent"].includes(latest?.delivery ?? "");
    if (!changing || taken.isFinal || (latest && this.gist(latest) === this.gist(taken) && owed.length === 0)) this.setAnswer(taken);
  }

  /** A receipt with no response says only that the first one sent stands. @param {Received} receipt */
  received({ round, choices, text }) {
    const isFinal = !choices?.length && typeof text !== "string";
    const given = this.answerTo(round);
    const first = given?.isChange ? undefined : given?.response;
    this.receipt({ round, response: isFinal ? first : choices?.length ? { choices } : { text }, isFinal, delivery: "confirmed" });
  }

  /** @param {Refusal} refusal */
  refused(refusal) {
    const { code, message, wording, round } = refusal;
    const answer = round ? this.answerTo(round) : null;
    if (round && (!answer || answer.delivery === "confirmed" || answer.delivery === "late")) return;
    if (answer && this.owed.shift() && this.owed.length > 0) return;
    if (answer && this.standing?.round === round) this.setAnswer(this.standing);
    else if (answer && code === "too_late") answer.delivery = "late";
    else if (answer) this.setAnswer(null);
    if (answer?.response && code === "bad_response") this.fault = { ...refusal, response: answer.response };
    else this.hint = say(message, wording);
  }

  /** @param {Refusal} refusal */
  turnedAway(refusal) {
    const { seat } = this;
    this.connection.close();
    [this.phase, this.asked] = [null, ""];
    if (seat && (!seat.joined || ["bad_token", "removed"].includes(refusal.code))) {
      seats.forget(seat);
      this.seat = null;
    }
    this.needsCode ||= !!refusal.needs_code;
    if (refusal.code === "bad_token") this.mistake = { code: refusal.code, message: t("seat-gone"), wording: { key: "seat-gone" } };
    else if (["bad_name", "name_taken"].includes(refusal.code)) this.mistake = (seat || refusal.needs_code) ? refusal : null;
    // A lock never keeps out a returning player, so their seats stay on offer.
    else if (seat || refusal.code !== "locked" || seats.known().length === 0) this.stopped = refusal;
  }
}
