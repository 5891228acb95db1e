// A field for one of a question's texts, with its pictures under it.

/** @import { Editable } from "../question.js" */
/** @import { Edits } from "./edits.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { redraw } from "../../lib/page.js";
import { addressOf } from "../../rich/downloads.js";
import { ask } from "../../staff/api.js";
import { inTurn } from "../data.js";
import { bound, fileButton, withinLimit } from "../fields.js";
import { sign, tool } from "../parts.js";

/** @typedef {{ name: string, label: string, read: (question: Editable) => string, write: (question: Editable, text: string) => Partial<Editable> }} Slot Where a text is in a question. */

const LAST_PICTURE = /\n?!\[([^[\]]*)\]\(([\da-f]{64})\)$/;
const MEGABYTES = 40;

/** @type {WeakMap<Element, (file: File) => void>} What each field does with a picture. */
const takers = new WeakMap();

/** Its words, and the pictures that follow them. One among the words stays there, as it is typed. @param {string} text */
function split(text) {
  const pictures = [];
  for (let found; (found = LAST_PICTURE.exec(text)); text = text.slice(0, found.index)) pictures.unshift({ alt: found[1], hash: found[2] });
  return { words: text, pictures };
}

/** @param {ReturnType<typeof split>} parts */
const joined = ({ words, pictures }) => words + pictures.map(({ alt, hash }) => `\n![${alt}](${hash})`).join("");

/** Gives a picture to the field that it was dropped on, or else to the prompt. @param {File} file @param {Element} at */
export function dropPicture(file, at) {
  const field = at.closest(".text") ?? document.querySelector(".text");
  if (field) takers.get(field)?.(file);
}

/** The props that let a field be asked to take the focus. @param {Edits} edits @param {string} name @param {ReturnType<typeof bound>} props */
export function focusable(edits, name, { oninput, sync }) {
  const follow = (/** @type {HTMLInputElement} */ field) => {
    sync(field);
    if (edits.focus !== name) return;
    edits.focus = null;
    queueMicrotask(() => field.focus());
  };
  return { oninput, sync: follow, "data-field": name, dir: "auto" };
}

/** @param {Edits} edits @param {Slot} slot @param {object} [props] */
export function textField(edits, { name, label, read, write }, props = {}) {
  const { question, question: { id } } = edits;
  const { words, pictures } = split(read(question));
  const set = (/** @type {Partial<ReturnType<typeof split>>} */ part, field = "") => edits.edit(write(question, joined({ words, pictures, ...part })), field);
  const add = (/** @type {File} */ file) => inTurn(async () => {
    const { hash } = await ask("POST", `quizzes/${edits.quiz.id}/pictures`, withinLimit(file, MEGABYTES));
    // The teacher may have typed more, or moved on, while it was on its way.
    const now = edits.content.questions.find((one) => one.id === id);
    if (now) edits.edit(write(now, `${read(now)}\n![](${hash})`), "", id);
  });
  const onpaste = (/** @type {ClipboardEvent} */ event) => {
    // What is copied from a document comes with a picture of itself.
    const file = !event.clipboardData?.getData("text/plain").trim() && event.clipboardData?.files[0];
    if (!file) return;
    event.preventDefault();
    add(file);
    redraw();
  };
  const picture = (/** @type {{ alt: string, hash: string }} */ { alt, hash }, /** @type {number} */ at) => {
    const describe = (/** @type {string} */ text) => set({ pictures: pictures.map((one, place) => (place === at ? { hash, alt: text.replace(/[[\]]/g, "") } : one)) }, `${name} alt`);
    return h("div.attached", h("img", { src: addressOf(hash), alt }),
      h("input.field", { placeholder: t("describe-picture"), "aria-label": t("describe-picture"), dir: "auto", ...bound(alt, describe) }),
      tool("bin", t("remove-picture"), () => set({ pictures: pictures.filter((_, place) => place !== at) })));
  };
  const rows = Math.min(12, words.split("\n").length);
  return h("div.text", { key: name, sync: (/** @type {Element} */ field) => takers.set(field, add) },
    h("textarea.field", { rows, "aria-label": label, placeholder: label, onpaste, ...focusable(edits, name, bound(words, (words) => set({ words }, name))), ...props }),
    fileButton("tool", add, { accept: "image/*", tabindex: name === "prompt" ? null : -1 }, sign("picture"), h("span.unseen", t("add-picture", { field: label }))),
    pictures.map(picture));
}
