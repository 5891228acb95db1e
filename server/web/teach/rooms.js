// Opening a room, and the rooms that are open.

/** @import { Game, Room, Setup } from "../staff/api.js" */
import { root } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { dotted } from "../lib/words.js";
import { ask, call, when } from "../staff/api.js";
import { hostKey, keepHostKey } from "../staff/keyring.js";
import { button } from "../ui/chrome.js";
import { isolated } from "../ui/text.js";
import { act, get } from "./data.js";
import { saved } from "./editor/saving.js";
import { confirm } from "./notices.js";

/** More than this are folded away, with those that are finished or over a day old. */
const FEW = 2;
const FEW_SET = 6;
const DAY_MS = 24 * 60 * 60 * 1000;
const LEAVING_MS = 1500;

/**
 * The page that runs a room. The browser's history outlasts a sign-out, so the key is in the address
 * only where storage is blocked.
 * @param {Room} room
 */
function page({ code, host_key }) {
  keepHostKey(code, host_key);
  return new URL(`${code}/teacher${hostKey(code) ? "" : `#${host_key}`}`, root).href;
}

/** Takes a while, so that a second click before the room's page has come opens no other. @param {Room} room */
function goTo(room) {
  location.assign(page(room));
  return new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
}

/** @param {string} quiz @param {Setup} setup @param {() => void} [opened] */
export function play(quiz, setup, opened) {
  return act(`play ${quiz}`, async () => {
    await saved(quiz);
    const room = await ask("POST", `quizzes/${quiz}/rooms`, setup);
    opened?.();
    await goTo(room);
  });
}

/** A game's title and class, over the facts of it. @param {Game} game @param {string} [first] @param {string} [facts] */
export function about({ title, label, started, finished, players, rounds, questions, own_pace, make_up_of }, first, facts) {
  const work = dotted(make_up_of ? t("make-up-of", { id: `${make_up_of}` }) : t("own-pace"), !finished && t("still-open"));
  const state = own_pace ? work : finished ? t("rounds-played", { rounds }) : t("rounds-played-of", { rounds, questions });
  const who = own_pace ? t("grid-handed-in-count", { count: players }) : t("players", { players });
  return [
    h("strong", isolated(title), " ", label && h("span.pill", isolated(label))),
    h("span.soft", dotted(first, facts ?? dotted(when(started), who, state))),
  ];
}

/** @param {Room} room */
const setFacts = ({ game, due }) =>
  dotted(!due ? t("open-until-ended") : game.finished ? t("work-was-due", { time: when(due) }) : t("work-due", { time: when(due) }), t("grid-handed-in-count", { count: game.players }));

/** Sets work that is made of earlier games, and goes to its grid. @param {string} path */
export const setWork = (path) => act(path, async () => goTo(await ask("POST", path)));

/** The live games that are going on. @param {Room[]} all */
const live = (all) => all.filter(({ game, own_pace }) => !own_pace && !game.finished && Date.now() - Date.parse(game.started) < DAY_MS).slice(0, FEW);

/** @param {Room[]} some */
const prominent = (some) => some.length > 0 && h("ul.card.rows.is-live", some.map(row));

/** For a teacher who has left a game by going back. */
export const playing = () => prominent(live(get("rooms") ?? []));

export function rooms() {
  /** @type {Room[]} */
  const all = get("rooms") ?? [];
  const inUse = [...live(all), ...all.filter(({ game, own_pace }) => own_pace && !game.finished).slice(0, FEW_SET)];
  const others = all.filter((room) => !inUse.includes(room));
  return all.length > 0 && h("section.rooms", { "aria-label": t("your-rooms") }, prominent(inUse),
    others.length > 0 && h("details", h("summary", inUse.length > 0 ? t("other-rooms", { count: others.length }) : t("open-rooms", { count: others.length })),
      h("ul.card.rows", others.map(row)), h("p.soft", t("finished-rooms-help"))));
}

/** @param {Room} room */
function row(room) {
  const { code } = room;
  const close = () => confirm(room.own_pace && !room.game.finished ? t("ask-close-work", { code }) : t("ask-close-room", { code }), t("close-the-room"), () => act(`close ${code}`, () => call("DELETE", `rooms/${code}`)));
  return h("li", { key: code }, h("p", about(room.game, t("room-numbered", { code }), room.own_pace ? setFacts(room) : undefined)),
    h("div", h("a.button", { href: page(room), class: !room.game.finished && "primary" }, room.own_pace ? t("see-grid") : t("run-room")), button("link", close, t("room-close"))));
}
