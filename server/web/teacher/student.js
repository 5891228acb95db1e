// One student's card: what is known of them, and what the teacher can do for them.

/** @import { ClassRow, ExtraTime } from "../protocol.js" */
/** @import { Phase } from "../lib/phase.js" */
/** @import { TeacherApp } from "./app.js" */
/** @import { TeachersRoom } from "./room.js" */
import { h, submitted } from "../lib/dom.js";
import { t, teamName } from "../lib/language.js";
import { dotted } from "../lib/words.js";
import { USUAL_FACTORS, factorName } from "../options/extra-time.js";
import { strikes } from "../ui/board.js";
import { button } from "../ui/chrome.js";
import { isolated } from "../ui/text.js";
import { LINK, back, withLink } from "./parts.js";
import { askToRemove } from "./removal.js";

/** "3 min ago". @param {ClassRow} player @param {TeachersRoom} room */
export function joined({ joined_ago_ms }, { classHeard }) {
  if (joined_ago_ms === null) return t("when-earlier");
  const seconds = (joined_ago_ms + performance.now() - classHeard) / 1000;
  if (seconds < 120) return t("when-seconds", { count: Math.floor(seconds) });
  if (seconds < 7200) return t("when-minutes", { count: Math.floor(seconds / 60) });
  return t("when-hours", { count: Math.floor(seconds / 3600) });
}

/** @param {TeacherApp} app @param {Phase} phase @param {ClassRow} player */
export function student(app, phase, player) {
  const { room } = app;
  const { seat } = player;
  const when = joined(player, room);
  const facts = [
    player.id && t("student-id", { id: player.id }),
    player.team && teamName(player.team),
    player.late ? t("student-joined-late", { when }) : t("student-joined", { when }),
    phase.type !== "lobby" && !phase.work && t("student-tally", { points: player.score, right: player.correct, missed: player.missed }),
  ];
  const rename = submitted((value) => room.tell({ type: "rename", seat, name: value("name") }, t("renamed")));
  return [
    back(t("all-students"), () => app.show("class")),
    h("div.headline", h("h1", isolated(player.name)), strikes(player, phase.strike_limit)),
    h("p.soft", dotted(...facts)),
    player.flagged && h("div.card.stack.flagged",
      h("p", t("name-may-be-rude", { shown: t("player-numbered", { number: seat }) })),
      button("button", () => room.tell({ type: "allow_name", seat }, t("name-allowed", { name: player.name })), t("allow-name"))),
    room.seatCode && room.seatCode.seat === seat && seatCode(room, room.seatCode.code),
    h("div.card.stack",
      inline(rename, t("new-name"), { name: "name", dir: "auto", autocomplete: "off" }, t("rename")),
      extraTime(room, player)),
    h("ul.card.menu", studentActions(app, phase, player).map((action) => action && item(...action))),
  ];
}

/** @param {string} label @param {(() => void) | null} act With none it is greyed, so that the rest stay where they are. */
const item = (label, act) => h("li", { key: label }, act ? button("item", act, label) : h("button.item", { disabled: "" }, label));

/** @param {TeacherApp} app @param {Phase} phase @param {ClassRow} player @returns {(false | [string, (() => void) | null])[]} */
function studentActions(app, phase, player) {
  const { room } = app;
  const { seat, name } = player;
  const later = room.class.filter((other) => other.seat > seat).map((other) => other.seat);
  // A revival waits for an open round to close.
  const revived = phase.type === "question" ? t("student-revived-later", { name }) : t("student-revived", { name });
  const revive = () => room.tell({ type: "revive", seat }, revived);
  return [
    phase.strike_limit > 0 && [player.out ? t("revive-student") : t("clear-strikes"), player.strikes > 0 && room.allows("revive") ? revive : null],
    [t("hand-over"), () => room.tell({ type: "hand_over", seat })],
    room.headcount.roster
      ? [t("remove-and-free"), () => askToRemove(app, t("ask-remove-and-free", { name }), [seat])]
      : [t("remove-from-room"), () => askToRemove(app, t("ask-remove-named", { name }), [seat])],
    later.length > 0 && [t("remove-later"), () => askToRemove(app,
      t("ask-remove-later", { name, when: joined(player, room), players: later.length }),
      later, () => room.tell({ type: "remove_after", seat }))],
  ];
}

/** @param {TeachersRoom} room @param {ClassRow} player */
function extraTime(room, { seat, extra_time: now = 1 }) {
  const give = (/** @type {ExtraTime} */ factor) =>
    room.tell({ type: "extra_time", seat, factor }, t("extra-time-given", { factor: factorName(factor) }));
  const chips = [...new Set([...USUAL_FACTORS, now])].map((factor) =>
    h("button", { key: factor, type: "button", "aria-pressed": factor === now, onclick: () => give(factor) }, factorName(factor)));
  const other = { name: "factor", type: "number", min: 1, max: 10, step: 0.01, placeholder: t("factor-range") };
  return [
    h("div.option", h("b", { id: "extra" }, t("extra-time")), h("div.filters", { role: "group", "aria-labelledby": "extra" }, chips),
      h("p.soft", t("extra-time-is-private"))),
    inline(submitted((value) => give(Number(value("factor")))), t("another-factor"), other, t("set-factor")),
  ];
}

/** A form of one field. @param {unknown} onsubmit @param {string} label @param {object} props @param {string} verb */
function inline(onsubmit, label, props, verb) {
  return h("form.inline", { key: verb, onsubmit },
    h("label.option", label, h("input.field", { required: "", ...props })), h("button.button", verb));
}

/** @param {TeachersRoom} room @param {string} code */
function seatCode(room, code) {
  // The button that asked for it may be a screen further down.
  const sync = (/** @type {HTMLElement} */ card) => {
    if (card.hasAttribute("tabindex")) return;
    card.tabIndex = -1;
    card.focus();
  };
  return h("section.card.secret", { key: code, sync, "aria-label": t("seat-code") },
    h("p", withLink(t("seat-code-how", { link: LINK }), room.links[0])),
    h("code.seat-code", { dir: "ltr" }, code),
    h("p.soft", t("seat-code-works-once")));
}
