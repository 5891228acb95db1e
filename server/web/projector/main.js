// The projector's page. It needs no key, and shows only what the whole room may see.

/** @import { Phase } from "../lib/phase.js" */
import { h } from "../lib/dom.js";
import { PROTOCOL } from "../lib/connection.js";
import { KINDS } from "../lib/kinds.js";
import { say, t } from "../lib/language.js";
import { start } from "../lib/page.js";
import { progress } from "../lib/words.js";
import { arrivals, corner, invite, present } from "../room/invite.js";
import { Room } from "../room/room.js";
import { spoken } from "../room/spoken.js";
import { anotherCode, backdrop, banner, button, connecting, heading, languageSwitch, notice } from "../ui/chrome.js";
import { rich } from "../ui/text.js";
import { due } from "../work/words.js";
import { controls } from "./controls.js";
import { finished } from "./finished.js";
import { question } from "./question.js";
import { scoreboard } from "./scoreboard.js";
import { accompany } from "./sound.js";

const PATIENCE_MS = 4000;

const room = new Room(() => ({ type: "watch", protocol: PROTOCOL, key: location.hash.slice(1), kinds: KINDS }), PATIENCE_MS);

void start("projector", () => {
  const { phase, stopped } = room;
  accompany(stopped || room.connection.state === "gone" ? null : phase);
  if (stopped) {
    const again = button("button.primary", () => room.open(), t("try-again"));
    return notice(t("cannot-show-room"), say(stopped.message, stopped.wording), again, anotherCode("button"));
  }
  if (!phase) return connecting(room.connection);
  const body = [
    backdrop(),
    h("header.top", heading(phase), corner(room), languageSwitch(), controls(phase)),
    banner(room.connection),
    h(`main.${phase.work ? "lobby" : phase.type}`, { key: phase.id }, screen(phase)),
    phase.has_rich && rich()?.layer(phase, room.connection),
  ];
  return { id: phase.id, title: t("projector-title", { progress: progress(phase) }), body, clock: phase.clock, news: spoken(phase) };
}, () => room.open());

/** @param {Phase} phase */
function screen(phase) {
  if (phase.work) return [invite(room), h("section.arrivals", h("h2", due(phase.work) || present(room.headcount)))];
  switch (phase.type) {
    case "lobby": return [invite(room), arrivals(room)];
    case "question": return question(phase, room.headcount);
    case "scoreboard": return scoreboard(phase, phase.clock);
    case "finished": return finished(phase);
  }
}
