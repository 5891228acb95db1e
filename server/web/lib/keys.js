// Single-key shortcuts. They can be turned off, since speech input would set them off by accident.

import { h } from "./dom.js";
import { redraw, redrawing } from "./page.js";
import { thisBrowser } from "./storage.js";

let on = thisBrowser.get("keys") !== false;

/** @param {(key: string, place: string) => boolean} press Gets the key in lower case and its place on the keyboard, and says whether it was used. */
export function onKey(press) {
  addEventListener("keydown", (event) => {
    const within = (/** @type {string} */ what) => event.target instanceof Element && event.target.closest(what);
    if (!on || event.repeat || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (within("input:not([type=checkbox]), select, textarea") || document.querySelector("dialog[open]")) return;
    if ([" ", "Enter"].includes(event.key) && within("a, button, input, summary")) return;
    // A Greek or Arabic layout has no A to F, but its keys are still marked with them.
    const foreign = /^[^ -~]$/u.test(event.key) && event.code.startsWith("Key");
    if (press((foreign ? event.code.slice(3) : event.key).toLowerCase(), event.code)) event.preventDefault();
    redraw();
  });
}

/** @param {string} label */
export function keySwitch(label) {
  const onchange = redrawing(() => thisBrowser.set("keys", (on = !on)));
  return h("label.switch", h("input", { type: "checkbox", checked: on, onchange }), label);
}
