// The home's quizzes: importing, keeping and playing them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, address, agree, begin, device, open, press, sees, student } from "./support/browser.js";
import { Home, becomes, check, follow, give, onBoth, openRoom, saved, upload } from "./support/home.js";
import { QUIZ } from "./support/host.js";
import { MARKUP } from "./support/quizzes.js";

const rightAnswers = (page) => page.locator(".key .is-right .authored").allTextContents();
const titles = (page) => page.locator(".quizzes .name").allTextContents();

onBoth("a teacher drops a file, settles its guess, plays it with a typed class and has the marks", async (t, home) => {
  const page = await home.tab(t, { timezoneId: "Pacific/Kiritimati" });
  await check(page, "empty");
  await follow(page, "Classes");
  await page.getByLabel("Name of the class").fill("7B");
  await page.getByLabel("type or paste one on each line").fill("Ada Lovelace\nOmar Aziz\n");
  await check(page, "classes");
  await press(page, "Make the class");
  await sees(page, "Read: 2 students");
  await follow(page, "Quizzes");

  await give(page.locator(".ways"), "drop", "sums.csv", "question,A,B,C,answer\n1 + 1?,1,3,2,3\n1 + 0?,2,1,3,2\nNo key?,a,b,c,\n");
  await sees(page, "What does the file give as each right answer?");
  assert.deepEqual(await rightAnswers(page), ["3", "2"]);
  assert.doesNotMatch(await page.locator("#app").innerText(), /--[a-z]/);
  await press(page, "Keep and play");
  assert.deepEqual(await home.api("GET", "quizzes"), [], "a guess at the key must be settled first");
  await page.getByLabel("1 is the first").check();
  await becomes(() => rightAnswers(page), ["2", "1"]);
  await sees(page, "2 questions to play, 1 skipped");
  await check(page, "import");
  await press(page, "Keep and play");

  await sees(page, "Unfinished questions are left out: 1.");
  await press(page, "Open the room");
  assert.deepEqual(await home.api("GET", "rooms"), [], "a teacher with classes must say who plays");
  await page.getByLabel("7B").check();
  await page.getByLabel("Seconds each").fill("0");
  await check(page, "setup");
  await openRoom(page, home);
  const ada = await student(t, home.host, "ada lovelace");
  await begin(page);
  for (const [answer, next] of [[/2$/, "Next question"], [/3$/, "Final results"]]) {
    await ada.locator("button.tile", { hasText: answer }).click();
    await page.getByRole("button", { name: next }).and(page.locator("[aria-disabled=false]")).click();
  }
  const [name, workbook] = await saved(page, "Download the marks");
  const day = new Date((await home.api("GET", "games"))[0].started).toLocaleDateString("sv", { timeZone: "Pacific/Kiritimati" });
  assert.deepEqual([name, `${workbook.subarray(0, 2)}`], [`sums 7B ${day}.xlsx`, "PK"]);
  await check(page, "room-finished");

  await follow(page, "Home");
  await sees(page, "Open rooms (1)");
  await check(page, "quizzes");
  await follow(page, "Classes");
  await follow(page, /^7B/);
  await becomes(() => page.locator(".marks tbody tr").allInnerTexts(), ["Ada Lovelace\t50%\t50%", "Omar Aziz\t–\tabsent", "Class mean\t\t50%"]);
  assert.match(`${(await saved(page, "CSV"))[1]}`, new RegExp(`name,id,sums ${day},mean\r\nAda Lovelace,,50,50\r\nOmar Aziz,,,\r\n`));

  await follow(page, "Quizzes");
  await page.getByRole("button", { name: "Play again with 7B" }).dblclick();
  await sees(page, "0 of 2 here");
  assert.equal((await home.api("GET", "rooms")).length, 2, "a double click opens one room");
  await home.enterRoom();
  assert.equal((await (await home.host.teacher()).until("class")).settings.seconds, 0);
});

onBoth("quizzes are pasted, found, copied, exported, and deleted with undo", async (t, home) => {
  await home.addQuiz();
  const page = await home.tab(t);
  await follow(page, /^Paste questions/);
  await page.getByLabel("Paste questions").fill("1. Capital of Peru?\nA. Lima\nB. Quito\nAnswer: A\n");
  await page.reload();
  await check(page, "paste");
  await press(page, "Read them");
  await becomes(() => rightAnswers(page), ["Lima"]);
  await page.getByLabel("Title of the quiz").fill(MARKUP);
  await press(page, "Keep and edit");
  await sees(page, "What students see");
  await follow(page, "Quizzes");
  await becomes(() => titles(page), [MARKUP, "Shapes"]);

  await page.getByLabel("Find a quiz").fill("PLUM fruit");
  await becomes(() => titles(page), ["Shapes"]);
  await press(page, "Make a copy");
  await becomes(() => titles(page), ["Shapes (copy)", "Shapes"]);
  await press(page, "Export");
  await check(page, "export");
  const [name, file] = await saved(page, "Moodle GIFT");
  assert.deepEqual([name, `${file}`.includes("=Plum")], ["Shapes.gift", true]);
  await sees(page, "That format cannot hold everything");
  await press(page, "Delete");
  await becomes(() => titles(page), ["Shapes (copy)"]);
  await check(page, "deleted");
  await press(page, "Undo");
  await becomes(() => titles(page), ["Shapes (copy)", "Shapes"]);

  await page.getByLabel("Find a quiz").fill("");
  await home.addQuiz("Elsewhere");
  await sees(page, "Elsewhere");
});

test("the form outlives Back and a reload, counts what its filters leave, and never skips the answers", async (t) => {
  const home = await Home.start(t);
  const page = await home.tab(t);
  await press(page, /^Science/);
  await page.getByLabel("Level").selectOption("Hard");
  const hard = (await home.api("GET", "quizzes/pack-science")).checked.filter(({ level }) => level === "hard").length;
  await sees(page, `${hard} questions`);
  await page.getByLabel("Questions", { exact: true }).fill("99");
  await sees(page, `You asked for 99, but there are only ${hard}.`);
  await page.getByLabel("Seconds to move on").fill("0");
  await page.getByLabel("Faster answers").check();
  await page.goBack();
  await sees(page, "Write a quiz");
  await page.goForward();
  await page.reload();
  await sees(page, "You asked for 99");
  const { y, height } = await page.getByRole("button", { name: "Open the room" }).boundingBox();
  assert.ok(y + height <= LAPTOP.height);
  await openRoom(page, home);
  await sees(page, `${hard} questions`);
  const { auto, scoring } = (await (await home.host.teacher()).until("class")).settings;
  assert.deepEqual([auto, scoring], [null, "speed"]);
});

test("a slow request drops no other click", async (t) => {
  const home = await Home.start(t);
  await home.addQuiz();
  const page = await home.tab(t);
  let release;
  await page.route("**/api/imports*", (route) => (release = () => route.continue()));
  await upload(page, "slow.csv", QUIZ);
  await sees(page, "Reading slow.csv…");
  await press(page, "Make a copy");
  await sees(page, "Shapes (copy)");
  await release();
  await sees(page, "Check the answers");
});

test("on a phone, a file that cannot be read says why, and its columns and flashcards are settled", async (t) => {
  const home = await Home.start(t);
  const page = await home.tab(t, { viewport: PHONE, locale: "en-DE" });
  await upload(page, "empty.csv", "");
  await sees(page, /empty/i);
  await check(page, "phone-quizzes");
  await upload(page, "bare.csv", "Capital of Peru?,Lima,Quito,Bogota,B,A\nCapital of Chile?,Lima,Santiago,Quito,A,B\nCapital of Mali?,Dakar,Accra,Bamako,A,C\n");
  await sees(page, "What is in each column?");
  await check(page, "phone-columns");
  await page.locator(".guess select").nth(4).selectOption("Leave it out");
  await page.locator(".guess select").nth(5).selectOption("Right answer");
  await becomes(() => rightAnswers(page), ["Lima", "Santiago", "Bamako"]);
  await follow(page, "Discard");

  await upload(page, "deck.txt", "perro\tdog\ngato\tcat\nave\tbird\n");
  await page.getByLabel("Pick the front").check();
  await becomes(() => rightAnswers(page), ["perro", "gato", "ave"]);
  await press(page, "Keep and play");
  await page.getByLabel("Seconds each").fill("0");
  await check(page, "phone-setup");
  assert.deepEqual((await home.api("GET", "quizzes")).map(({ title }) => title), ["deck"]);
  await openRoom(page, home);
  const ada = await student(t, home.host, "Ada");
  await begin(page);
  await press(ada, "perro");
  await ada.getByRole("heading", { name: "Correct" }).waitFor();
  await page.goto(`${home.url}#/game/1`);
  assert.match(`${(await saved(page, "CSV with decimal commas"))[1]}`, /1;Ada;/);
  assert.match(`${(await saved(page, "Report"))[1]}`, /Ada/);
});

onBoth("from a room, another quiz comes from the library, and a newcomer is let in with one key", async (t, home) => {
  const [quiz, id] = [await home.addQuiz(), await home.addClass()];
  await home.addQuiz("Primes", "question,A,B,C,answer\nWhich are prime?,2,4,7,A C\n");
  const page = await home.tab(t);
  await page.goto(`${home.url}#/play/${quiz}`);
  await page.getByLabel("7B").check();
  await openRoom(page, home);
  const ask = async (name) => {
    const phone = await open(await device(t), address(home.host, home.host.code));
    await phone.getByLabel("Your name").fill(name);
    await phone.keyboard.press("Enter");
    await press(phone, `Ask to join as ${name}`);
    await sees(phone, "Waiting for your teacher to let you in");
    await sees(page, `${name} asks to join.`);
    return phone;
  };
  const stranger = await ask("Nobody Known");
  await page.keyboard.press("d");
  await sees(stranger, "Your teacher has not let you in");
  const ada = await ask("Ada Byron");
  await check(ada, "asking");
  await check(page, "request");
  await page.keyboard.press("i");
  await ada.locator(".you").waitFor();
  const omar = await ask("Omar Azis");
  await sees(page, "Is it Omar Aziz?");
  await check(page, "request-listed");
  await page.getByRole("button", { name: "Yes, let them in" }).dblclick();
  await omar.locator(".you", { hasText: "Omar Aziz" }).waitFor();
  assert.deepEqual((await home.api("GET", `classes/${id}`)).students.map(({ name }) => name), ["Zoë Li", "Omar Aziz", "Mei Sato", "Ada Byron"]);

  await page.keyboard.press("n");
  await page.getByRole("radio", { name: /Primes/ }).check();
  await page.getByLabel("Partly right answers").selectOption("Earn nothing");
  await check(page, "another-quiz");
  await press(page, "Open its lobby");
  await sees(ada, "Primes");
  await begin(page);
  for (const phone of [omar, ada]) {
    await phone.getByRole("checkbox", { name: "7" }).click();
    await press(phone, "Send");
  }
  await ada.getByRole("heading", { name: "Wrong" }).waitFor();
  assert.deepEqual((await home.api("GET", `classes/${id}/marks`)).students.map(({ marks }) => marks), [[null], [0], [null], [0]]);

  await follow(page, "Home");
  await sees(page, "1 of 1 played");
  await check(page, "rooms");
  await press(page, "Close");
  await agree(page, "Close the room");
  await becomes(() => home.api("GET", "rooms"), []);
});
