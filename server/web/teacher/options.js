// The settings that can change in a game: teams, when the answer is shown, and whether answers can change.

/** @import { Settings } from "../protocol.js" */
/** @import { Desk } from "./desk.js" */
/** @import { TeachersRoom } from "./room.js" */
import { h, submitted } from "../lib/dom.js";
import { button } from "../ui/chrome.js";

const USUAL_TEAMS = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20, 30, 50, 100, 200];

/** @param {Desk} desk */
export function options(desk) {
  const { room } = desk;
  const onsubmit = submitted((value) => desk.onStage({ type: "configure", ...chosenOptions(value) }, "Settings saved."));
  return [
    h("h1", "Options"),
    room.settings && h("form.card.stack", { id: "options", onsubmit }, optionFields(room, room.settings)),
  ];
}

/** @param {Desk} desk */
export const optionActions = (desk) =>
  [button("button", () => desk.show("more"), "Back"), h("button.button.primary", { form: "options" }, "Save")];

/** @param {TeachersRoom} room @param {Settings} settings */
export function optionFields(room, { teams, reveal, change_answers }) {
  const fromRoster = teams === 0 && room.class.some((player) => player.team);
  const counts = [...new Set([...USUAL_TEAMS, teams])].sort((a, b) => a - b);
  const dealt = Object.fromEntries(counts.map((many) => [many, many ? `${many} teams` : "None dealt"]));
  return [
    select("Teams", "teams", teams, fromRoster ? { 0: "As on the roster" } : dealt,
      `A team scores its members' mean.${fromRoster ? "" : " A change deals everyone afresh."}`),
    select("Reveal", "reveal", reveal, { auto: "As the round closes", manual: "When I say" },
      "If you hold the answer back, the class can talk and vote again."),
    select("Answers", "changes", change_answers, { false: "The first stands", true: "Can be changed" },
      "If they can be changed, a round runs its full time. It applies from the next question."),
  ];
}

/** What a form's `optionFields` hold. @param {(name: string) => string} value @returns {Pick<Settings, "teams" | "reveal" | "change_answers">} */
export function chosenOptions(value) {
  const reveal = value("reveal") === "manual" ? "manual" : "auto";
  return { teams: Number(value("teams")), reveal, change_answers: value("changes") === "true" };
}

/** @param {string} label @param {string} name @param {unknown} now @param {Record<string, string>} choices @param {string} help */
function select(label, name, now, choices, help) {
  const option = (/** @type {string} */ value) => h("option", { key: value, value, selected: value === `${now}` ? "" : null }, choices[value]);
  return h("div.option",
    h("label", { for: name }, label),
    h("select.field", { id: name, name, "aria-describedby": `${name}-help` }, Object.keys(choices).map(option)),
    h("p.soft", { id: `${name}-help` }, help));
}
