// One Chromium for every test, and the steps that the tests share.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import jsQR from "jsqr";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { catalogue, hasCatalogue } from "./catalogue.js";
import { Host, PATIENCE_MS } from "./host.js";

export const PHONE = { width: 360, height: 640 };
export const LAPTOP = { width: 1366, height: 768 };
export const HALL = { width: 1920, height: 1080 };

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);

export const launch = (options) => chromium.launch({
  ...options,
  executablePath: process.env.CHROMIUM ?? onPath,
  args: [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--no-proxy-server",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    // Unlike localhost, this name is no secure context, just as a LAN address is none. No other name resolves.
    "--host-resolver-rules=MAP quiz.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
});

export const browser = await launch();

export const address = ({ port }, path) => `http://quiz.test:${port}/${path}`;

export async function hosted(t, flags = "--seconds 0", quiz = undefined, file = undefined) {
  const host = await Host.start(flags, quiz, file);
  t.after(() => host.stop());
  return host;
}

/** A device of its own. The test fails if a page on it throws, breaks its policy or asks another host for anything. */
export async function device(t, { fullBoard = true, ...options } = {}, within = browser) {
  const context = await within.newContext({ viewport: PHONE, reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  // Scripts, styles and languages can come straight from the source, so that a change to them shows without a build.
  if (process.env.FROM_SOURCE) {
    const source = (url) => new URL(url.replace(/.*\/assets\/\w+\//, "../../../server/web/"), import.meta.url);
    await context.route("**/assets/**", (route) => route.fulfill({ path: fileURLToPath(source(route.request().url())) }));
    await context.route("**/assets/**/*.woff2", (route) => route.continue());
    // A page's one style sheet is named for the folders that it is made of.
    await context.route("**/assets/*/*.css", (route) => {
      const folders = route.request().url().split("/").at(-1).replace(".css", "").split("+").map((name) => source(`/assets/any/${name}/`));
      const sheets = folders.flatMap((folder) => readdirSync(folder).filter((file) => file.endsWith(".css")).sort().map((file) => new URL(file, folder)));
      return route.fulfill({ contentType: "text/css", body: sheets.map((sheet) => readFileSync(sheet, "utf8")).join("") });
    });
    await context.route("**/assets/*/languages/**", (route) => {
      const tag = route.request().url().split("/").at(-2);
      return hasCatalogue(tag) ? route.fulfill({ body: catalogue(tag) }) : route.continue();
    });
  }
  // Most tests play with two or three, and read every row of a shared screen. life.js turns this off.
  if (fullBoard) await context.addInitScript(() => /\/(projector|teacher)$/.test(location.pathname) && localStorage.setItem("quizcast full board", "true"));
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => /Content.Security.Policy|Trusted/i.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => /^(quiz\.test|127\.0\.0\.1)$/.test(new URL(request.url()).hostname) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

export async function open(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export async function enter(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

/** A student who has got in. */
export async function student(t, host, name, context = undefined) {
  const page = await open(context ?? (await device(t)), address(host, host.code));
  await enter(page, name);
  await page.locator(".you").waitFor();
  return page;
}

export async function projector(t, host, options = {}) {
  return open(await device(t, { viewport: LAPTOP, ...options }), address(host, `${host.code}/projector`));
}

export async function teacher(t, host, options = {}) {
  return open(await device(t, options), address(host, `${host.code}/teacher#${host.host_key}`));
}

/** Waits until the page shows these words. */
export const sees = (page, words) => page.locator("#app").getByText(words).first().waitFor();

/** Waits until a screen reader has been told these words. */
export const hears = (page, words) => page.getByRole("log").getByText(words).first().waitFor();

export const press = (page, name) => page.getByRole("button", { name }).last().click();

/** Starts the game, once the teacher's page has heard of a player and so will not ask first. */
export const begin = (page) => sees(page, /^[1-9]\d* (players?|of \d+ here)$/).then(() => press(page, "Start"));

/** Says yes to what the teacher's page asks first. */
export const agree = (page, name) => page.getByRole("dialog").getByRole("button", { name }).click();

/** Stops a page's installed clock where it is, and gives its time of day. */
export async function stopClock(page) {
  const [{ clock }, now] = [page.context(), await page.evaluate(() => Date.now())];
  // A clock cannot be paused in its past, so the time of day is held until it has been.
  await clock.setFixedTime(now);
  await clock.pauseAt(now);
  await clock.setSystemTime(now);
  return now;
}

/** Gives a function that says how many bytes the page has been sent since, with headers and the room's messages. */
export async function meter(page) {
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  let bytes = 0;
  network.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  network.on("Network.webSocketFrameReceived", ({ response }) => (bytes += Buffer.byteLength(response.payloadData)));
  return () => bytes;
}

/** Saves a picture of the page, if `SCREENSHOTS` names a folder. */
export async function photograph(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
}

/** What a camera reads from the page's QR code. */
export async function scan(page) {
  const { data, width, height } = PNG.sync.read(await page.locator(".qr").screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** Checks the screen, light and dark, against axe-core's rules for WCAG 2.2 AA and its best practices. */
export async function accessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const all = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  for (const [colorScheme, runOnly] of [["dark", ["color-contrast"]], ["light", all]]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly, preload: false }), runOnly);
    assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}, ${colorScheme}: ${node.html}`)), []);
  }
  const spill = await page.evaluate(() => [...document.querySelectorAll("main :is(h1, h2, p, li, button, table)")]
    .filter((element) => element.getBoundingClientRect().right > innerWidth + 1 || element.getBoundingClientRect().left < -1).map((element) => element.outerHTML));
  assert.deepEqual(spill, []);
}
