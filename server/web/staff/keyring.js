// The keys that a tab holds: a teacher's, and their rooms'. Signing out drops them in every tab.

import { thisBrowser, thisTab } from "../lib/storage.js";

/** Each sign-out leaves a new mark in the browser. Keys got under an earlier mark are stale. */
const MARK = "signed out";

/** The key of a laptop's own home outlasts its tab, so that a bookmark works. */
const OWN_KEY = "own key";

const markAtLoad = dropStaleKeys();

const isSignedOut = () => thisBrowser.get(MARK) !== markAtLoad;

function dropStaleKeys() {
  const mark = thisBrowser.get(MARK);
  if (thisTab.get(MARK) !== mark) dropKeys();
  thisTab.set(MARK, mark);
  return mark;
}

function dropKeys() {
  thisTab.clear("teacher key");
  thisTab.clear("key ");
}

/** Shows nothing more, and starts the page again, so that nothing is left in its memory either. */
function restart() {
  document.body.replaceChildren();
  location.reload();
}

export function signOut() {
  thisBrowser.set(MARK, Math.random());
  thisBrowser.set(OWN_KEY, null);
  dropKeys();
  restart();
}

/** Follows a sign-out in any other page, at once or on waking. @param {() => void} [hangUp] */
export function followSignOut(hangUp) {
  const check = () => {
    if (!isSignedOut()) return;
    dropStaleKeys();
    hangUp?.();
    restart();
  };
  // A frozen tab, or a page in the back-forward cache, hears of no change to storage.
  for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, check, true);
}

/** Held here too, for a browser that blocks storage. */
let held = `${thisTab.get("teacher key") ?? thisBrowser.get(OWN_KEY) ?? ""}`;

export const teacherKey = () => held;

/** @param {string} key An empty one forgets it. @param {boolean} [isOwn] Whether it is a laptop's. */
export function keepTeacherKey(key, isOwn) {
  if (isSignedOut()) return;
  held = key;
  thisTab.set("teacher key", key || null);
  if (isOwn) thisBrowser.set(OWN_KEY, key);
}

/** @param {string} code */
export const hostKey = (code) => `${thisTab.get(`key ${code}`) ?? ""}`;

/** @param {string} code @param {string} key */
export function keepHostKey(code, key) {
  // A reply from the server may come just after a sign-out.
  if (!isSignedOut()) thisTab.set(`key ${code}`, key);
}

/** @param {(message: { code: string, key?: string }) => void} hear */
function otherTabs(hear) {
  try {
    return Object.assign(new BroadcastChannel("quizcast keys"), { onmessage: (/** @type {MessageEvent} */ { data }) => hear(data) });
  } catch {
    return null;
  }
}

/** Answers a page that was opened in a new tab, and so starts with no keys. With no code, it asks for the teacher's. */
export function lendKeys() {
  const own = (/** @type {string} */ code) => (code ? hostKey(code) : held);
  const tabs = otherTabs(({ code, key }) => !key && own(code) && !isSignedOut() && tabs?.postMessage({ code, key: own(code) }));
}

/** Asks a tab where the teacher is signed in. @param {string} code A room's, or blank. @param {(key: string) => void} then */
export function borrowKey(code, then) {
  otherTabs((lent) => lent.code === code && lent.key && then(lent.key))?.postMessage({ code });
}
