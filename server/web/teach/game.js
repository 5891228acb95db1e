// One game: where it is filed, how each student did, and its files.

/** @import { Game, Room } from "../staff/api.js" */
/** @import { ListedClass } from "./classes.js" */
/** @import { Played } from "./corrections.js" */
/** @import { Screen } from "./parts.js" */
/** @import { Class, Student } from "./students.js" */
import { h } from "../lib/dom.js";
import { each, figure, t } from "../lib/language.js";
import { redrawing } from "../lib/page.js";
import { ask, call } from "../staff/api.js";
import { button } from "../ui/chrome.js";
import { isolated } from "../ui/text.js";
import { played } from "./corrections.js";
import { act, get, inTurn, put, showAndSave } from "./data.js";
import { savedOnChange, select, tick } from "./fields.js";
import { reportButton } from "./games.js";
import { bar, spreadsheets, table } from "./marks.js";
import { confirm } from "./notices.js";
import { outdated } from "./outdated.js";
import { href, loading, naming } from "./parts.js";
import { about } from "./rooms.js";

/** @typedef {{ seat: number, name: string, score: number, correct: number, missed: number, absent: number, percent: number | null }} Player */
/** @typedef {{ game: Game, players: Player[], never_came: { name: string, id: string | null, student?: number }[], questions: Played[] }} Report */
/** @typedef {{ title?: string, class?: string | null, counts?: boolean | null, seats?: Record<string, number | null> }} Filing */

const AT_FIRST = 100;
/** With more students than this, a menu of the whole class in every row would be slow. */
const SMALL_CLASS = 50;

let most = AT_FIRST;
/** @type {number | null} The seat whose student is being chosen. */
let choosing = null;

/** @param {string} id @returns {Screen} */
export function game(id) {
  const [path, filed] = [`games/${id}?kinds=all`, `games/${id}/filing`];
  /** @type {[Report | undefined, Filing | undefined, ListedClass[] | undefined]} */
  const [report, filing, classes] = [get(path, false), get(filed, false), get("classes")];
  if (!report || !filing || !classes) return loading(path, filed, "classes");
  /** @type {Class | undefined} */
  const own = filing.class ? get(`classes/${filing.class}`) : undefined;
  const save = async (/** @type {Filing} */ change) => put(filed, await ask("PATCH", filed, change), false);
  const file = (/** @type {Filing} */ change) =>
    showAndSave(filed, (shown) => Object.assign(shown, change, { seats: { ...shown.seats, ...change.seats } }), () => save(change));
  const { game, players, questions } = report;
  const seated = Object.values(filing.seats ?? {});
  const absent = report.never_came.filter(({ student }) => !student || !seated.includes(student));
  const unmatched = own ? players.filter(({ seat }) => filing.seats?.[seat] === undefined).length : 0;
  const nameOf = naming(own?.students ?? []);
  const headings = [t("column-name"), t("column-mark"), t("column-score"), t("column-right"), t("column-missed"), t("column-absent"), own && t("column-student")];
  const row = (/** @type {Player} */ player) => h("tr", { key: player.seat },
    h("th", { scope: "row" }, isolated(player.name)), h("td", bar(player.percent)),
    [player.score, player.correct, player.missed, player.absent].map((count) => h("td", figure(count))),
    own && h("td", student(own, nameOf, player, filing.seats?.[player.seat], (student) => file({ seats: { [player.seat]: student } }))));
  const content = [
    h("div.headline", h("div.about-game", h("h1", isolated(filing.title ?? game.title)), about(game, t("game-numbered", { id }))[1]),
      h("div.actions", [...spreadsheets(), ["html", t("download-report")]].map(([format, label]) => reportButton(game, format, label)))),
    h("div.card.filing",
      h("label.named", t("game-name"), h("input.field", { maxlength: 200, ...savedOnChange(filed, filing.title ?? "", (title) => save({ title })) })),
      h("label.named", t("setting-class"), select(filing.class ?? "", [["", t("no-class")], ...classes.map(({ id, name }) => [id, name])], (id) => file({ class: id }))),
      filing.class && [tick(t("counts-in-mean"), filing.counts ?? true, (counts) => file({ counts })), h("a.link", { href: href("class", filing.class) }, t("markbook"))]),
    h("section", h("h2", t("tab-students")),
      unmatched > 0 && h("p.wary", t("players-unmatched", { count: unmatched })),
      table("list", t("tab-students"), headings, [players.slice(0, most).map(row)]),
      players.length > most && button("link", () => (most *= 4), t("show-more")),
      absent.length > 0 && h("p", t("never-came", { names: each(absent.map(nameOf)) })),
      h("p.soft", t("points-are-for-score")), h("p.soft", t("missed-means")), h("p.soft", t("absent-means"))),
    h("section", h("h2", t("setting-questions")), questions.some(({ discrimination }) => discrimination !== null) && h("p.soft", t("discrimination-means")),
      outdated((quiz) => quiz.game === game.id),
      h("ol.keyed", questions.map((question) => played(game.id, question)))),
    h("p", button("link", () => remove(game), t("delete-the-game"))),
  ];
  return { title: game.title, content };
}

/**
 * Which of the class a player was.
 * @param {Class} own @param {(student: Student) => string} nameOf @param {Player} player @param {number | null | undefined} now @param {(student: number | null) => void} settle
 */
function student({ students }, nameOf, { seat, name }, now, settle) {
  const offered = students.filter((one) => one.student === now || (!one.has_left && (students.length <= SMALL_CLASS || choosing === seat)));
  const options = [...(now === undefined ? [["?", t("choose-student")]] : []), ["", t("not-of-class")], ...offered.map((one) => [`${one.student}`, nameOf(one)])];
  const onfocus = redrawing(() => (choosing = seat));
  return select(now === undefined ? "?" : `${now ?? ""}`, options, (to) => to === "?" || settle(to ? Number(to) : null),
    { "aria-label": `${t("column-student")}: ${name}`, "aria-invalid": now === undefined, onfocus: students.length > SMALL_CLASS ? onfocus : null });
}

/** @param {Game} game */
function remove(game) {
  const id = `${game.id}`;
  act(`delete ${id}`, async () => {
    /** @type {Room[]} */
    const rooms = await ask("GET", "rooms");
    const code = rooms.find((room) => room.game.id === game.id)?.code;
    const then = () => inTurn(async () => {
      if (code) await call("DELETE", `rooms/${code}`);
      await call("DELETE", `games/${id}`);
      location.replace(href("games"));
    });
    if (code) confirm(t("ask-delete-open-game", { id, code }), t("close-and-delete"), then);
    else confirm(t("ask-delete-game", { id }), t("delete-the-game"), then);
  });
}
