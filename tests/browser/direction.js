// Right-to-left pages and texts, measured by where their parts are drawn.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, accessible, hosted, photograph, press, sees, student } from "./support/browser.js";
import { Host } from "./support/host.js";
import { shows, speaker, submit, tap, visit } from "./support/languages.js";

const ARABIC = `question,A,B,C,D,answer,points,explanation
DNA يتكون من كم شريط في الخلية؟,1,2,3,-4,B,5,له شريطان ملتفان.
هل صحيح أن 7 − 2 = 5 دائمًا؟,نعم,لا,,,A,5,
إذا كان f(x) = x² + 1 فما القيمة؟,x + 1,10,,,B,5,
`;

/** The left edge of each of these parts of an element's text. */
const places = (page, selector, parts) => page.locator(selector).first().evaluate((element, parts) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return parts.map((part) => {
    const [text, range] = [texts.find(({ data }) => data.includes(part)), new Range()];
    range.setStart(text, text.data.indexOf(part));
    range.setEnd(text, text.data.indexOf(part) + part.length);
    return range.getBoundingClientRect().left;
  });
}, parts);

async function leftToRight(page, selector, ...parts) {
  const lefts = await places(page, selector, parts);
  assert.deepEqual(lefts, [...lefts].sort((a, b) => a - b), `${parts.join(" | ")} are at ${lefts}`);
}

const left = async (page, selector) => (await page.locator(selector).first().boundingBox()).x;

async function check(page, name) {
  await photograph(page, `ar-${name}`);
  assert.equal(await page.locator("html").getAttribute("dir"), "rtl");
  await accessible(page);
}

test("a text runs the way of its main script, and a formula in it keeps its order, on a page of either direction", async (t) => {
  const host = await hosted(t, "--seconds 0", ARABIC);
  const desk = await host.teacher();
  const pages = [await speaker(t, host, "Ada", "en", { viewport: LAPTOP }), await speaker(t, host, "ليلى", "ar-EG", { viewport: LAPTOP })];
  const play = async (round, words, look) => {
    desk.send({ type: "next", round: round - 1 });
    for (const page of pages) await sees(page, words).then(() => look(page));
    desk.send({ type: "close", round });
    await desk.until("scoreboard");
  };
  await play(1, "DNA", async (page) => {
    await leftToRight(page, ".prompt", "الخلية", "يتكون", "DNA");
    const [choice] = await places(page, ".tile .authored", ["1"]);
    const gap = (await left(page, ".tile .badge")) - choice;
    assert.ok(gap > 0 && gap < 60, `the number is ${gap} pixels left of its letter`);
    await leftToRight(page, ".tiles li:last-child .authored", "-", "4");
  });
  await play(2, "صحيح أن", (page) => leftToRight(page, ".prompt", "دائمًا", "7", "−", "2", "=", "5", "صحيح"));
  await play(3, "القيمة", (page) => leftToRight(page, ".prompt", "فما", "f", "(", ")", "=", "²", "+", "1", "كان"));
});

test("a name keeps its order inside a sentence of the other direction", async (t) => {
  const host = await hosted(t);
  const [latin, arabic] = [await speaker(t, host, "Jo B.", "ar", { viewport: LAPTOP }), await student(t, host, "علي م.")];
  await leftToRight(latin, "h1", "J", "B", ".");
  await arabic.setViewportSize(LAPTOP);
  await leftToRight(arabic, "h1", "You", ".", "م", "علي", "!");
});

test("in Arabic the student's page, the projector and the teacher's mirror, and are accessible", async (t) => {
  const host = await hosted(t, "--seconds 600 --teams 2", ARABIC, "العلوم.csv");
  const laila = await visit(t, host, host.code, "ar-EG");
  await submit(laila, "R2D2");
  await shows(laila, "name-has-digits");
  await check(laila, "join");
  assert.ok((await left(laila, ".code-keys :first-child")) < (await left(laila, ".code-keys :last-child")));
  await submit(laila, "ليلى");
  const [jo, screen] = [await host.join("Jo B."), await visit(t, host, `${host.code}/projector`, "ar", { viewport: LAPTOP })];
  const desk = await visit(t, host, `${host.code}/teacher#${host.host_key}`, "ar");
  const everyPage = async (phase) => {
    for (const [name, page] of Object.entries({ student: laila, projector: screen, teacher: desk })) {
      await page.locator(`main.${phase}`).waitFor();
      await check(page, `${name}-${phase}`);
    }
  };
  await everyPage("lobby");
  assert.ok((await left(laila, ".you")) < (await left(laila, ".heading")));
  assert.ok((await left(desk, ".tabs :last-child")) < (await left(desk, ".tabs :first-child")));
  await leftToRight(screen, ".invite code", "quizcast", "join", "http", host.code);
  await tap(desk, "act-start");
  await everyPage("question");
  await leftToRight(laila, ".status", ..."DCBA");
  await laila.keyboard.press("b");
  jo.send({ type: "answer", round: 1, choice: "A" });
  await everyPage("scoreboard");
  assert.ok((await left(screen, ".board b")) < (await left(screen, ".board .rank")));
  await tap(desk, "fix-this-question");
  await shows(desk, "fix-save");
  await check(desk, "teacher-fix");
  for (const key of ["tab-class", "show-class"]) await tap(desk, key);
  await check(desk, "teacher-class");
  await press(desk, "Jo B.");
  await tap(desk, "hand-over");
  await shows(desk, "seat-code-works-once");
  // A button that the dock half covers would be taken for a small one.
  await desk.setViewportSize({ width: 360, height: 1400 });
  await check(desk, "teacher-student");
  await tap(desk, "tab-more");
  await check(desk, "teacher-more");
  for (const key of ["act-end", "end-the-game"]) await tap(desk, key);
  await everyPage("finished");
  assert.doesNotMatch(await laila.locator(".grade").textContent(), /·/, "a dot looks like an Arabic-Indic zero");
});

test("in Arabic a school's page mirrors, and is accessible", async (t) => {
  const school = await Host.school();
  t.after(() => school.stop());
  const page = await visit(t, school, "teach", "ar", { viewport: LAPTOP });
  await submit(page, school.key);
  await shows(page, "write-a-quiz");
  await page.locator("input[type=file]").setInputFiles({ name: "العلوم.csv", mimeType: "text/csv", buffer: Buffer.from(`${ARABIC}لماذا؟,a,b,,,,5,\n`) });
  await shows(page, "keep-and-edit");
  await check(page, "school-import");
  await tap(page, "keep-and-edit");
  await page.locator(".phone").waitFor();
  await check(page, "school-editor");
  await page.locator(".editing a").click();
  await shows(page, "open-the-room");
  await check(page, "school-setup");
  await tap(page, "open-the-room");
  await page.waitForURL(/\d{6}\/teacher/);
  await page.locator(".top .home").click();
  await shows(page, "run-room");
  await check(page, "school-overview");
  assert.ok((await left(page, ".top .link")) < (await left(page, ".top .brand")));
});
