// The seats that this browser holds, so that a reload or a reopened tab finds the same one.

/** @import { Given, Response } from "./player.js" */
import { code } from "../lib/address.js";
import { thisBrowser, thisTab } from "../lib/storage.js";

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {string} name
 * @property {string} [typed] What they joined with, in lower case.
 * @property {boolean} joined Whether the room is known to have it.
 * @property {boolean} [isPrivate] Whether it was opened with a student's code, and so goes no further than its tab.
 * @property {Given} [answer] The last one given, in case it has not arrived.
 * @property {{ round: number, response: Response, placed?: number }} [draft] A response that is being made. Of an order, the first `placed` items have been tapped.
 */
/** @typedef {Seat & { code: string, tab: string | null, at: number }} Kept `tab` has it open, if any does. */

const KEPT_MS = 30 * 24 * 3600 * 1000;

/** 128 random bits. Unlike `randomUUID`, this works on plain http. */
export function newToken() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

const tab = newToken();

// Each seat has its own key, since tabs that wrote one list at the same moment would undo each other.
const kept = () => /** @type {Kept[]} */ (thisBrowser.all("seat "));

/** A draft and an anonymous response go no further than their tab, since others may use this browser. @param {Seat} seat @param {string | null} tab */
function keep(seat, tab) {
  const answer = seat.answer?.isAnonymous ? undefined : seat.answer;
  thisBrowser.set(`seat ${seat.token}`, seat.isPrivate ? null : { ...seat, answer, draft: undefined, code, tab, at: Date.now() });
}

/** @param {Seat} seat */
const drop = (seat) => thisBrowser.set(`seat ${seat.token}`, null);

kept().filter((seat) => Date.now() - seat.at > KEPT_MS).forEach(drop);

/** The seats in this room, the latest first. */
export const known = () => kept().filter((seat) => seat.code === code && seat.joined).sort((a, b) => b.at - a.at);

/** This tab's own seat, or else the only one here if no tab has it. With more to choose from, the student chooses. */
export function obvious() {
  const [own, all] = [/** @type {Seat | null} */ (thisTab.get(`seat ${code}`)), known()];
  return own ?? (all.length === 1 && !all[0].tab ? all[0] : null);
}

/** Remembers a seat for this tab alone. @param {Seat} seat */
export const note = (seat) => thisTab.set(`seat ${code}`, seat);

/** Makes a seat this tab's. @param {Seat} seat */
export function hold(seat) {
  note(seat);
  keep(seat, tab);
}

/** Whether a newer tab has it open. @param {Seat} seat */
export const isTaken = (seat) => kept().some((it) => it.token === seat.token && it.tab && it.tab !== tab);

/** Leaves it for the next tab that opens. @param {Seat} seat */
export function release(seat) {
  if (!isTaken(seat)) keep(seat, null);
}

/** Makes this tab nobody's. */
export const leave = () => thisTab.set(`seat ${code}`, null);

/** @param {Seat} seat */
export function forget(seat) {
  leave();
  drop(seat);
}

/** @param {Seat} seat @param {string} [token] */
export function makePrivate(seat, token) {
  drop(seat);
  Object.assign(seat, { token, isPrivate: true });
}
