// Writing a quiz in the home, and never losing it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { begin, press, sees, student } from "./support/browser.js";
import { Home, becomes, check, follow, give, onBoth, openRoom } from "./support/home.js";
import { QUIZ } from "./support/host.js";

const TABLET = { width: 820, height: 1180 };

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const isSaved = (page) => page.locator(".state").getByText("Saved", { exact: true }).waitFor();
const prompts = async (home, id) => (await home.api("GET", `quizzes/${id}`)).questions.map(({ prompt }) => prompt);
const only = async (home) => (await home.api("GET", "quizzes"))[0].id;

/** Types each text, and presses each key that is in a list. */
async function keys(page, ...steps) {
  for (const step of steps) await (Array.isArray(step) ? page.keyboard.press(step[0]) : page.keyboard.type(step));
}

async function edit(t, home, id, context) {
  const page = await home.tab(t, {}, context);
  await page.goto(`${home.url}#/quiz/${id}`);
  await field(page, "Question").waitFor();
  return page;
}

function picture(shade) {
  const png = new PNG({ width: 160, height: 100 });
  png.data.forEach((_, at) => (png.data[at] = [shade, at % 251, 200, 255][at % 4]));
  return PNG.sync.write(png);
}

onBoth("a quiz of every kind is written by keyboard, with maths and pictures, and plays", async (t, home) => {
  const page = await home.tab(t);
  await press(page, /^Write a quiz/);
  await sees(page, "To finish it, write the question.");
  await check(page, "editor-empty");
  const [enter, right, another] = [["Enter"], ["Alt+Enter"], ["Control+Enter"]];
  await keys(page, "Week 3", enter, "What is $\\frac{6}{3}$?", enter, "1", enter, "$\\sqrt{4}$");
  await page.locator(".phone .prompt mfrac").waitFor();
  await sees(page, "mark which choice is right");
  await keys(page, right, enter, "3");
  await give(field(page, "Question"), "paste", "a.png", picture(0));
  await field(page, "What the picture shows").fill("A pattern");
  await give(field(page, "Choice C"), "drop", "b.png", picture(255));
  await becomes(() => page.locator(".phone img").count(), 2);
  await check(page, "editor");

  const kinds = [
    ["Select all", ["Primes?", enter, "2", right, enter, "4", enter, "7", right]],
    ["Typed answer", ["Colour of the sky?", enter, "blue", enter, "azure"]],
    ["Number", ["Gravity?", enter, "9.81", ["Tab"], "5%"]],
    ["Put in order", ["Life cycle?", enter, "egg", enter, "larva", enter, "pupa"]],
    ["Match pairs", ["Capitals?", enter, "Peru", enter, "Lima", enter, "Spain", enter, "Madrid", enter, enter, "Quito"]],
    ["Poll", ["Pace?", enter, "Fast", enter, "Slow"]],
    ["Open question", ["Thoughts?"]],
  ];
  for (const [kind, steps] of kinds) {
    await keys(page, another);
    await page.getByLabel("Kind of question").selectOption(kind);
    await field(page, "Question").focus();
    await keys(page, ...steps);
    await page.locator(".phone", { hasText: steps[0] }).waitFor();
    await page.locator(".preview .wary").waitFor({ state: "detached" });
    await check(page, `editor-${kind.split(" ")[0]}`);
  }
  await keys(page, ["Control+d"], ["Alt+Shift+ArrowUp"], ["Alt+Shift+ArrowUp"]);
  const id = await only(home);
  await becomes(async () => (await prompts(home, id)).slice(-3), ["Thoughts?", "Pace?", "Thoughts?"]);
  await keys(page, ["Control+z"], ["Control+z"], ["Control+z"]);
  await press(page, "Delete the question");
  await press(page, "Undo");
  await isSaved(page);

  const written = (await home.api("GET", `quizzes/${id}/file?format=json`)).questions;
  assert.deepEqual(written.map(({ kind, choices, correct, accept }) => [kind, choices?.length, accept ?? correct]), [
    ["single", 3, ["B"]], ["multi", 3, ["A", "C"]], ["text", undefined, ["blue", "azure"]], ["number", undefined, [{ value: "9.81", tolerance: "5%" }]],
    ["order", 3, ["A", "B", "C"]], ["match", 3, ["A", "B"]], ["poll", 2, undefined], ["open", undefined, undefined],
  ]);
  await follow(page, "Play");
  await sees(page, "8 questions");
  await openRoom(page, home);
  const ada = await student(t, home.host, "Ada");
  await begin(page);
  await ada.getByRole("img", { name: "A pattern" }).and(ada.locator("img")).waitFor();
  await ada.locator("button.tile:has(msqrt)").click();
  await ada.getByRole("heading", { name: "Correct" }).waitFor();
});

onBoth("an edit outlives a server that is down and the tab that made it", async (t, home) => {
  const id = await home.addQuiz();
  const page = await edit(t, home, id);
  await home.host.kill();
  await field(page, "Question").fill("Typed while it was down");
  await sees(page, "This browser keeps your work");
  await check(page, "editor-offline");
  await home.restart();
  await isSaved(page);
  assert.equal((await prompts(home, id))[0], "Typed while it was down");

  await home.host.kill();
  await keys(page, ["Control+Enter"], "Typed, and then closed");
  const context = page.context();
  await page.goto("about:blank");
  await page.close();
  await home.restart();
  await home.tab(t, {}, context);
  await becomes(async () => (await prompts(home, id)).slice(0, 3), ["Typed while it was down", "Typed, and then closed", "Which is a colour?"]);
});

onBoth("a stale tab is told of the conflict, and nobody's edit is lost", async (t, home) => {
  const id = await home.addQuiz();
  const [first, stale] = [await edit(t, home, id), await edit(t, home, id)];
  await field(first, "Question").fill("From the first");
  await press(first, /Which is a fruit/);
  await press(first, "Delete the question");
  await isSaved(first);
  await field(stale, "Question").fill("From the stale");
  await sees(stale, "both versions are kept. Yours is number 2.");
  await check(stale, "editor-conflict");
  await keys(stale, " one");
  await becomes(() => prompts(home, id), ["From the first", "From the stale one", "Which is a colour?"]);

  await field(first, "Question").fill("Another question");
  await sees(first, "Those changes are here now, and yours are kept.");
  await becomes(() => prompts(home, id), ["From the first", "From the stale one", "Another question"]);
});

test("a save whose reply was lost is no conflict, even if it has been undone", async (t) => {
  const home = await Home.start(t);
  const id = await home.addQuiz();
  const [before, page] = [await prompts(home, id), await edit(t, home, id)];
  await page.route(`**/api/quizzes/${id}`, (route) => route.fetch().then(() => route.abort()));
  await press(page, "Duplicate the question");
  await sees(page, "Not saved yet");
  assert.equal((await prompts(home, id)).length, 4);
  await press(page, "Undo");
  await page.unrouteAll({ behavior: "wait" });
  await isSaved(page);
  assert.deepEqual([await prompts(home, id), await page.locator(".conflict").innerText()], [before, ""]);
});

test("on a tablet, a row that an import skipped is mended, and questions are dragged", async (t) => {
  const home = await Home.start(t);
  const id = await home.addQuiz("Shapes", QUIZ.replace("Sour,A", "Sour,Z"));
  const page = await home.tab(t, { viewport: TABLET, hasTouch: true });
  await check(page, "tablet-quizzes");
  await follow(page, "Edit");
  await page.getByRole("button", { name: /Which is a colour.*Unfinished/ }).tap();
  await sees(page, "Skipped in the import.");
  await check(page, "tablet-editor");
  await page.getByLabel("Choice A is right").tap();
  await page.locator(".outline .flag").waitFor({ state: "detached" });
  await page.locator(".window li").nth(1).dragTo(page.locator(".window li").first());
  await becomes(async () => (await home.api("GET", `quizzes/${id}/file?format=json`)).questions.map(({ correct }) => `${correct}`), ["A", "B", "C"]);
});

test("in 2,000 questions, few rows are drawn and a keystroke sends one question", async (t) => {
  const home = await Home.start(t);
  const id = await home.addQuiz("Long", `question,A,B,answer\n${Array.from({ length: 2000 }, (_, at) => `Number ${at + 1}?,yes,no,${"AB"[at % 2]}\n`).join("")}`);
  const page = await edit(t, home, id);
  await page.locator(".window [aria-current=true]").focus();
  await keys(page, ["End"], ["ArrowUp"]);
  assert.equal(await field(page, "Question").inputValue(), "Number 1999?");
  await page.getByRole("button", { name: /Number 1995/ }).click();
  assert.ok((await page.locator(".window li").count()) < 50);
  await check(page, "editor-long");
  const [request] = await Promise.all([page.waitForRequest((request) => request.method() === "PATCH"), keys(page, ["End"], "!")]);
  assert.ok(request.postData().length < 1000);
  await page.getByLabel("Place in the quiz").fill("1");
  await keys(page, ["Enter"]);
  await page.getByLabel("Find a question").fill("number 777");
  await becomes(() => page.locator(".window li").allTextContents(), ["1Number 1995?!", "778Number 777?"]);
  await becomes(async () => (await prompts(home, id))[0], "Number 1995?!");
});
