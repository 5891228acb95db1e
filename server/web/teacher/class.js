// The class list, for the teacher's eyes: everyone's score and strikes, and who is away or silent.

/** @import { ClassRow } from "../protocol.js" */
/** @import { Phase } from "../lib/phase.js" */
/** @import { TeacherApp } from "./app.js" */
import { h } from "../lib/dom.js";
import { figure, t, teamName } from "../lib/language.js";
import { redrawing } from "../lib/page.js";
import { dotted } from "../lib/words.js";
import { factorName } from "../options/extra-time.js";
import { strikes } from "../ui/board.js";
import { button } from "../ui/chrome.js";
import { isolated } from "../ui/text.js";
import { askToRemove } from "./removal.js";
import { plain } from "./search.js";
import { joined } from "./student.js";

/** Only one page is drawn, so a lecture hall costs little more than a class. */
const PAGE = 50;

/** @type {Record<string, { label: () => string, test: (player: ClassRow, phase: Phase) => boolean }>} */
const FILTERS = {
  all: { label: () => t("filter-all"), test: () => true },
  thinking: { label: () => t("filter-thinking"), test: (player, phase) => stateOf(player, phase) === "thinking" },
  away: { label: () => t("filter-away"), test: (player) => player.away },
  out: { label: () => t("filter-out"), test: (player) => player.out },
  late: { label: () => t("filter-late"), test: (player) => !!player.late },
  flagged: { label: () => t("filter-flagged"), test: (player) => !!player.flagged },
};
/** These are offered only when they would find someone. */
const RARE_FILTERS = ["late", "flagged"];

const STATES = {
  answered: () => t("state-answered"),
  away: () => t("state-away"),
  silent: () => t("state-silent"),
  thinking: () => t("state-thinking"),
};

/** @type {Set<number>} Players are held by seat, since rows change places as scores do. */
const marked = new Set();
let [search, filter, page, newestFirst] = ["", "all", 0, false];

/** Opens the list on the names that wait to be allowed or changed. @param {TeacherApp} app */
export function showFlagged(app) {
  [search, filter, page] = ["", "flagged", 0];
  app.show("class");
}

/** @param {TeacherApp} app @param {Phase} phase */
export function classList(app, phase) {
  const everyone = app.room.class;
  const wanted = plain(search.trim());
  const matches = (/** @type {(string | undefined)[]} */ ...texts) => !wanted || texts.some((text) => text && plain(text).includes(wanted));
  const passes = (/** @type {ClassRow} */ player) => FILTERS[filter].test(player, phase);
  if (RARE_FILTERS.includes(filter) && !everyone.some(passes)) filter = "all";
  const found = everyone.filter((player) => passes(player) && matches(player.name, player.id, player.team, player.team && teamName(player.team)));
  if (newestFirst) found.sort((a, b) => b.seat - a.seat);
  const pages = Math.ceil(found.length / PAGE);
  page = Math.max(0, Math.min(page, pages - 1));
  const shown = found.slice(page * PAGE, (page + 1) * PAGE);
  const head = h("tr", h("th", tick(found, t("mark-all", { count: found.length }))), h("th.wide", t("column-rank")), h("th.name", t("column-name")),
    h("th", t("column-score")), h("th.wide", t("column-right")), h("th.wide", t("column-missed")), h("th", t("column-strikes")));
  return [
    h("div.finder", h("h1", t("students", { students: everyone.length })), finder(), filters(everyone, phase), order()),
    shown.length === 0
      ? h("p.soft", everyone.length ? t("nobody-matches") : t("class-is-empty"))
      : h("table.class", h("thead", head), h("tbody", shown.map((player) => row(app, player, phase)))),
    pages > 1 && h("div.pager",
      button("button", () => (page = (page + pages - 1) % pages), t("page-previous")),
      h("p", { role: "status" }, t("page-range", { first: page * PAGE + 1, last: page * PAGE + shown.length, all: found.length })),
      button("button", () => (page = (page + 1) % pages), t("page-next"))),
    absent(app.room.absent.filter((name) => matches(name))),
  ];
}

/** @param {string[]} names */
function absent(names) {
  const more = names.length > PAGE && h("li", t("more-arrivals", { count: names.length - PAGE }));
  return names.length > 0 && h("section.absent",
    h("h2.label", t("absent-count", { count: names.length })),
    h("ul", names.slice(0, PAGE).map((name) => h("li", isolated(name))), more));
}

function order() {
  const onchange = redrawing(() => ([newestFirst, page] = [!newestFirst, 0]));
  return h("label.switch", h("input", { type: "checkbox", checked: newestFirst, onchange }), t("newest-first"));
}

/** What can be done to those who are marked, if any are. @param {TeacherApp} app */
export function markedActions(app) {
  const players = app.room.class.filter((player) => marked.has(player.seat));
  if (players.length === 0) return null;
  const { name } = players[0];
  const [label, question] = players.length === 1
    ? [t("remove-named", { name }), t("ask-remove-named", { name })]
    : [t("remove-players", { players: players.length }), t("ask-remove-players", { players: players.length })];
  const remove = () => askToRemove(app, question, players.map((player) => player.seat));
  return [
    button("button", () => marked.clear(), t("unmark")),
    button("button.danger", remove, h("span", label)),
  ];
}

function finder() {
  const oninput = redrawing((event) => ([search, page] = [/** @type {HTMLInputElement} */ (event.target).value, 0]));
  return h("input.field", { type: "search", value: search, placeholder: t("find-placeholder"), "aria-label": t("find-label"), oninput });
}

/** @param {ClassRow[]} everyone @param {Phase} phase */
function filters(everyone, phase) {
  const chips = Object.entries(FILTERS).map(([name, { label, test }]) => {
    const onclick = redrawing(() => ([filter, page] = [name, 0]));
    const many = everyone.filter((player) => test(player, phase)).length;
    return (many > 0 || !RARE_FILTERS.includes(name))
      && h("button", { key: name, type: "button", "aria-pressed": name === filter, onclick }, label(), " ", h("b", figure(many)));
  });
  return h("div.filters", { role: "group", "aria-label": t("filter-label") }, chips);
}

/** @param {ClassRow[]} players @param {string} label */
function tick(players, label) {
  const checked = players.every((player) => marked.has(player.seat));
  const onchange = redrawing(() => players.forEach((player) => (checked ? marked.delete(player.seat) : marked.add(player.seat))));
  return h("label.switch", h("input", { type: "checkbox", checked, onchange }), h("span.unseen", label));
}

/** @param {ClassRow} player @param {Phase} phase @returns {keyof typeof STATES | null} */
function stateOf({ answered, away }, phase) {
  if (phase.type !== "question") return away ? "away" : null;
  return answered ? "answered" : away ? "away" : phase.held ? "silent" : "thinking";
}

/** @param {TeacherApp} app @param {ClassRow} player @param {Phase} phase */
function row(app, player, phase) {
  const facts = dotted(
    player.id,
    player.team && teamName(player.team),
    !!player.extra_time && t("row-extra-time", { factor: factorName(player.extra_time) }),
    newestFirst && t("row-joined", { when: joined(player, app.room) }));
  const state = stateOf(player, phase);
  return h("tr", { key: player.seat },
    h("td", tick([player], t("mark-student", { name: player.name }))),
    h("td.wide", player.rank ? figure(player.rank) : "–"),
    h("th.name", { scope: "row" },
      button("who", () => app.show("student", player.seat), isolated(player.name)), " ",
      state && h("span.pill", { class: `is-${state}` }, STATES[state]()), " ",
      player.flagged && h("span.pill.is-wary", t("state-flagged")), " ",
      player.late && h("span.pill", t("state-late")),
      facts && h("small.facts", facts),
      h("small", t("row-tally", { right: player.correct, missed: player.missed }))),
    h("td", h("b", figure(player.score))),
    h("td.wide", figure(player.correct)),
    h("td.wide", { class: player.missed > 0 && "wary" }, figure(player.missed)),
    h("td", strikes(player, phase.strike_limit)));
}
