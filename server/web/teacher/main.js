// The teacher's page: the game and its next step on top, and the rest one step away.

/** @import { Child } from "../lib/dom.js" */
/** @import { View } from "../lib/page.js" */
/** @import { Phase } from "../lib/phase.js" */
/** @import { Action } from "./actions.js" */
/** @import { Confirm, Panel } from "./app.js" */
import { code } from "../lib/address.js";
import { h, submitted } from "../lib/dom.js";
import { onKey } from "../lib/keys.js";
import { isTyped } from "../lib/kinds.js";
import { say, t } from "../lib/language.js";
import { redrawing, start } from "../lib/page.js";
import { dotted, lull, progress } from "../lib/words.js";
import { corner, present } from "../room/invite.js";
import { outlook, turnout } from "../room/round.js";
import { spoken } from "../room/spoken.js";
import { guardClicks } from "../staff/clicks.js";
import { anotherCode, backdrop, banner, button, card, codeKeys, connecting, dialog, field, heading, notice } from "../ui/chrome.js";
import { icon } from "../ui/icon.js";
import { timer } from "../ui/question.js";
import { rich } from "../ui/text.js";
import { actions } from "./actions.js";
import { classList, markedActions, showFlagged } from "./class.js";
import { TeacherApp } from "./app.js";
import { dueTime } from "./due.js";
import { fix, fixActions, picked } from "./fix.js";
import { game } from "./game.js";
import { grid, howFar } from "./grid.js";
import { HOME } from "./library.js";
import { hostKey, howToJoin, menu } from "./more.js";
import { pressOnResult, spokenOffer } from "./near-misses.js";
import { optionActions, options } from "./options.js";
import { packActions, packs } from "./packs.js";
import { keyCap } from "./parts.js";
import { request, whoAsks } from "./requests.js";
import { REST_MS, Rest, ignoreHeldEnter } from "./rest.js";
import { student } from "./student.js";

/** @type {Record<string, string>} */
const SAME_KEYS = { enter: " ", arrowright: " ", "=": "+" };
/** @type {Panel[]} Where the game's keys work. */
const KEYED_PANELS = ["game", "more", "join"];
/** @type {Record<string, Panel>} */
const PANEL_KEYS = { s: "class", m: "more", "?": "more", "؟": "more", escape: "game" };
/** @type {Partial<Record<Panel, Panel>>} The tab that a panel is under, if not More. */
const TABS = { game: "game", due: "game", class: "class", student: "class" };
/** @type {Partial<Record<Panel, (app: TeacherApp) => Child>>} What takes the place of the game's controls, unless it is null. */
const OWN_CONTROLS = { class: markedActions, fix: fixActions, options: optionActions, due: () => [], packs: packActions };

const app = new TeacherApp();
const { room } = app;
const leadRest = new Rest();
let [lastPhase, wasUp, lastListed] = ["", true, 0];

guardClicks();
void start("teacher", () => {
  const { phase, stopped } = room;
  const refusal = stopped && say(stopped.message, stopped.wording);
  if (!app.key || stopped?.code === "bad_key") return askForKey(refusal);
  if (refusal !== null) {
    return notice(t("cannot-run-room"), refusal, button("button.primary", () => room.open(), t("try-again")),
      app.library.isOpen ? h("a.button", { href: HOME }, t("home")) : anotherCode("button"));
  }
  if (!phase) return connecting(room.connection);
  const offers = actions(app, phase);
  follow(phase);
  leadRest.follow(`${phase.id} ${app.panel} ${offers.find(({ place }) => place === "lead")?.label}`);
  return running(phase, offers);
}, begin);

function begin() {
  onKey(press);
  app.begin();
}

/** Says whether the key was used. @param {string} key */
function press(key) {
  if (app.panel === "game" && room.phase?.type === "scoreboard" && pressOnResult(app, room.phase, key)) return true;
  const offers = room.phase ? actions(app, room.phase).filter(isKeyed) : [];
  const action = offers.find((action) => action.key === (SAME_KEYS[key] ?? key));
  // Space both reveals and moves on, and a second press this soon is a bounce of the first.
  if (action?.key === " " && performance.now() - app.revealedAt < REST_MS) return true;
  if (action) action.act();
  else if (room.phase && PANEL_KEYS[key]) app.show(PANEL_KEYS[key]);
  else return false;
  return true;
}

/**
 * Whether its key works on this panel. In the console, another panel's letters mean other things,
 * and in a long list Space is for scrolling.
 * @param {Action} action
 */
function isKeyed({ key }) {
  return key === " " ? app.panel === "game" : KEYED_PANELS.includes(app.panel);
}

/** @param {string | null} fault @returns {View} */
function askForKey(fault) {
  const body = card(null, "key",
    codeKeys(code),
    h("form", { onsubmit: submitted((value) => app.signIn(value("key"))) },
      field(t("host-key"), { name: "key", type: "password", dir: "ltr", required: "" }, fault),
      h("button.button.primary", t("run-the-room"), icon("next"))),
    h("p.soft", t("where-key-is")));
  return { id: "key", title: t("host-key"), body, news: [fault] };
}

/** Drops what the room's moving on has made stale, and asks for what the panel needs. @param {Phase} phase */
function follow(phase) {
  const [moved, isUp] = [phase.id !== lastPhase, room.connection.state === "up"];
  if (app.panel === "fix" && isUp && (moved || !wasUp)) room.connection.send({ type: "history" });
  const fixed = picked(app);
  const listed = isUp && fixed && isTyped(fixed) ? fixed.round : 0;
  if (listed && listed !== lastListed) room.connection.send({ type: "list_responses", round: listed });
  [lastPhase, wasUp, lastListed] = [phase.id, isUp, listed];
  if (!moved || phase.work) return;
  room.note = null;
  if (app.confirm?.phase) app.confirm = null;
  if (phase.type === "finished" || app.panel === (phase.type === "lobby" ? "fix" : "packs")) app.panel = "game";
}

/** @param {Phase} phase @param {Action[]} offers @returns {View} */
function running(phase, offers) {
  const player = app.panel === "student" && room.class.find(({ seat }) => seat === app.subject);
  if (app.panel === "student" && !player) app.show("class");
  const panels = {
    game: () => (phase.work ? grid(app, phase, phase.work) : game(app, phase)),
    due: () => (phase.work ? dueTime(app, phase.work) : []),
    class: () => classList(app, phase),
    student: () => (player ? student(app, phase, player) : []),
    fix: () => fix(app),
    options: () => options(app),
    more: () => menu(app, offers),
    join: () => howToJoin(app),
    key: () => hostKey(app),
    packs: () => packs(app),
  };
  const id = app.panel === "game" ? phase.id : `${app.panel} ${app.subject}`;
  const controls = OWN_CONTROLS[app.panel]?.(app) ?? offers.filter(({ place }) => place === "lead" || place === "dock").map(control);
  const { flagged } = room.headcount;
  const waiting = flagged ? t("names-waiting", { count: flagged }) : null;
  const body = [
    backdrop(),
    h("header.top", heading(phase), corner(room), app.library.isOpen && h("a.link.home", { href: HOME }, t("home")), h("nav.tabs", tab("game", phase.work ? t("tab-grid") : t("tab-game")), !phase.work && tab("class", t("tab-class")), tab("more", t("tab-more")))),
    h("main", { key: id, class: app.panel === "game" && !phase.work ? phase.type : `panel-${app.panel}` }, panels[app.panel]()),
    h("footer.dock",
      banner(room.connection),
      request(app),
      h("div",
        phase.type === "question" && timer(phase, phase.clock),
        h("p.status", { class: room.hint ? "bad" : room.note && "good" }, room.hint ?? room.note ?? status(phase)),
        waiting && TABS[app.panel] !== "class" && button("pill.is-wary.waiting", () => showFlagged(app), waiting),
        h("div.controls", controls))),
    dialog(app.confirm && asking(app.confirm), () => (app.confirm = null)),
    phase.has_rich && rich()?.layer(phase, room.connection),
  ];
  const title = t("teacher-title", { progress: progress(phase) });
  return { id, title, body, clock: phase.clock, news: [...spoken(phase), room.hint, room.note, waiting, whoAsks(app), phase.type === "scoreboard" && spokenOffer(app, phase)] };
}

/** @param {Phase} phase */
function status(phase) {
  if (phase.work) return howFar(room.grid);
  if (phase.type === "question") {
    const { words } = turnout(room.headcount, phase.round);
    if (phase.held) return dotted(t("voting-over-label"), words);
    return lull(phase) ?? dotted(words, phase.change_answers && t("answers-can-change"));
  }
  return (phase.type === "scoreboard" && outlook(phase, phase.clock)) || present(room.headcount);
}

/** @param {Panel} panel @param {string} label */
function tab(panel, label) {
  const current = panel === (TABS[app.panel] ?? "more");
  const onclick = redrawing(() => app.show(panel));
  return h("button", { type: "button", "aria-current": current, onclick }, label);
}

/** @param {Action} action */
function control(action) {
  const isLead = action.place === "lead";
  const onclick = redrawing(() => (leadRest.isOver || !isLead) && action.act());
  // The lead is one element throughout, so the focus stays on it for a whole game.
  const props = { key: isLead || action.key, type: "button", class: isLead && "primary", onclick, onkeydown: ignoreHeldEnter };
  return h("button.button", { ...props, "aria-disabled": isLead && !leadRest.isOver }, action.icon && icon(action.icon), action.label, isKeyed(action) && keyCap(action));
}

/** @param {Confirm} confirm */
function asking({ question, answers }) {
  const choose = (/** @type {() => void} */ then) => () => {
    app.confirm = null;
    then();
  };
  return [question, h("div.answers",
    button("button", choose(() => {}), t("go-back")),
    answers.map(([label, then], at) => button(at ? "button" : "button.primary", choose(then), label)))];
}
