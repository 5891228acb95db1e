// Steps for tests in any language. They name messages by key, so that correcting a translation breaks none of them.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { address, device, open, press, sees } from "./browser.js";
import { catalogue } from "./catalogue.js";

/** Matches the text, whatever marks of direction are in it. */
function pattern(text) {
  const characters = [...text.replace(/\p{Cf}/gu, "")].map((character) => character.replace(/[$()*+./?[\\\]^{|}]/, "\\$&"));
  return characters.map((character) => character.replace(/\s/, "\\s")).join("[\u061c\u200c-\u200f\u2066-\u2069]*");
}

/** A message as its catalogue has it, worked out with none of the page's code. */
export function message(locale, key, args = {}) {
  const bundle = new FluentBundle(locale);
  bundle.addResource(new FluentResource(catalogue(locale.split("-")[0])));
  return new RegExp(pattern(bundle.formatPattern(bundle.getMessage(key).value, args)));
}

/** A message as this page would say it. */
async function own(page, key, args) {
  await page.locator("body[class]").waitFor();
  return pattern(await page.evaluate(async ([key, args]) => {
    const { t } = await import(new URL("../lib/language.js", document.querySelector("script").src));
    return t(key, args);
  }, [key, args]));
}

/** Waits until the page shows the message, in the language that it is in. */
export const shows = async (page, key, args) => sees(page, new RegExp(await own(page, key, args)));

/** Presses the button that is labelled with the message. */
export const tap = async (page, key, args) => press(page, new RegExp(`^${await own(page, key, args)}$`));

export const speaks = (page, tag) => page.locator(`html[lang=${tag}] body[class]`).waitFor();

/** Picks a language with the page's own switch. */
export async function switchTo(page, tag) {
  await page.locator(".language:has(.icon-globe) select").selectOption(tag);
  await speaks(page, tag);
}

/** Fills the one field of a card, and sends it. */
export async function submit(page, text) {
  await page.locator("#field").fill(text);
  await page.locator("#field").press("Enter");
}

/** A page of the host's, on a device of its own that is set to this locale. */
export const visit = async (t, host, path, locale, options = {}) => open(await device(t, { locale, ...options }), address(host, path));

/** A student who has got in on such a device. */
export async function speaker(t, host, name, locale, options = {}) {
  const page = await visit(t, host, host.code, locale, options);
  await submit(page, name);
  await page.locator(".you").waitFor();
  return page;
}
