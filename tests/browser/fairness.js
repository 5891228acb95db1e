// Putting a game right, and making it fair: corrections, second votes, changed answers, teams and extra time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { accessible, address, agree, begin, device, hears, hosted, open, press, projector, sees, student, teacher } from "./support/browser.js";

test("a re-key brings a student back, and a void after the game reaches their review", async (t) => {
  const host = await hosted(t, "--seconds 0 --strikes 1");
  const [desk, screen] = [await teacher(t, host), await projector(t, host)];
  const [ada, bo] = [await student(t, host, "Ada"), await student(t, host, "Bo")];
  await sees(desk, "2 players");
  await begin(desk);
  await press(ada, "Three");
  await press(bo, "Four");
  await sees(ada, "You're out!");
  await press(desk, "Next question");
  await press(ada, "Red");
  await press(bo, "Red");
  await sees(screen, "1 of 2 still in");

  await press(desk, "More");
  await press(desk, "Fix a question");
  await sees(desk, "Which is a colour?");
  await accessible(desk);
  await press(desk, "How many sides has a square?");
  await press(desk, "Save the answer");
  await sees(desk, "Nothing has changed.");
  await desk.getByLabel("A Three").check();
  await accessible(desk);
  await press(desk, "Save the answer");
  await hears(desk, "Question 1's answer is now A or B.");
  await hears(ada, "You're back in! A correction gave you 10 points: you have 10.");
  await sees(screen, "2 of 2 still in");
  await accessible(ada);

  await desk.keyboard.press("x");
  await agree(desk, "End the game");
  await sees(ada, "The host changed the answer to A or B.");
  await sees(desk, "Game over");
  await desk.keyboard.press("f");
  await press(desk, "Which is a colour?");
  await press(desk, "Void the question");
  await agree(desk, "Void it");
  await sees(ada, "Void: it counts for nobody.");
  await sees(ada, "1 out of 1 right · 100%");
  assert.equal(await ada.getByText("of all").count(), 0);
  await accessible(ada);
});

test("a question can be skipped, a student revived, and the round on show voided", async (t) => {
  const host = await hosted(t, "--seconds 0 --strikes 1");
  const [desk, ada] = [await teacher(t, host), await student(t, host, "Ada")];
  await sees(desk, "1 player");
  await begin(desk);
  await sees(desk, "0 of 1 answered");
  await desk.keyboard.press(">");
  await agree(desk, "Skip it");
  await sees(ada, "The host skipped question 1.");
  await press(ada, "Loud");
  await sees(ada, "You're out!");
  await press(desk, "Class");
  await agree(desk, "Show the class");
  await press(desk, "Ada");
  await press(desk, "Revive them");
  await hears(ada, "You're back in!");
  await press(desk, "Game");
  await press(desk, "Fix this question");
  await press(desk, "Void the question");
  await agree(desk, "Void it");
  for (const page of [ada, desk]) await sees(page, "This question is void");
  assert.equal(await ada.getByRole("img", { name: "Right answer" }).count(), 0);
});

test("teams talk and vote again, both votes are revealed, and the options carry into the next quiz", async (t) => {
  const host = await hosted(t);
  const [desk, screen, ada, bo] = [await teacher(t, host), await projector(t, host), await student(t, host, "Ada"), await host.join("Bo")];
  const everyone = async (words) => {
    for (const page of [ada, screen, desk]) await sees(page, words).then(() => accessible(page));
  };
  await press(desk, "More");
  await press(desk, "Options");
  await desk.getByLabel("Teams").selectOption("2 teams");
  await desk.getByLabel("Show the answer").selectOption("When I say");
  await accessible(desk);
  await press(desk, "Save");
  await sees(ada, "Your team: Otters");
  await begin(desk);
  await press(ada, "Three");
  bo.send({ type: "answer", round: 1, choice: "C" });
  await sees(ada, "You answered A. Waiting for the host…");
  await sees(screen, "Voting is over.");

  await press(desk, "Talk and vote again");
  await everyone("Talk it over, then vote again.");
  await press(ada, "Four");
  await sees(ada, "Talk first.");
  await press(desk, "Open the vote");
  await sees(ada, "Your answer: A, B, C or D?");
  await press(ada, "Four");
  bo.send({ type: "answer", round: 2, choice: "C" });
  await press(desk, "Reveal");
  await everyone("Falcons");
  await sees(ada, "Your first vote was A.");
  await sees(ada, "Otters: 1st");
  await sees(screen, "First vote: 0 of 2");
  assert.deepEqual(await screen.locator(".vote .was, .vote b").allTextContents(), [..."10011100"]);

  await desk.keyboard.press("x");
  await agree(desk, "End the game");
  await press(desk, "Another quiz");
  for (const page of [ada, screen]) await sees(page, "Game over").then(() => sees(page, "Falcons"));
  const watching = await host.teacher();
  await press(desk, "Open its lobby");
  await watching.until("lobby");
  const { settings } = await watching.until("class");
  assert.deepEqual([settings.teams, settings.reveal, settings.seconds], [2, "manual", 0]);
});

test("only its own receipt confirms a changed answer, and only the latest is sent again", async (t) => {
  const host = await hosted(t);
  const [desk, context] = [await host.teacher(), await device(t)];
  // The room's receipts are held back here, to be let through one at a time.
  const [sent, held] = [[], []];
  let line;
  let heldOne = () => {};
  await context.routeWebSocket(/ws/, (page) => {
    const room = (line = page).connectToServer();
    page.onMessage((text) => (sent.push(JSON.parse(text).choice), room.send(text)));
    room.onMessage((text) => (JSON.parse(text).type === "accepted" ? (held.push(text), heldOne()) : page.send(text)));
  });
  const holding = async (many) => {
    while (held.length < many) await new Promise((done) => (heldOne = done));
  };
  const ada = await student(t, host, "Ada", context);
  desk.send({ type: "configure", change_answers: true });
  desk.send({ type: "next", round: 0 });
  await sees(ada, "You can change it.");
  for (const key of "aca") await ada.keyboard.press(key);
  await holding(3);
  line.send(held.shift());
  // Once this shows, the page has read the receipt before it.
  line.send(JSON.stringify({ type: "trouble", message: "Marker" }));
  await sees(ada, "Marker");
  assert.equal(await ada.locator(".status").textContent(), "Sending A…");
  held.splice(0).forEach((receipt) => line.send(receipt));
  await sees(ada, "A is in. You can still change it.");

  for (const key of "db") await ada.keyboard.press(key);
  await holding(2);
  sent.length = held.length = 0;
  await line.close();
  await holding(2);
  assert.deepEqual(sent.filter(Boolean), ["B"]);
  desk.send({ type: "close", round: 1 });
  await sees(ada, "Correct!");
});

test("a round waits for extra time, and no shared screen says whose", async (t) => {
  const host = await hosted(t, "--seconds 1");
  const [desk, screen, ada] = [await teacher(t, host), await projector(t, host), await student(t, host, "Ada")];
  await press(desk, "Class");
  await agree(desk, "Show the class");
  await press(desk, "Ada");
  await desk.getByLabel("Another factor").fill("3.5");
  await press(desk, "Set");
  await desk.getByRole("button", { name: "×3.5", pressed: true }).waitFor();
  await press(desk, "unlimited");
  await press(desk, "All students");
  await sees(desk, "extra time unlimited");
  await press(desk, "Game");
  await begin(desk);
  for (const page of [screen, desk]) {
    await sees(page, "Waiting for the last answers…");
    assert.doesNotMatch(await page.locator("#app").textContent(), /Ada|extra|answered/i);
  }
  await press(desk, "Pause");
  for (const page of [screen, desk]) {
    await sees(page, "The host has paused the game.");
    assert.doesNotMatch(await page.locator("#app").textContent(), /Ada|extra|answered/i);
  }
  await press(desk, "Resume");
  await sees(ada, "Your answer: A");
  await press(ada, "Four");
  await sees(ada, "Correct!");
});

test("a countdown that runs out while a slow page is drawing is drawn again", async (t) => {
  const host = await hosted(t, "--seconds 2");
  const [desk, ada] = [await host.teacher(), await student(t, host, "Ada")];
  desk.send({ type: "extra_time", seat: 1, factor: "unlimited" });
  const context = await device(t);
  // Its countdown lags, so that it has heard the last of the round by then, and nothing else will have it drawn.
  await context.routeWebSocket(/\/ws\//, (line) => {
    line.connectToServer().onMessage((text) => line.send(text.replace(/"remaining_ms":\d+/, '"remaining_ms":5000')));
  });
  const screen = await open(context, address(host, `${host.code}/projector`));
  await sees(screen, "Ada");
  await screen.evaluate(() => Object.defineProperty(document, "title", {
    set() {
      const isLastSecond = document.querySelector("main.question [role=timer]")?.textContent.trim() === "1";
      for (const end = performance.now() + 1100; isLastSecond && performance.now() < end;) window.stalled = true;
    },
  }));
  desk.send({ type: "next", round: 0 });
  await sees(screen, "Waiting for the last answers…");
  assert.equal(await screen.evaluate(() => window.stalled), true);
  await press(ada, "Four");
});

test("a right answer on a 0-point question is shown as right, with no strike", async (t) => {
  const host = await hosted(t, "--seconds 0", "question,A,B,answer,points\nIs this a warm-up?,Yes,No,A,0\n");
  const [desk, ada] = [await host.teacher(), await student(t, host, "Ada")];
  desk.send({ type: "next", round: 0 });
  await press(ada, "Yes");
  await sees(ada, "Correct!");
  assert.doesNotMatch(await ada.locator(".verdict").textContent(), /Strike|\+/);
});

test("a pause in a second vote is not the talk before it", async (t) => {
  const host = await hosted(t, "--seconds 600");
  const [desk, screen, ada, bo] = [await teacher(t, host), await projector(t, host), await student(t, host, "Ada"), await host.join("Bo")];
  await begin(desk);
  await sees(desk, "0 of 2 answered");
  await desk.keyboard.press("v");
  await press(desk, "Open the vote");
  await bo.until("question", ({ second_vote, paused }) => second_vote && !paused);
  bo.send({ type: "answer", round: 2, choice: "B" });
  await bo.until("accepted");
  await press(desk, "Pause");
  await sees(ada, "The host has paused the game.");
  for (const words of ["Paused", "1 of 2 answered"]) await sees(screen, words);
  await desk.getByRole("button", { name: "Resume" }).waitFor();
});
