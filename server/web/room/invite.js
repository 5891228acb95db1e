// How to join: the link, the code, a QR code, names arriving, and what to check when nobody does.

/** @import { Headcount } from "../protocol.js" */
/** @import { Room } from "./room.js" */
import { code } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { count, figure } from "../lib/words.js";
import { codeKeys } from "../ui/chrome.js";
import { hue, icon } from "../ui/icon.js";
import { isolated } from "../ui/text.js";
import { qr } from "./qr.js";

/** A link as someone would type it. @param {string} link */
export const short = (link) => link.replace(/^http:\/\//, "");

/** @param {Room} room @param {string} [heading] */
export function invite({ links: [link], ssh }, heading = "h1") {
  const typed = short(link);
  return h("section.invite",
    h("div",
      h(heading, h("span.label", "Join at "), h("span.address", { vars: { columns: typed.length } }, typed)),
      codeKeys(code),
      h("p.soft", "In a terminal: ", h("code", `quizcast join ${link}`)),
      ssh && h("p.soft", "or, without quizcast: ", h("code", `ssh -p ${ssh.port} ${code}@${ssh.host}`))),
    qr(link, "QR code of the link"));
}

/** The code for latecomers, or that the room is locked against them. @param {Room} room */
export function corner({ headcount, links, phase }) {
  if (headcount.locked) return h("p.pill.is-wary", icon("lock"), "Locked");
  return phase?.type !== "lobby" && h("p.corner", h("span", `Join at ${short(links[0]).slice(0, -code.length)}`), h("b", code));
}

/** @param {Headcount} headcount */
export const present = ({ players, roster }) => (roster ? `${figure(players)} of ${figure(roster)} here` : count(players, "player"));

/** How many are here, and the newest names. @param {Room} room */
export function arrivals(room) {
  const { players, roster, newest = [] } = room.headcount;
  if (room.lonely) return checks(room, "Nobody has joined yet. Check:");
  // A name keeps the colour of its place in the order of arrival.
  const names = newest.map((name, age) => h("li", { key: name, class: hue(Math.max(0, players - age - 1)) }, isolated(name)));
  const more = players > newest.length && h("li.more", `+${figure(players - newest.length)} more`);
  return h("section.arrivals",
    h("h2", players || roster ? present(room.headcount) : "Waiting for players…"),
    h("ul.fit", names, more));
}

/** @param {Room} room @param {string} title */
export function checks({ isLocal, links: [, ...others] }, title) {
  return h("section.card.checks", h("h2", title), h("ul",
    h("li", isLocal ? "This link works only on this computer. Is it on a network?" : "Is everyone on the same Wi-Fi?"),
    h("li", "Does the host's firewall let quizcast in?"),
    h("li", "Does the Wi-Fi isolate devices? A phone's hotspot won't."),
    others.length > 0 && h("li", "Does another link work? ", h("b", others.map(short).join(", ")))));
}
