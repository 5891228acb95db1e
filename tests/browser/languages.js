// Each page in its own language: how that is chosen, loaded and remembered.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LAPTOP, address, agree, device, hears, hosted, meter, open, press, sees, teacher } from "./support/browser.js";
import { TAGS } from "./support/catalogue.js";
import { Host } from "./support/host.js";
import { message, speaker, speaks, submit, switchTo, tap, visit } from "./support/languages.js";

const PHRASES = 17;

test("three students in one room each read their own refusals, phrases, notices and comment", async (t) => {
  const host = await hosted(t, "--seconds 0 --comments kind");
  const [desk] = [await host.teacher(), await host.join("Bo")];
  const students = [];
  for (const [locale, name] of [["es-MX", "Lucía"], ["ar-EG", "ليلى"], ["en-GB", "Ada"]]) {
    const page = await visit(t, host, host.code, locale);
    await submit(page, "R2D2");
    await sees(page, message(locale, "name-has-digits"));
    await submit(page, "Bo");
    await sees(page, message(locale, "name-taken", { name: "Bo" }));
    await submit(page, name);
    await sees(page, message(locale, "you-are-in", { name }));
    students.push([page, locale]);
  }
  const everyone = async (step) => {
    for (const [page, locale] of students) await step(page, (key, args) => message(locale, key, args));
  };
  desk.send({ type: "next", round: 0 });
  await everyone((page) => press(page, "Three"));
  await everyone((page, words) => sees(page, words("answer-locked-in", { choice: "A" })));
  desk.send({ type: "close", round: 1 });
  await everyone(async (page, words) => {
    await sees(page, words("strike-count", { strikes: 1, limit: 3 }));
    const phrase = await page.locator(".verdict div p").textContent();
    assert.ok(Array.from({ length: PHRASES }, (_, at) => words(`phrase-wrong-${at + 1}`)).some((one) => one.test(phrase)), phrase);
  });
  desk.send({ type: "rekey", round: 1, correct: ["A"] });
  await everyone((page, words) => hears(page, words("notice-points-given", { points: 5, score: 5 })));
  desk.send({ type: "end" });
  await everyone((page, words) => sees(page, words("comment-90")));
});

test("the switch keeps a half-typed name, words a refusal again, and is remembered", async (t) => {
  const host = await hosted(t);
  const page = await visit(t, host, host.code, "en-US");
  await submit(page, "R2D2");
  await sees(page, "A name cannot have digits.");
  await page.getByLabel("Your name").fill("Luc");
  await switchTo(page, "es");
  await sees(page, message("es", "name-has-digits"));
  assert.equal(await page.getByLabel(message("es", "your-name")).inputValue(), "Luc");
  await page.reload();
  await sees(page, message("es", "your-name"));
  await submit(page, "Lucía");
  await tap(page, "rules");
  await switchTo(page, "ar");
  await sees(page, message("ar", "how-to-play"));
  await page.goto(address(host, ""));
  await sees(page, message("ar", "room-code"));
});

test("a browser whose language is not there reads its next choice, or English", async (t) => {
  const host = await hosted(t);
  await speaks(await visit(t, host, host.code, "tlh"), "en");
  const html = await (await fetch(`http://127.0.0.1:${host.port}/${host.code}`, { headers: { "accept-language": "tlh, es;q=0.8" } })).text();
  assert.match(html, /<html lang="es"/);
  await speaks(await visit(t, host, `${host.code}?lang=tlh`, "en"), "en");
});

test("a student's page loads only its own language, and at most 60 KB up to its first question", async (t) => {
  const host = await hosted(t);
  (await host.teacher()).send({ type: "next", round: 0 });
  for (const tag of TAGS) {
    const page = await (await device(t, { locale: tag })).newPage();
    const received = await meter(page);
    const languages = [];
    page.on("request", (request) => languages.push(...(request.url().match(/(?<=languages\/).*/) ?? [])));
    await page.goto(address(host, host.code));
    await submit(page, `Ada ${tag}`);
    await sees(page, "How many sides has a square?");
    // These are fetched while the question is on show, and would otherwise be counted only by chance.
    await page.waitForFunction(() => ["result", "reveal", "finished", "podium"].every((part) =>
      performance.getEntriesByType("resource").some(({ name }) => name.endsWith(`/${part}.js`))));
    const bytes = received();
    t.diagnostic(`${tag}: ${bytes} bytes, with headers and the room's messages`);
    assert.deepEqual(languages, [`${tag}/student.ftl`]);
    assert.ok(bytes <= 60000, `${tag}: ${bytes} bytes`);
  }
});

test("a language that fails to load is tried again", async (t) => {
  const host = await hosted(t);
  const context = await device(t, { locale: "es" });
  const failures = [(route) => route.abort(), (route) => route.fulfill({ status: 502, body: "your-name = Bad gateway" })];
  await context.route("**/languages/**", (route) => (failures.length > 0 ? failures.shift()(route) : route.fallback()));
  await sees(await open(context, address(host, host.code)), message("es", "your-name"));
  assert.equal(failures.length, 0);
});

test("a wording that the page cannot use shows the English beside it", async (t) => {
  const host = await hosted(t);
  const context = await device(t, { locale: "es" });
  let line;
  await context.routeWebSocket(/ws/, (route) => (line = route).connectToServer());
  const page = await open(context, address(host, host.code));
  await submit(page, "Lucía");
  await page.locator(".you").waitFor();
  for (const [english, wording] of [
    ["No wording", undefined],
    ["Unknown key", { key: "from-a-later-version" }],
    ["No argument", { key: "name-taken" }],
    ["Another argument", { key: "name-taken", args: { who: "Bo" } }],
    ["An argument of another type", { key: "name-taken", args: { name: { first: "Bo" } } }],
  ]) {
    line.send(JSON.stringify({ type: "trouble", message: english, wording }));
    await sees(page, english);
  }
  line.send(JSON.stringify({ type: "trouble", message: "Known", wording: { key: "cannot-save" } }));
  await sees(page, message("es", "cannot-save"));
});

test("the teacher picks the projector's language, on this computer or another, and keeps their own", async (t) => {
  const host = await hosted(t);
  const desk = await teacher(t, host, { viewport: LAPTOP });
  await desk.getByLabel("The projector's language").selectOption("ar");
  const [screen] = await Promise.all([desk.context().waitForEvent("page"), desk.getByRole("link", { name: "Open the projector" }).click()]);
  await sees(screen, message("ar", "waiting-for-players"));
  await press(desk, "More");
  const typed = await desk.locator(".projecting b").textContent();
  await speaks(await open(await device(t), `http://${typed}`), "ar");

  await switchTo(screen, "es");
  await Promise.all([screen.reload(), desk.reload()]);
  await sees(screen, message("es", "waiting-for-players"));
  await press(desk, "More");
  assert.equal(await desk.getByLabel("The projector's language").inputValue(), "es");
  await switchTo(desk, "ar");
  await screen.reload();
  await speaks(screen, "es");
});

test("the teacher reads what the server says in their own language", async (t) => {
  const host = await hosted(t);
  const [other] = [await host.teacher(), await speaker(t, host, "Ada", "en")];
  const desk = await visit(t, host, `${host.code}/teacher#${"0".repeat(32)}`, "es");
  await sees(desk, message("es", "wrong-host-key"));
  await submit(desk, host.host_key);
  other.send({ type: "next", round: 0 });
  other.send({ type: "close", round: 1 });
  for (const key of ["fix-this-question", "fix-void", "void-it"]) await tap(desk, key);
  await hears(desk, message("es", "now-void", { number: 1 }));
});

test("a school's page words a refusal again, and downloads the report in its language", async (t) => {
  const school = await Host.school();
  t.after(() => school.stop());
  const page = await visit(t, school, "teach", "en");
  await submit(page, "0".repeat(32));
  await sees(page, "not a teacher key");
  await switchTo(page, "es");
  assert.doesNotMatch(await page.locator("#fault").textContent(), /^$|teacher key/);
  await submit(page, school.key);
  await press(page, /^Science/);
  await tap(page, "open-the-room");
  await page.waitForURL(/\d{6}\/teacher/);
  await speaks(page, "es");
  for (const key of ["act-start", "start-anyway", "act-close-round"]) await tap(page, key);
  await sees(page, message("es", "nobody-answered"));
  await page.goto(page.url().replace(/\d{6}\/teacher/, "teach#/game/1"));
  await sees(page, message("es", "delete-the-game"));
  await switchTo(page, "ar");
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "download-report")]);
  assert.match(readFileSync(await download.path(), "utf8"), /<html[^>]* lang="?ar/);
});

test("the class list finds a name across accents and Arabic's spellings", async (t) => {
  const host = await hosted(t);
  const names = { "Tomás": "TOMAS", "أَحْمَد": "احمد", "ليلى": "ليلي", "فاطمة": "فاطمه", "عبد الله": "عبدالله", "اسراء": "إسـراء" };
  for (const name of Object.keys(names)) await host.join(name);
  const desk = await teacher(t, host);
  await press(desk, "Class");
  await agree(desk, "Show the class");
  await sees(desk, "6 students");
  for (const [name, typed] of Object.entries(names)) {
    await desk.getByLabel("Find a name").fill(typed);
    assert.deepEqual(await desk.locator(".who").allTextContents(), [name]);
  }
});
