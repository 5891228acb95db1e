// The front page, which asks for a room's code.

import { root } from "../lib/address.js";
import { h, submitted } from "../lib/dom.js";
import { redraw, start } from "../lib/page.js";
import { card, field } from "../ui/chrome.js";
import { icon } from "../ui/icon.js";

const SIX_DIGITS = "A room code is six digits, like 482913.";

/** The server sends a mistyped link here, marked as lost. */
let fault = location.hash === "#lost" ? `That link leads to no room. ${SIX_DIGITS}` : null;
history.replaceState(null, "", root);

const onsubmit = submitted((value) => {
  const code = value("code").normalize("NFKC").replace(/[\s-]/g, "");
  fault = /^\d{6}$/.test(code) ? null : SIX_DIGITS;
  if (!fault) location.assign(new URL(code, root));
  redraw();
});

start("home", () => ({
  id: "code",
  title: "Join a game",
  body: card(null, "code",
    h("form", { onsubmit },
      field("Room code", { name: "code", inputmode: "numeric", class: "digits" }, fault),
      h("button.button.primary", "Join", icon("next"))),
    h("p.soft", "The six digits are on your teacher's screen.")),
}));
