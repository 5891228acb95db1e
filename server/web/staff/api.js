// The teacher's server, as a signed-in page calls it. The key goes in a header.

import { root } from "../lib/address.js";
import { formats, say, t } from "../lib/language.js";
import { teacherKey } from "./keyring.js";

/** @typedef {{ id: number, title: string, label: string | null, started: string, finished: boolean, players: number, rounds: number, questions: number, own_pace?: boolean, make_up_of?: number }} Game */
/** @typedef {{ link: string, code: string, host_key: string, game: Game, own_pace?: boolean, due?: string }} Room */
/** @typedef {{ class?: string | null, count?: number | null, order?: string | null, level?: string | null, category?: string | null, shuffle_choices?: boolean, settings?: import("../protocol.js").Settings, own_pace?: Partial<import("../protocol.js").OwnPace>, practice?: boolean }} Setup */
/** @typedef {{ id: string, title: string, questions: number, used: string, setup: Setup | null }} ListedQuiz */

export const isOnThisComputer = ["127.0.0.1", "localhost"].includes(location.hostname);

/** A browser sends a request this short even if its tab has closed. */
const KEPT_ALIVE = 15000;

export class Refused extends Error {
  /** @param {() => string} words Says why, in whichever language the page is in by then. @param {number} status 0 if there was no reply. */
  constructor(words, status) {
    super(words());
    this.words = words;
    this.status = status;
  }
}

/** @param {string} method @param {string} path @param {Blob | object} [sent] A file, or what is sent as JSON. */
export async function call(method, path, sent) {
  // A header cannot hold every character that can be pasted.
  const key = teacherKey();
  const headers = { authorization: `Bearer ${encodeURIComponent(key)}` };
  const body = sent instanceof Blob ? sent : JSON.stringify(sent);
  const keepalive = method === "PATCH" && `${body}`.length < KEPT_ALIVE;
  const response = await fetch(new URL(`api/${path}`, root), { method, headers, body, keepalive }).catch(unreachable(sent));
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  // That an earlier key was wrong says nothing of this one.
  const status = response.status === 401 && key !== teacherKey() ? 0 : response.status;
  throw new Refused(() => (refusal?.message ? sentence(say(refusal.message, refusal.wording)) : t("server-answered", { status })), status);
}

/** @param {unknown} [sent] */
const unreachable = (sent) => () => {
  throw new Refused(() => (sent instanceof File ? t("server-unreachable-with-file") : t("server-unreachable")), 0);
};

/** @param {string} message */
export const sentence = (message) => message[0].toUpperCase() + message.slice(1) + (/[.?!؟。？！।]$/.test(message) ? "" : t("locale-full-stop"));

/** The same, for its JSON. @param {string} method @param {string} path @param {Blob | object} [sent] */
export const ask = async (method, path, sent) => (await call(method, path, sent)).json().catch(unreachable());

/** Saves what a route gives, since a plain link could not carry the key. @param {string} path @param {string} name */
export async function download(path, name) {
  const response = await call("GET", path);
  const href = URL.createObjectURL(await response.blob().catch(unreachable()));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  return response;
}

/** What a route takes so that its file has this browser's dates. */
export const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";

/** The day on this browser's calendar, for a file's name. @param {Date} date */
export const fileDay = (date) => [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");

/** @param {string} time */
export const when = (time) => new Date(time).toLocaleString(formats, { dateStyle: "medium", timeStyle: "short" });

/** @param {Game} game @param {string} format @param {string} lang */
export function downloadReport({ id, title, label, started }, format, lang) {
  const name = [title, label, fileDay(new Date(started))].filter(Boolean).join(" ");
  return download(`games/${id}?${new URLSearchParams({ format, lang, zone })}`, `${name}.${format.split("-")[0]}`);
}
