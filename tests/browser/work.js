// Work at each student's own pace: setting it, doing it, and watching it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, accessible, address, agree, device, hosted, open, photograph, press, projector, sees } from "./support/browser.js";
import { Home, becomes, check, follow, onBoth, openRoom } from "./support/home.js";

const look = (page, name) => photograph(page, `work-${name}`).then(() => accessible(page));
const tile = (page, text) => page.locator(".tile", { hasText: text }).click();
const codesOf = async (home, id) => (await home.api("GET", `classes/${id}`)).students.map(({ code }) => code);
const marksOf = (home, id) => async () => (await home.api("GET", `classes/${id}/marks`)).students.map(({ marks }) => marks);

async function signIn(context, host, typed, label = "Your student code") {
  const page = await open(context, address(host, host.code));
  await page.getByLabel(label).fill(typed);
  await page.keyboard.press("Enter");
  return page;
}

onBoth("homework is set in three clicks, begun on a phone, finished on a computer and marked", async (t, home) => {
  const [id, page] = [await home.addClass(), await home.addQuiz().then(() => home.tab(t))];
  const [code] = await codesOf(home, id);
  await follow(page, "Set as work");
  await sees(page, "Homework");
  await check(page, "assign");
  await openRoom(page, home, "Set it");
  await sees(page, "0 handed in");

  const shared = await device(t);
  const phone = await signIn(shared, home.host, "Zoë Li");
  await sees(phone, "Type the code that your teacher gave you.");
  await phone.getByLabel("Your student code").fill(code);
  await look(phone, "code");
  await phone.keyboard.press("Enter");
  await sees(phone, "You have 2 attempts.");
  await look(phone, "introduction");
  await press(phone, "Begin");
  await tile(phone, "Three");
  await tile(phone, "Four");
  await sees(phone, "Saved. You can change it");
  await look(phone, "question");
  await phone.getByRole("button", { name: "Next" }).dblclick();
  await sees(phone, "Which is a colour?");
  await page.getByRole("img", { name: "On this question" }).waitFor();
  await look(page, "grid");
  await phone.reload();
  await sees(phone, "Which is a colour?");
  await phone.close();
  const next = await open(shared, address(home.host, home.host.code));
  await sees(next, "Your student code");
  assert.doesNotMatch(await next.evaluate(() => JSON.stringify(localStorage)), /Zoë|token/);

  const computer = await signIn(await device(t, { viewport: LAPTOP }), home.host, code);
  await sees(computer, "Which is a colour?");
  await press(computer, "Skip");
  await tile(computer, "Plum");
  await press(computer, /All questions/);
  await look(computer, "list");
  await agree(computer, "Hand in");
  await sees(computer, "1 question has no answer.");
  await agree(computer, "Hand in anyway");
  await sees(computer, "You will see the answers after your last attempt.");
  await becomes(async () => (await marksOf(home, id)())[0], [66.67]);
  await press(computer, "Try again");
  await sees(computer, "How many sides");
  await press(page, "End it now");
  await agree(page, "End it now");
  await sees(computer, "Count them.");
  await sees(computer, "The attempt that counts earned 67%.");
  await look(computer, "handed-in");

  await page.getByRole("button", { name: /Fix this question 3/ }).click();
  await press(page, "Void the question");
  await agree(page, /Void/);
  await becomes(async () => (await marksOf(home, id)())[0], [50]);
});

onBoth("an absent student's cell sets the make-up, and each student is set their own practice", async (t, home) => {
  const [quiz, id] = [await home.addQuiz(), await home.addClass()];
  await home.play(quiz, id, { "Zoë Li": ["B", "B"] });
  const [page, codes] = [await home.tab(t), await codesOf(home, id)];
  await page.goto(`${home.url}#/class/${id}/codes`);
  await sees(page, codes[1]);
  await check(page, "codes");
  await page.emulateMedia({ media: "print" });
  await sees(page, "Keep it to yourself.");
  await photograph(page, "work-slips");
  await page.emulateMedia({ media: "screen" });
  await press(page, "New code Omar Aziz");
  await agree(page, "New code");
  await page.getByText(codes[1]).waitFor({ state: "detached" });

  await follow(page, "Markbook");
  await press(page, /Set a make-up/);
  await sees(page, /Set a make-up of .* for .*Mei Sato/);
  await check(page, "make-up");
  await openRoom(page, home, "Set it");
  const omar = await signIn(await device(t), home.host, (await codesOf(home, id))[1]);
  await press(omar, "Begin");
  await tile(omar, "Four");
  await press(omar, "Next");
  await tile(omar, "Red");
  await press(omar, "Hand in");
  await sees(omar, "100%");
  assert.deepEqual((await marksOf(home, id)()).slice(0, 2), [[50], [100]]);

  await page.goto(`${home.url}#/class/${id}/hard`);
  await openRoom(page, home, "Set practice");
  const zoe = await signIn(await device(t), home.host, codes[0]);
  await press(zoe, "Begin");
  await tile(zoe, "Loud");
  await sees(zoe, "Red");
  await zoe.locator(".verdict.is-wrong").waitFor();
  await look(zoe, "result");
  await page.goto(home.url);
  await sees(page, "Open until you end it");
  await check(page, "work-listed");
});

test("a week more in Helsinki is the same time by the clock, whatever a student's clock says", async (t) => {
  const home = await Home.start(t);
  const [quiz, page] = [await home.addQuiz(), await home.tab(t, { timezoneId: "Europe/Helsinki" })];
  // The same days of the year as 2026, when the clocks go back on the 25th.
  await page.goto(`${home.url}#/set/${quiz}`);
  await page.getByLabel("Due", { exact: true }).fill("2037-10-21T18:00");
  await page.getByLabel("Minutes").fill("10");
  await openRoom(page, home, "Set it");
  await press(page, "Move the due time");
  await look(page, "due");
  await press(page, "7 days more");
  await becomes(async () => (await home.api("GET", "rooms"))[0].due, "2037-10-28T16:00:00Z");

  const context = await device(t, { timezoneId: "America/New_York" });
  await context.clock.setSystemTime("2040-01-01");
  const ada = await signIn(context, home.host, "Ada", "Your name");
  await sees(ada, /October 28 at 12:00/);
  await press(ada, "Begin");
  await sees(ada, /^(9:5\d|10:00) left/);
  await sees(await projector(t, home.host, { timezoneId: "UTC" }), /October 28 at 4:00/);
});

test("what is typed on a dead line is said to be waiting, and is sent when it is back", async (t) => {
  const quiz = "Capital of Peru? {=Lima}\n\nCapital of Chile? {=Santiago}\n";
  const host = await hosted(t, "--pace own --feedback end", quiz, "quiz.gift");
  const context = await device(t);
  let [isDead, lines] = [false, []];
  await context.routeWebSocket(/ws/, (line) => (isDead ? line.close() : lines.push(line) && line.connectToServer()));
  const ada = await signIn(context, host, "Ada", "Your name");
  await sees(ada, /as your name: \w{4}-\w{4}/);
  await press(ada, "Begin");
  await ada.locator("#response").fill("Lima");
  isDead = true;
  await Promise.all(lines.map((line) => line.close()));
  await sees(ada, /onnect/);
  await press(ada, "Next");
  await sees(ada, "Not sent yet.");
  await look(ada, "offline");
  isDead = false;
  await sees(ada, "Capital of Chile?");
  await ada.locator("#response").fill("Santiago");
  await press(ada, "Previous question");
  await becomes(() => ada.locator("#response").inputValue(), "Lima");
  await press(ada, "Next");
  await press(ada, "Hand in");
  await sees(ada, "100%");
});

test("what one student left half-made is not there for the next at that computer", async (t) => {
  const host = await hosted(t, "--pace own", "Capital of Peru? {=Lima}\n\nCapital of Chile? {=Santiago}\n", "quiz.gift");
  const page = await signIn(await device(t), host, "Bo", "Your name");
  const stop = () => press(page, /All questions/).then(() => agree(page, "Sign out of this device"));
  await press(page, "Begin");
  await press(page, "Skip");
  await sees(page, "Capital of Chile?");
  await stop();
  await page.getByRole("textbox").fill("Ada");
  await page.keyboard.press("Enter");
  await press(page, "Begin");
  await page.locator("#response").fill("Lim");
  for (const [button, words] of [["Skip", "Chile"], ["Previous question", "Peru"]]) await press(page, button).then(() => sees(page, words));
  assert.equal(await page.locator("#response").inputValue(), "Lim");
  await press(page, "Skip");
  await sees(page, "Chile");
  await stop();
  await press(page, "Continue as Bo");
  await press(page, "Previous question");
  await sees(page, "Peru");
  assert.equal(await page.locator("#response").inputValue(), "");
});

test("every kind of question is done at one's own pace, in Arabic too", async (t) => {
  const home = await Home.start(t);
  await home.api("POST", "packs/mixed-bag");
  await home.api("POST", "quizzes/pack-mixed-bag/rooms", { order: "shuffle", shuffle_choices: true, own_pace: { feedback: "each" } });
  await home.enterRoom();
  const page = await signIn(await device(t, { locale: "ar" }), home.host, "ليلى", /اسمك/);
  await sees(page, "لديك محاولة واحدة");
  await look(page, "ar-introduction");
  const [lead, kinds] = [page.locator(".steps > :last-child"), new Set()];
  await lead.click();
  while (await page.locator("main.question, main.finished").waitFor().then(() => page.locator("main.question").count())) {
    const kind = (await page.locator(".asking").getAttribute("class")).match(/is-(\w+)/)?.[1] ?? "single";
    if (["single", "poll"].includes(kind)) await page.locator(".tile").first().click();
    else {
      if (kind === "match") for (const menu of await page.locator("main select").all()) await menu.selectOption("A");
      else if (["multi", "order"].includes(kind)) await page.keyboard.press("b");
      else await page.locator("#response").fill("7");
      if (!kinds.has(kind)) await look(page, `ar-${kind}`);
      await page.locator("button.send").click();
    }
    await page.locator(".verdict").waitFor();
    if (!kinds.has(kind)) await look(page, `ar-${kind}-result`);
    kinds.add(kind);
    await lead.click();
    await page.locator(".verdict").waitFor({ state: "detached" });
  }
  assert.equal(kinds.size, 8);
  assert.equal(await page.locator(".review > li").count(), 21);
});
