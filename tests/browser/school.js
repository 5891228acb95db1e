// Signing in to the home on `quizcast serve`, and out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, address, agree, begin, device, launch, open, press, sees, student } from "./support/browser.js";
import { check, follow, upload } from "./support/home.js";
import { Host, ROSTER } from "./support/host.js";

async function signIn(t, viewport, within = undefined) {
  const school = await Host.school();
  t.after(() => school.stop());
  const context = await device(t, { viewport }, within);
  context.on("request", (request) => assert.ok(!request.url().includes(school.key)));
  const page = await open(context, address(school, "teach"));
  await page.getByLabel("Teacher key").fill("0".repeat(32));
  await press(page, "Sign in");
  await sees(page, "not a teacher key");
  await check(page, "sign-in");
  await page.getByLabel("Teacher key").fill(school.key);
  await press(page, "Sign in");
  await sees(page, "Write a quiz");
  assert.deepEqual(await context.cookies(), []);
  return { school, page };
}

test("a class's room has its teams and the options chosen", async (t) => {
  const { school, page } = await signIn(t, LAPTOP);
  await follow(page, "Classes");
  await sees(page, "Add a class");
  await upload(page, "7B.csv", ROSTER);
  await sees(page, "Read: 3 students");
  await follow(page, "Quizzes");
  await press(page, /^Science/);
  await page.getByLabel("Teams", { exact: true }).selectOption("4 teams");
  await page.getByLabel("7B").check();
  await page.getByLabel("Show the answer").selectOption("When I say");
  await check(page, "roster");
  await press(page, "Open the room");
  await sees(page, "0 of 3 here");
  school.code = page.url().match(/\d{6}(?=\/teacher)/)[0];

  const zoe = await student(t, school, "S1024");
  await sees(zoe, "Your team: Reds");
  await begin(page);
  await zoe.locator("main.question").waitFor();
  await zoe.keyboard.press("a");
  await sees(zoe, "You answered A. Waiting for the host…");
  await follow(page, "Home");
  await page.locator(".rooms").getByText("7B").waitFor();
});

test("signing out drops every key, in every tab, in the history and in the back-forward cache", async (t) => {
  // Playwright turns that cache off unless told not to.
  const caching = await launch({ ignoreDefaultArgs: ["--disable-back-forward-cache"] });
  const { school, page } = await signIn(t, LAPTOP, caching).finally(() => t.after(() => caching.close()));
  const [context, visited] = [page.context(), []];
  page.on("framenavigated", (frame) => visited.push(frame.url()));
  await press(page, /^Science/);
  await press(page, "Open the room");
  await press(page, "Class");
  await agree(page, "Show the class");
  const link = page.url();
  await page.evaluate(() => history.back());
  await sees(page, "Who plays?");
  assert.ok(visited.length > 0 && ![link, ...visited].some((url) => /[\da-f]{32}/.test(url)));

  const desk = await open(context, link);
  await sees(desk, "Waiting for players");
  const office = await open(context, address(school, "teach"));
  assert.equal(await office.getByRole("link", { name: "Run it" }).getAttribute("href"), link);

  await press(page, "Sign out");
  await page.getByLabel("Teacher key").waitFor();
  await page.evaluate(() => history.forward());
  for (const [tab, asks] of [[page, "Host key"], [desk, "Host key"], [office, "Teacher key"]]) {
    await tab.getByLabel(asks).waitFor();
    assert.doesNotMatch(await tab.evaluate(() => JSON.stringify([sessionStorage, localStorage])), /[\da-f]{32}/);
  }
});
