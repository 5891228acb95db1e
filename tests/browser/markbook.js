// The home's classes, markbooks, games and backups.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { agree, device, open, press, sees } from "./support/browser.js";
import { Home, becomes, check, follow, onBoth, saved, upload } from "./support/home.js";
import { Host } from "./support/host.js";

const SCIENCE = `question,A,B,C,answer,category
Which is a gas?,Neon,Iron,Salt,A,Matter
Which is a force?,Mass,Friction,Heat,B,Forces
Which organ pumps blood?,,,,heart,Bodies
Which is a metal?,Tin,Sand,Wax,A,Matter
`;
const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Essay (41)
    Points Possible,,,,,10
"Li, Zoë",101,00417,zli,Science 7B,8
"Aziz, Omar",102,00418,oaziz,Science 7B,
"Sato, Mei",103,00419,msato,Science 7B,9
`;

const rows = async (page, table) => (await page.locator(`.${table} tbody tr`).allInnerTexts()).map((row) => row.trim().split(/\s*[\t\n]\s*/).join(" | "));
const names = (page) => page.locator(".students td:first-child input").evaluateAll((fields) => fields.map(({ value }) => value));

async function twoGames(home) {
  const [quiz, id] = [await home.addQuiz("Science", SCIENCE), await home.addClass("7B", CANVAS)];
  await home.play(quiz, id, { "Zoë Li": ["A", "A", "heart", "A"], "Omar Aziz": ["A", "C", "hart", "B"], "Mei Sato": ["A", "A", "lung", "A"] });
  await home.play(await home.addQuiz(), id, { "Zoë Li": "BAC", "Mei Sato": "BAA" });
  return { quiz, id };
}

onBoth("a class is imported, edited and imported again, and its students keep their marks until erased", async (t, home) => {
  const page = await home.tab(t);
  await follow(page, "Classes");
  await upload(page, "7B.csv", "name,extra time\nAda,yes\n");
  await sees(page, /Line 2: "yes" cannot be used/);
  assert.deepEqual(await home.api("GET", "classes"), []);
  await upload(page, "7B.csv", "name,role\nAda Lovelace,student\nOmar Azis,student\nMs Grey,teacher\n");
  await sees(page, "Ms Grey has the role teacher");
  const [{ id }] = await home.api("GET", "classes");
  await home.play(await home.addQuiz(), id, { "Ada Lovelace": "BAC", "Omar Azis": "BAA" });

  await page.getByLabel("Name: Omar Azis").fill("Ada Lovelace");
  await page.keyboard.press("Enter");
  await sees(page, "Ada Lovelace is on the roster twice");
  await page.getByLabel("Name: Omar Azis").fill("Omar Aziz");
  await page.keyboard.press("Enter");
  await page.getByLabel("Extra time: Omar Aziz").selectOption("×1.5");
  await page.getByLabel("Add students").fill("Mei Sato");
  await press(page, "Add them");
  await sees(page, "Added: Mei Sato.");
  await upload(page, "newer.csv", "name,id\nMei Sato,3\nOmar Azis,2\n");
  await sees(page, "No longer on the list, with their marks kept: Ada Lovelace.");
  assert.deepEqual([await names(page), await page.getByLabel("Extra time: Omar Aziz").inputValue()], [["Mei Sato", "Omar Aziz"], "1.5"]);
  await check(page, "students");
  await follow(page, "Markbook");
  await becomes(() => rows(page, "marks"), ["Mei Sato | – | absent", "Omar Aziz | 67% | 67%", "Class mean | 67%"]);

  await follow(page, "Students");
  await press(page, "Bring back");
  await becomes(async () => (await home.api("GET", `classes/${id}/marks`)).students.map(({ mean }) => mean), [null, 66.67, 100]);
  await press(page, "Remove Ada Lovelace");
  await press(page, "Erase for good");
  await agree(page, "Erase for good");
  await becomes(async () => (await home.api("GET", "games/1")).players.map(({ name }) => name), ["Omar Azis"]);
  await press(page, "Remove the class");
  await agree(page, "Remove the class");
  await sees(page, "With a class, students join");
});

onBoth("a markbook shows histories and what is hard, goes back to Canvas, and makes a review", async (t, home) => {
  const { id } = await twoGames(home);
  const page = await home.tab(t);
  await page.goto(`${home.url}#/class/${id}`);
  await becomes(() => rows(page, "marks"), ["Zoë Li | 88% | 75% | 100%", "Omar Aziz | 25% | 25% | absent", "Mei Sato | 58% | 50% | 67%", "Class mean | 50% | 83%"]);
  await sees(page, "“Absent” means");
  await check(page, "markbook");
  const lines = `${(await saved(page, "Canvas"))[1]}`.replaceAll(/\d{4}-\d\d-\d\d/g, "DAY").split("\r\n");
  assert.deepEqual(lines.slice(0, 4), [
    "Student,ID,SIS User ID,SIS Login ID,Section,Science DAY,Shapes DAY", "    Points Possible,,,,,100,100",
    '"Li, Zoë",101,00417,zli,Science 7B,75,100', '"Aziz, Omar",102,00418,oaziz,Science 7B,25,',
  ]);
  for (const format of ["Excel", "Moodle", "Brightspace"]) assert.match((await saved(page, format))[0], /^7B .*\.(xlsx|csv)$/);

  await follow(page, "Mei Sato");
  await sees(page, "Mean: 58%");
  assert.equal(await page.locator(".chart i").count(), 2);
  await check(page, "history");
  await follow(page, "What is hard");
  await becomes(() => page.locator(".bars .meter b").allTextContents(), ["0%", "33%", "50%", "67%", "0%", "33%", "83%"]);
  await check(page, "hard");
  await press(page, "Make a review quiz");
  await sees(page, "4 questions");
  assert.ok(await page.getByLabel("7B").isChecked());
});

onBoth("a game is corrected, renamed, left out of the mean, moved to a class and deleted", async (t, home) => {
  const { quiz, id } = await twoGames(home);
  const marks = async () => (await home.api("GET", `classes/${id}/marks`)).students.map(({ marks, mean }) => [...marks, mean]);
  const page = await home.tab(t);
  await follow(page, "Results");
  await sees(page, "Game 2");
  await check(page, "games");
  await follow(page, /^Science/);
  for (const words of ["Missed: questions", "Absent: questions", "Every question counts the same"]) await sees(page, words);
  assert.equal(await page.getByText(/discrimination/i).count(), 0, "three students are too few for that figure");
  const question = (number) => page.locator(".keyed > li").nth(number - 1);
  await question(2).getByRole("button", { name: "Fix this question" }).click();
  await question(2).getByLabel("Mass").check();
  await check(page, "game");
  await press(page, "Save the answer");
  await question(3).getByRole("button", { name: "Fix this question" }).click();
  await press(page, "Accept hart");
  await becomes(marks, [[100, 100, 100], [50, null, 50], [75, 66.67, 70.84]]);
  await question(4).getByRole("button", { name: "Fix this question" }).click();
  await press(page, "Void the question");
  await page.getByLabel("Name of the game").fill("Test 1");
  await page.getByLabel("Counts in the mean").uncheck();
  await becomes(marks, [[100, 100, 100], [66.67, null, null], [66.67, 66.67, 66.67]]);
  assert.equal((await home.api("GET", `classes/${id}/marks`)).work[0].title, "Test 1");

  await home.play(quiz, null, { zoë: ["A"], Speedy: ["B"] });
  await page.goto(`${home.url}#/game/3`);
  await sees(page, "Speedy");
  await page.getByRole("combobox", { name: "Class", exact: true }).selectOption("7B");
  await sees(page, "not found in the class: 1.");
  await page.getByLabel("In the class: Speedy").selectOption("Omar Aziz");
  await becomes(async () => (await marks()).map((row) => row[2]), [100, 0, null]);
  await press(page, "Delete the game");
  await sees(page, "ends the lesson for anyone in it");
  await agree(page, "Close the room and delete the game");
  await becomes(() => page.locator(".rows li").count(), 2);
});

test("a laptop's backup restores on a school's server, and that one's on another laptop", async (t) => {
  let from = await Home.start(t);
  const { id } = await twoGames(from);
  await from.api("POST", "packs/maths");
  const everything = (home) => Promise.all(["quizzes/pack-maths/file?format=json", "games", "games/1?kinds=all", `classes/${id}`, `classes/${id}/marks`].map((path) => home.api("GET", path)));
  const before = await everything(from);
  for (const place of ["school", "laptop"]) {
    const [old, to] = [await from.tab(t), await Home.start(t, place)];
    await follow(old, "Backup");
    const [[name, file], page] = [await saved(old, "Download a backup"), await to.tab(t)];
    await follow(page, "Backup");
    await sees(page, "Restore a backup");
    await upload(page, "wrong.zip", "PK");
    await sees(page, "not a quizcast backup");
    await upload(page, name, file);
    await sees(page, "New quizzes: 3. New classes: 1. New games: 2.");
    await check(page, "backup");
    await upload(page, name, file);
    await sees(page, "New quizzes: 0. New classes: 0. New games: 0.");
    assert.deepEqual(await everything(to), before);
    from = to;
  }
});

test("games that the first release stored are in the home", async (t) => {
  const host = new Host();
  mkdirSync(join(host.folder, "data"));
  copyFileSync(new URL("../fixtures/format-1.db", import.meta.url), join(host.folder, "data/quizcast.db"));
  const home = await Home.start(t, "laptop", host);
  const [page, games] = [await home.tab(t), await home.api("GET", "games")];
  await follow(page, "Results");
  assert.ok(games.length > 0);
  await becomes(() => page.locator(".rows li").count(), games.length);
  for (const { id } of games) {
    await page.goto(`${home.url}#/game/${id}`);
    await sees(page, `Game ${id}`);
    await sees(page, (await home.api("GET", `games/${id}`)).players[0].name);
  }
});

test("no other site in the teacher's browser reaches a laptop's home, though it has the key", async (t) => {
  const [home, other] = [await Home.start(t), await Host.school()];
  t.after(() => other.stop());
  const context = await device(t);
  await home.tab(t, {}, context);
  // This page has no policy of its own to stop it.
  const site = await open(context, `http://127.0.0.1:${other.port}/healthz`);
  const tried = await site.evaluate(async ([port, key]) => {
    const api = (name) => fetch(`http://${name}:${port}/api/quizzes`, { method: "POST", body: "{}", headers: { authorization: `Bearer ${key}` } });
    const socket = new Promise((done) => Object.assign(new WebSocket(`ws://127.0.0.1:${port}/ws/123456`), { onopen: () => done("open"), onerror: () => done("refused") }));
    return [await api("127.0.0.1").then(() => "answered", () => "refused"), await socket];
  }, [home.port, home.host.key]);
  assert.deepEqual(tried, ["refused", "refused"]);
  // A site that has pointed its own name at this computer.
  assert.equal((await site.goto(`http://quiz.test:${home.port}/teach#${home.host.key}`)).status(), 403);
  assert.deepEqual(await home.api("GET", "quizzes"), []);
});

onBoth("a game's corrections are offered to its quiz", async (t, home) => {
  const [quiz, other] = [await home.addQuiz("Science", SCIENCE), await home.addQuiz("Copy", SCIENCE)];
  await home.play(quiz, await home.addClass("7B", CANVAS), { "Zoë Li": ["A", "A", "hart", "A"] });
  const keys = async (id) => (await home.api("GET", `quizzes/${id}`)).questions.map(({ kind, answers }) => answers.filter(({ right }) => right || kind === "text").map(({ text }) => text).join());
  await home.api("POST", "games/1/corrections", [
    { type: "rekey", round: 1, correct: ["A", "B"] }, { type: "rekey", round: 2, correct: ["C"] }, { type: "accept", round: 3, text: "hart" }, { type: "void", round: 4 },
  ]);
  const page = await home.tab(t);
  await sees(page, "You corrected game 1, but Science still has the old answer to these questions: 2 and 3.");
  await check(page, "outdated");
  const offer = (title) => page.locator(".card", { hasText: new RegExp(`but .?${title}`) });
  await offer("Copy").getByRole("button", { name: "Leave it as it is" }).click();
  await offer("Science").getByRole("button", { name: "Correct the quiz too" }).click();
  await sees(page, "Science is corrected.");
  assert.deepEqual([await keys(quiz), await keys(other)], [["Neon", "Heat", "heart,hart", "Tin"], ["Neon", "Friction", "heart", "Tin"]]);
  assert.deepEqual((await home.api("GET", "outdated")).map(({ id }) => id), [other]);
  await Promise.all([page.waitForResponse(/outdated$/), page.reload()]);
  await page.locator(".shelf.packs .card").first().waitFor();
  assert.equal(await page.getByText("You corrected").count(), 0);
});

test("two students of one name are told apart by their ids", async (t) => {
  const home = await Home.start(t);
  const id = await home.addClass("9B", "name,id\nSam Lee,102\nSam Lee,103\nAda,104\n");
  await home.play(await home.addQuiz(), id, { 103: "BAC" });
  const page = await home.tab(t);
  await page.goto(`${home.url}#/class/${id}`);
  await becomes(() => rows(page, "marks"), ["Sam Lee (102) | – | absent", "Sam Lee (103) | 100% | 100%", "Ada | – | absent", "Class mean | 100%"]);
  await follow(page, "Codes");
  await becomes(() => page.locator(".slips strong").allInnerTexts(), ["Sam Lee (102)", "Sam Lee (103)", "Ada"]);
  await home.api("POST", "games/1/make-up");
  await home.api("POST", `quizzes/${await home.addQuiz()}/rooms`, { class: id, own_pace: {} });
  await home.enterRoom();
  assert.deepEqual((await (await home.host.teacher()).until("grid")).rows.map(({ name }) => name), ["Sam Lee (102)", "Sam Lee (103)", "Ada"]);
  await follow(page, "Results");
  await sees(page, "Make-up of game 1 · Still open");
});

onBoth("a correction under Results reaches a make-up that is open, under its own letters", async (t, home) => {
  const id = await home.addClass("7B", CANVAS);
  await home.play(await home.addQuiz("Science", SCIENCE), id, { "Zoë Li": ["A", "A", "hart", "A"] });
  await home.api("POST", "games/1/make-up");
  await home.api("POST", "games/1/corrections", [{ type: "rekey", round: 2, correct: ["C"] }, { type: "accept", round: 3, text: "hart" }, { type: "void", round: 4 }]);
  const [, forces, heart, metal] = (await home.api("GET", "games/2?kinds=all")).questions;
  assert.deepEqual([forces.correct.map((letter) => forces.choices["ABC".indexOf(letter)]), heart.accept, metal.void], [["Heat"], ["heart", "hart"], true]);
});
