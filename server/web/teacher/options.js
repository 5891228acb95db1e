// The settings that can change in a game: teams, when the answer is shown, and whether answers can change.

/** @import { Desk } from "./desk.js" */
import { h, submitted } from "../lib/dom.js";
import { button } from "../ui/chrome.js";
import { chosenOptions, optionFields } from "../options/fields.js";

/** @param {Desk} desk */
export function options(desk) {
  const { room } = desk;
  const onsubmit = submitted((value) => desk.onStage({ type: "configure", ...chosenOptions(value) }, "Options saved."));
  return [
    h("h1", "Options"),
    room.settings && h("form.card.stack", { id: "options", onsubmit }, optionFields(room.settings, { fromRoster: room.hasRosterTeams, inGame: true })),
  ];
}

/** @param {Desk} desk */
export const optionActions = (desk) =>
  [button("button", () => desk.show("more"), "Back"), h("button.button.primary", { form: "options" }, "Save")];
