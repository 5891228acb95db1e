// The student's lobby: they are in, and here is what is coming.

/** @import { Lobby } from "../protocol.js" */
/** @import { Screen } from "./main.js" */
import { h } from "../lib/dom.js";
import { figure } from "../lib/words.js";
import { shapes } from "../ui/icon.js";
import { isolated } from "../ui/text.js";
import { brief, list } from "./rules.js";

/** @param {Lobby} lobby @param {string} name @returns {Screen} */
export function lobby(lobby, name) {
  const company = lobby.players > 1 ? `${figure(lobby.players)} players are here` : "You're the first one here";
  const team = lobby.you?.team;
  return {
    content: [
      shapes("div.parade", 4),
      h("h1.huge", "You're in, ", isolated(name), "!"),
      team && h("p.comment", "Your team: ", isolated(team)),
      h("p.soft", company),
      h("div.card", list(brief(lobby))),
    ],
    status: "Waiting for the host to start…",
    news: [`You're in. ${lobby.title} starts when the host is ready.`, team && `Your team: ${team}`],
  };
}
