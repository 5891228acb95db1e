// The fields of the home's forms, and what is kept of a form that has not been sent.

/** @import { Child } from "../lib/dom.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { redraw, redrawing } from "../lib/page.js";
import { thisTab } from "../lib/storage.js";
import { Refused } from "../staff/api.js";
import { isolated } from "../ui/text.js";
import { inTurn } from "./data.js";
import { complain } from "./notices.js";

/** A field's text, without the half characters that cutting a paste short can leave. @param {Event} event */
export const typed = ({ target }) => /** @type {HTMLInputElement} */ (target).value.replace(/\p{Cs}/gu, "");

/** The props of a field that shows `value`. Setting it moves the caret, so it is set only when it differs. @param {string} value @param {(text: string) => void} change */
export function bound(value, change) {
  const oninput = redrawing((event) => change(typed(event)));
  return { oninput, sync: (/** @type {HTMLInputElement} */ field) => field.value === value || (field.value = value) };
}

/** @type {Map<string, { text: string, isRefused?: boolean }>} What has been typed, and is not on the server. */
const unsaved = new Map();

/** The props of a field that is saved on leaving it. A refused text stays, to be put right. @param {string} name @param {string} value @param {(text: string) => Promise<unknown>} save */
export function savedOnChange(name, value, save) {
  const send = () => {
    const sent = unsaved.get(name);
    if (!sent) return;
    inTurn(() => save(sent.text).then(() => unsaved.get(name) === sent && unsaved.delete(name)), (why) => {
      sent.isRefused = true;
      complain(why);
    });
  };
  const { text = value, isRefused = false } = unsaved.get(name) ?? {};
  return { ...bound(text, (text) => unsaved.set(name, { text })), onchange: send, "aria-invalid": isRefused, dir: "auto", autocomplete: "off" };
}

/** @param {string} value @param {string[][]} options Each one's value and words. @param {(value: string) => void} change @param {object} [props] */
export const select = (value, options, change, props = {}) =>
  h("select.field", { ...bound(value, change), ...props }, options.map(([value, words]) => h("option", { key: value, value }, words)));

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change @param {string} [name] Makes it a radio button. */
export function tick(label, checked, change, name) {
  const onchange = redrawing(() => change(!checked));
  return h("label.switch", h("input", { type: name ? "radio" : "checkbox", name, required: name && "", checked, onchange }), isolated(label));
}

/** What opens the chooser of files. @param {string} spec @param {(file: File) => void} then @param {object} props @param {...Child} label */
export function fileButton(spec, then, props, ...label) {
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (file) then(file);
    // So that the same file can be chosen again once it is mended.
    input.value = "";
    redraw();
  };
  return h(`label.${spec}.chooser`, h("input.unseen", { type: "file", onchange, ...props }), ...label);
}

/** A server that refuses a long body hangs up before it can say why. @param {Blob} file @param {number} megabytes */
export function withinLimit(file, megabytes) {
  if (file.size > megabytes * 2 ** 20) throw new Refused(() => t("upload-too-big", { megabytes }), 413);
  return file;
}

/** @type {Map<string, unknown>} Forms that have been changed and not sent. The tab keeps them too, through a reload. */
const forms = new Map();

/** @param {string} name */
export const keptForm = (name) => forms.get(name) ?? thisTab.get(name);

/** @param {string} name @param {unknown} form Null forgets it. */
export function keepForm(name, form) {
  forms.set(name, form);
  thisTab.set(name, form);
  // A form that has been sent stays on show until the next page has come.
  if (form) redraw();
}
