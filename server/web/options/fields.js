// The fields for a game's settings, on both of a teacher's pages.

/** @import { Settings } from "../protocol.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";

const USUAL_TEAMS = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20, 30, 50, 100, 200];

/** @typedef {Pick<Settings, "teams" | "reveal" | "change_answers">} Options */

/** @param {Options} options @param {{ fromRoster: boolean, inGame?: boolean }} where Whether a roster gives the teams, and a game is on. */
export function optionFields({ teams, reveal, change_answers }, { fromRoster, inGame }) {
  const counts = [...new Set([...USUAL_TEAMS, teams])].sort((a, b) => a - b);
  const dealt = Object.fromEntries(counts.map((many) => [many, many ? t("teams-count", { count: many }) : t("teams-none")]));
  return [
    select(t("teams"), "teams", teams, fromRoster ? { 0: t("teams-from-roster") } : dealt,
      inGame && !fromRoster ? t("teams-help-in-game") : t("teams-help")),
    select(t("option-reveal"), "reveal", reveal, { auto: t("reveal-at-close"), manual: t("when-i-say") },
      t("reveal-help")),
    select(t("option-answers"), "changes", change_answers, { false: t("answers-stand"), true: t("answers-changeable") },
      inGame ? t("answers-help-in-game") : t("answers-help")),
  ];
}

/** What a form's `optionFields` hold. @param {(name: string) => string} value @returns {Options} */
export function chosenOptions(value) {
  const reveal = value("reveal") === "manual" ? "manual" : "auto";
  return { teams: Number(value("teams")), reveal, change_answers: value("changes") === "true" };
}

/** @type {Settings} */
export const USUAL = {
  seconds: null, strikes: 3, scoring: "points", names: "letters", board: 10, auto: null,
  teams: 0, reveal: "auto", change_answers: false, comments: "kind", partial: true,
};

/** All the settings of a game that is about to begin. @param {Settings} now @param {boolean} fromRoster */
export function settingsFields(now, fromRoster) {
  return [
    h("div.options.timing",
      amount(t("setting-seconds"), { name: "seconds", value: now.seconds, placeholder: t("as-written") }),
      amount(t("setting-strikes"), { name: "strikes", value: now.strikes, required: "" }),
      amount(t("setting-board"), { name: "board", value: now.board, required: "" }),
      amount(t("setting-auto"), { name: "auto", value: now.auto || null, placeholder: t("when-i-say") })),
    h("p.soft", t("strikes-mean"), " ", t("zero-turns-off")),
    h("div.switches", box("speed", now.scoring === "speed", t("setting-speed")), box("names", now.names === "any", t("setting-names"))),
    h("div.together", optionFields(now, { fromRoster }),
      select(t("option-partial"), "partial", now.partial, { true: t("partial-on"), false: t("partial-off") }, t("partial-help"))),
  ];
}

/** What a form's `settingsFields` hold. @param {(name: string) => string} value @returns {Settings} */
export function chosenSettings(value) {
  return {
    ...USUAL,
    seconds: value("seconds") === "" ? null : Number(value("seconds")),
    strikes: Number(value("strikes")),
    board: Number(value("board")),
    // No wait at all would skip every answer.
    auto: Number(value("auto")) || null,
    scoring: value("speed") ? "speed" : "points",
    names: value("names") ? "any" : "letters",
    partial: value("partial") === "true",
    ...chosenOptions(value),
  };
}

/** Sets a box without undoing what the teacher has since done to it. @param {boolean} on */
export const tickAtFirst = (on) => (/** @type {HTMLInputElement} */ input) => (input.defaultChecked = on);

/** @param {string} name @param {boolean} on @param {string} label */
const box = (name, on, label) => h("label.switch", h("input", { type: "checkbox", name, sync: tickAtFirst(on) }), label);

/** @param {string} label @param {{ name: string } & Record<string, unknown>} props */
export const amount = (label, props) => h("label", { key: props.name }, label, h("input.field", { type: "number", min: 0, max: 86400, ...props }));

/** @param {string} label @param {string} name @param {unknown} now @param {Record<string, string>} choices @param {string} help */
function select(label, name, now, choices, help) {
  const option = (/** @type {string} */ value) => h("option", { key: value, value, selected: value === `${now}` ? "" : null }, choices[value]);
  return h("div.option",
    h("label", { for: name }, label),
    h("select.field", { id: name, name, "aria-describedby": `${name}-help` }, Object.keys(choices).map(option)),
    h("p.soft", { id: `${name}-help` }, help));
}
