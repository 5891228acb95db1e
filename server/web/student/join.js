// Getting in: the form that asks for a name, and what to do when the room says no.

/** @import { Refusal } from "../protocol.js" */
/** @import { View } from "../lib/page.js" */
/** @import { Player } from "./player.js" */
import { code } from "../lib/address.js";
import { h, submitted } from "../lib/dom.js";
import { say, t } from "../lib/language.js";
import { anotherCode, button, card, codeKeys, field, notice } from "../ui/chrome.js";
import { icon } from "../ui/icon.js";
import { known } from "./seats.js";

/** @param {Player} player @returns {View} */
export function join(player) {
  const name = { name: "name", value: player.name, dir: "auto", maxlength: 400, autocapitalize: "words", enterkeyhint: "go" };
  const { mistake } = player;
  const returns = known().map((seat) =>
    button("button", () => player.sit(seat), t("continue-as", { name: seat.name })));
  const body = card(player.connection, "join",
    codeKeys(code),
    returns,
    h("form", { onsubmit: submitted((value) => player.join(value("name"))) },
      field(player.needsCode ? t("your-code") : returns.length ? t("someone-elses-name") : t("your-name"), name,
        (player.name || !mistake?.needs_code) && mistake ? say(mistake.message, mistake.wording) : null),
      h("button.button.primary", player.seat ? t("joining") : t("join"), icon("next"))),
    mistake?.may_ask && button("button", () => player.join((player.asked = player.name)), t("ask-to-join", { name: player.name })),
    h("p.soft", { role: "status" }, player.seat?.name === player.asked ? t("waiting-to-be-let-in") : !player.needsCode && t("code-or-id")));
  return { id: "join", title: t("your-name"), body };
}

/** @param {Player} player @param {Refusal} refusal @returns {View} */
export function turnedAway(player, { code: cause, message: english, wording }) {
  const message = say(english, wording);
  const again = (/** @type {string} */ label, spec = "button.primary") =>
    button(spec, () => player.sit(player.seat), label);
  switch (cause) {
    case "no_such_room":
      return notice(t("no-room-title", { code }), message, anotherCode("button.primary"), again(t("try-again"), "button"));
    case "replaced":
      return notice(t("playing-elsewhere"), message, again(t("play-here")),
        button("button", () => player.leave(), t("join-as-someone-else")));
    case "removed":
      return notice(t("left-the-room"), message, button("button.primary", () => player.leave(), t("join-again")));
    case "unsupported_protocol":
      return notice(t("out-of-date"), t("reload-to-join"), button("button.primary", () => location.reload(), t("reload")));
    default:
      return notice(cause === "locked" ? t("locked-title") : t("could-not-join"), message,
        again(t("try-again")), button("button", () => (player.stopped = null), t("have-seat-code")), anotherCode("button"));
  }
}
