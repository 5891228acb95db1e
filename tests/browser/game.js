// A whole game on every kind of screen at once, with each screen checked for accessibility.

import assert from "node:assert/strict";
import { test } from "node:test";
import { accessible, address, begin, device, enter, hears, hosted, open, press, projector, sees, student, teacher } from "./support/browser.js";

test("browser and terminal students play a whole game together", async (t) => {
  const host = await hosted(t, "--seconds 600 --strikes 2");
  const [screen, desk] = [await projector(t, host), await teacher(t, host)];
  const ada = await open(await device(t), address(host, ""));
  await accessible(ada);
  await ada.keyboard.type(`${host.code.slice(0, 3)} ${host.code.slice(3)}\n`);
  await sees(ada, "Your name");
  await accessible(ada);
  await ada.keyboard.type("ada\n");
  await sees(ada, "You're in, Ada!");
  const bo = await student(t, host, "Bo", await device(t, { hasTouch: true, reducedMotion: "no-preference" }));
  const tim = host.terminal("Tim");
  await sees(screen, "Tim");
  const checkAll = async () => {
    for (const page of [ada, screen, desk]) await accessible(page);
  };
  await checkAll();

  await begin(desk);
  await hears(ada, "Question 1 of 3. How many sides has a square? A: Three. B: Four.");
  await ada.keyboard.press("f");
  await sees(ada, "Press A, B, C or D");
  await checkAll();
  await ada.keyboard.press("b");
  await hears(ada, "B is locked in");
  await ada.keyboard.press("c");
  await sees(ada, "Your first answer stands: B");
  await accessible(ada);
  await bo.getByRole("button", { name: "A Three" }).tap();
  await sees(screen, "2 of 3 answered");
  await tim.press("b", sees(screen, "2 of 3 got it right"));
  await hears(ada, "Correct! +5 The answer is B: Four. 1st of 3");
  await sees(bo, "Strike 1 of 2");
  await sees(screen, "Count them.");
  assert.deepEqual(await screen.locator(".vote b").allTextContents(), ["1", "2", "0", "0"]);

  await press(desk, "Next question");
  await sees(bo, "One more strike and you're out");
  await bo.getByRole("button", { name: "Loud" }).tap();
  await sees(ada, "Which is a colour?");
  await ada.keyboard.press("Tab");
  await ada.keyboard.press("Enter");
  await tim.press("a", sees(screen, "Bo just went out"));
  await sees(bo, "You're out! Keep practising");
  await sees(ada, "Correct!");
  await checkAll();

  await press(desk, "Next question");
  await sees(ada, "Which is a fruit?");
  await ada.keyboard.press("C");
  await bo.getByRole("button", { name: "Plum" }).tap();
  await tim.press("a", sees(screen, "2 of 3 got it right"));
  await press(desk, "Final results");
  await sees(screen, "Ada wins!");
  await sees(ada, "You won! 1st of 3");
  await sees(ada, "Awesome Job!");
  await sees(bo, "1 out of 3 right · 33%");
  await checkAll();
  assert.match(await tim.quit(), /Tim: 2nd of 3 with 10 points/);

  const moving = (page) => page.locator(".step").first().evaluate((step) => getComputedStyle(step).animationName !== "none");
  assert.deepEqual([await moving(bo), await moving(ada)], [true, false]);
});

test("each way of not getting in has a sentence and a way forward", async (t) => {
  const host = await hosted(t);
  const desk = await host.teacher();
  await host.join("Ada");
  const page = await open(await device(t), address(host, "4829"));
  await sees(page, "That link leads to no room");
  await page.getByLabel("Room code").fill("000000");
  await press(page, "Join");
  await sees(page, "No room has that code");
  await accessible(page);
  await page.getByRole("link", { name: "Enter another code" }).click();
  await page.getByLabel("Room code").fill(host.code);
  await press(page, "Join");

  await enter(page, "ADA");
  await page.locator("#field[aria-invalid=true]").waitFor();
  await accessible(page);
  desk.send({ type: "lock", locked: true });
  await desk.until("headcount", ({ locked }) => locked);
  await enter(page, "Bo");
  await sees(page, "This room is locked");
  desk.send({ type: "lock", locked: false });
  desk.send({ type: "end" });
  await desk.until("finished");
  await press(page, "Try again");
  assert.equal(await page.getByLabel("Your name").inputValue(), "Bo");
  await press(page, "Join");
  await sees(page, "This game has ended");
  await sees(page, "Stay on this page to be in the next one.");
  await accessible(page);
});

test("the rules give way to the next question, and the letter keys can be turned off", async (t) => {
  const host = await hosted(t);
  const [desk, ada] = [await host.teacher(), await student(t, host, "Ada")];
  await ada.keyboard.press("?");
  await ada.getByLabel("Answer with the keys A to F").uncheck();
  await accessible(ada);
  desk.send({ type: "next", round: 0 });
  await ada.getByRole("dialog").waitFor({ state: "hidden" });
  await ada.keyboard.press("a");
  await press(ada, "Four");
  await sees(ada, "Correct!");
});
