// What the server has, kept fresh for whichever screen asks, and the requests that change it.

import { redraw } from "../lib/page.js";
import { Refused, ask } from "../staff/api.js";
import { keepTeacherKey } from "../staff/keyring.js";
import { complain, dropComplaints } from "./notices.js";

/** @typedef {{ value?: any, text?: string, fault?: Refused, edition: number, isLoading: boolean, isLive: boolean }} Entry */

/** @type {Map<string, Entry>} */
const entries = new Map();
/** @type {Set<string>} */
const underWay = new Set();
/** @type {Set<{ path: string, show: (value: any) => void }>} The changes that are shown, and not yet saved. */
const unsaved = new Set();
/** What was fetched under an earlier one is stale. */
let edition = 0;
let queue = Promise.resolve();

/** @type {{ refusal: Refused | null }} Why the last key was turned down. */
export const signIn = { refusal: null };

/**
 * What a route gave last, which is nothing at first. Asking is what fetches it.
 * @param {string} path @param {boolean} [isLive] Whether it is also fetched again every few seconds.
 */
export function get(path, isLive = true) {
  const entry = entries.get(path) ?? { edition: -1, isLoading: false, isLive };
  entries.set(path, entry);
  if (entry.edition !== edition && !entry.isLoading) void load(path, entry);
  unsaved.forEach((change) => change.path === path && entry.value && change.show(entry.value));
  return entry.value;
}

/** Why a route gave nothing when it was last asked. @param {string} path */
export const faultOf = (path) => entries.get(path)?.fault;

/** @param {string} path @param {Entry} entry */
async function load(path, entry) {
  const before = [entry.text, entry.fault?.status].join();
  Object.assign(entry, { edition, isLoading: true });
  try {
    const value = await ask("GET", path);
    // What was asked for before a change would undo it on the screen.
    if (entry.edition === edition || !entry.value) Object.assign(entry, { value, text: JSON.stringify(value), fault: undefined });
  } catch (error) {
    entry.fault = refusal(error);
    if (entry.fault.status === 404) entry.value = entry.text = undefined;
  }
  entry.isLoading = false;
  if (entry.edition !== edition || before !== [entry.text, entry.fault?.status].join()) redraw();
}

/** Takes note of a key that no longer works. Anything but a refusal is a bug. @param {unknown} error */
export function refusal(error) {
  if (!(error instanceof Refused)) throw error;
  if (error.status === 401) {
    signIn.refusal = error;
    keepTeacherKey("");
    entries.clear();
    redraw();
  }
  return error;
}

/** Has everything fetched again. */
export function refresh() {
  edition++;
  redraw();
}

/** Has lists fetched again, and whatever failed. */
export function poll() {
  entries.forEach((entry) => (entry.isLive || entry.fault) && !entry.isLoading && (entry.edition = -1));
  redraw();
}

/** Drops what only one screen needs, so that it is never shown stale. */
export const leaveScreen = () => entries.forEach((entry, path) => (!entry.isLive || path.includes("search=")) && entries.delete(path));

/** Shows what a change has returned, without waiting to fetch it. @param {string} path @param {unknown} value @param {boolean} [isLive] */
export function put(path, value, isLive = true) {
  entries.set(path, { value, text: JSON.stringify(value), edition: ++edition, isLoading: false, isLive });
}

/** @param {string} name */
export const isBusy = (name) => underWay.has(name);

/**
 * Does something at once, whatever else is going on, unless that very thing is already under way.
 * @param {string} name @param {() => Promise<unknown>} work @param {(why: Refused) => void} [refused]
 */
export async function act(name, work, refused = complain) {
  if (underWay.has(name)) return;
  underWay.add(name);
  dropComplaints();
  redraw();
  await attempt(work, refused);
  underWay.delete(name);
  redraw();
}

/** Does something once the changes before it are done. @param {() => Promise<unknown>} work @param {(why: Refused) => void} [refused] */
export function inTurn(work, refused = complain) {
  dropComplaints();
  // One that fails through a bug must not stop those after it.
  queue = queue.then(() => attempt(work, refused)).catch(console.error);
}

/** The same, showing the change meanwhile in what a route gives. @param {string} path @param {(value: any) => void} show @param {() => Promise<unknown>} work */
export function showAndSave(path, show, work) {
  const change = { path, show };
  unsaved.add(change);
  inTurn(() => work().finally(() => unsaved.delete(change)));
}

/** @param {() => Promise<unknown>} work @param {(why: Refused) => void} refused */
const attempt = (work, refused) => work().then(() => {}, (error) => refused(refusal(error))).finally(refresh);
