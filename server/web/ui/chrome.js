// What surrounds every screen: the name, banners, notices, forms and dialogs.

/** @import { Child } from "../lib/dom.js" */
/** @import { Connection } from "../lib/connection.js" */
/** @import { Phase } from "../lib/phase.js" */
/** @import { View } from "../lib/page.js" */
import { root } from "../lib/address.js";
import { chooseLanguage } from "../lib/choose-language.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/language.js";
import { redraw, redrawing } from "../lib/page.js";
import { progress } from "../lib/words.js";
import { hue, icon, shapes } from "./icon.js";
import { isolated } from "./text.js";

/** After this many tries, a lost connection is more than a blip. */
const MANY_TRIES = 5;

export const backdrop = () => shapes("div.backdrop", 6);

export const brand = () => h("span.brand", { dir: "ltr" }, shapes("span.logo", 4), "quizcast");

/** The quiz and how far it has got. @param {Phase} phase @param {number} [share] */
export function heading(phase, share = "number" in phase ? phase.number / phase.of : Number(phase.type === "finished")) {
  return h("div.heading", { vars: { share } },
    shapes("span.logo", 4),
    h("p", h("strong", isolated(phase.title)), h("span", progress(phase))));
}

/** A room's code, each digit on a key of its own. @param {string} code */
export function codeKeys(code) {
  const digits = [...code].map((digit, i) => h("span", { class: hue(i), vars: { i } }, digit));
  return h("p.code-keys", { role: "img", "aria-label": t("spoken-code", { digits: [...code].join(" ") }), dir: "ltr" }, digits);
}

/** @param {string} spec @param {() => void} act @param {...Child} label */
export function button(spec, act, ...label) {
  return h(`button.${spec}`, { type: "button", onclick: redrawing(() => act()) }, ...label);
}

/** @param {string} spec */
export const anotherCode = (spec) => h(`a.${spec}`, { href: root.href }, t("another-code"));

/** What is wrong with the connection or the server. @param {Connection} connection */
export function banner({ state, failures, trouble }) {
  const words = {
    idle: null,
    up: trouble,
    calling: failures > 1 && t("cannot-reach"),
    down: failures > 0 && t("connection-lost"),
    gone: t("room-closed"),
  }[state];
  const advice = state === "gone" ? anotherCode("link")
    : failures >= MANY_TRIES && t("check-wifi");
  return h("div.banner", { role: "alert" }, words && h("p", h("strong", words), " ", advice));
}

/** Each language is offered under its own name. @param {string} label @param {string} now @param {(tag: string) => unknown} pick */
export function languageMenu(label, now, pick) {
  const offered = /** @type {HTMLOptionElement[]} */ ([...document.querySelectorAll("#languages option")]);
  const onchange = (/** @type {Event} */ { target }) => pick(/** @type {HTMLSelectElement} */ (target).value);
  const sync = (/** @type {HTMLSelectElement} */ select) => select === document.activeElement || (select.value = now);
  return h("select", { "aria-label": label, onchange, sync }, offered.map(({ value, text }) => h("option", { value, lang: value }, text)));
}

/** The page's language, beside a globe that can be found without reading. */
export const languageSwitch = () =>
  h("label.language", icon("globe"), languageMenu(t("language"), language, (tag) => chooseLanguage(tag).then(redraw)));

/** A screen that is one card under the name. @param {Connection | null} connection @param {string} id @param {...Child} content */
export function card(connection, id, ...content) {
  return [backdrop(), connection && banner(connection), h("main.alone", { key: id }, brand(), h("div.card", ...content), languageSwitch())];
}

/** What went wrong, and the ways forward. @param {string} title @param {string} words @param {...Child} ways @returns {View} */
export function notice(title, words, ...ways) {
  const body = card(null, "notice", h("span.emblem", icon("alert")), h("h1", title), h("p.soft", words), ...ways);
  return { id: title, title, body, news: [words] };
}

/** @param {Connection} connection @returns {View} */
export function connecting(connection) {
  const body = card(connection, "connecting", shapes("div.parade", 4), h("h1", t("connecting")), anotherCode("link"));
  return { id: "connecting", title: t("connecting-title"), body };
}

/** A form's one field, and why it was refused. @param {string} label @param {object} props @param {string | null} fault */
export function field(label, props, fault) {
  const input = { id: "field", "data-first": "", spellcheck: false, autocomplete: "off", autocorrect: "off" };
  return [
    h("h1", h("label", { for: "field" }, label)),
    h("input.field", { ...input, "aria-invalid": !!fault, "aria-describedby": "fault", ...props }),
    h("p.fault", { id: "fault", role: "alert" }, fault),
  ];
}

/** Open while it has content. @param {Child[] | null} content Its heading comes first. @param {() => void} dismiss */
export function dialog(content, dismiss) {
  const sync = (/** @type {HTMLDialogElement} */ element) => {
    if (content && !element.open) {
      element.showModal();
      // The browser scrolls to the first control, which in a long dialog is past what is to be read.
      const title = element.scrollHeight > element.clientHeight && element.querySelector("h2");
      if (title) Object.assign(title, { tabIndex: -1 }).focus();
      element.scrollTop = 0;
    }
    if (!content && element.open) element.close();
  };
  const [title, ...rest] = content ?? [];
  return h("dialog.card", { sync, oncancel: redrawing(dismiss), "aria-labelledby": "asking" },
    content && h("h2", { id: "asking" }, title), ...rest);
}
