// The projector's own buttons.

/** @import { Phase } from "../lib/phase.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { isFullBoard, toggleFullBoard } from "../room/leaders.js";
import { button } from "../ui/chrome.js";
import { icon, svg } from "../ui/icon.js";
import { isAudible, toggleSound } from "./speaker.js";

/** This page's drawings are not among the icons, so that no student downloads them. */
const SPEAKER = "M3 9v6h4l5 4V5L7 9z";

/** @param {Phase} phase */
export function controls(phase) {
  const sound = isAudible() ? t("sound-mute") : t("sound-unmute");
  const board = { type: "button", key: "board", "aria-pressed": isFullBoard, title: t("full-board"), onclick: toggleFullBoard };
  return h("div.controls",
    !phase.work && "top" in phase && h("button.round", board, svg("svg.icon", "M4 6h16M4 12h12M4 18h8"), h("span.unseen", t("full-board"))),
    !phase.work && button("round.sound", toggleSound, svg("svg.icon", SPEAKER + (isAudible() ? "M16 9q2 3 0 6m3-9q4 6 0 12" : "m13 .5 5 5m0-5-5 5")), h("span.unseen", sound)),
    document.fullscreenEnabled && button("round", fullScreen, icon("expand"), h("span.unseen", t("full-screen"))));
}

function fullScreen() {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}
