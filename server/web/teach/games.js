// Every game that the teacher has hosted, the latest first.

/** @import { Game } from "../staff/api.js" */
/** @import { Screen } from "./parts.js" */
import { h } from "../lib/dom.js";
import { language, t } from "../lib/language.js";
import { downloadReport } from "../staff/api.js";
import { button } from "../ui/chrome.js";
import { act, get } from "./data.js";
import { href, loading, sign, working } from "./parts.js";
import { about } from "./rooms.js";

const AT_FIRST = 40;

let most = AT_FIRST;
/** @type {Game[] | undefined} What stays on the screen while more are on their way. */
let listed;

/** @param {Game} game @param {string} format @param {string} label */
export function reportButton(game, format, label) {
  const name = `report ${game.id} ${format}`;
  return working("button", name, () => act(name, () => downloadReport(game, format, language)), sign("save"), label);
}

/** @returns {Screen} */
export function games() {
  const path = `games?limit=${most + 1}`;
  listed = get(path) ?? (most > AT_FIRST ? listed : undefined);
  if (!listed) return loading(path);
  // As a number its id would have its thousands grouped.
  const row = (/** @type {Game} */ game) => h("li", { key: game.id },
    h("p", h("a.about-game", { href: href("game", game.id) }, about(game, t("game-numbered", { id: `${game.id}` })))),
    h("div", { role: "group", "aria-label": game.title }, reportButton(game, "xlsx", "Excel")));
  const content = [
    h("h1", t("results")),
    listed.length > 0 ? h("ul.card.rows", listed.slice(0, most).map(row)) : h("p.soft", t("no-results-yet")),
    listed.length > most && button("link", () => (most *= 4), t("earlier-games")),
  ];
  return { title: t("results"), content };
}
