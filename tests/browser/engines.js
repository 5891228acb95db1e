// The main paths in Firefox and WebKit. Every other test is in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Host } from "./support/host.js";
import { KEYS, eventually, firefox, webkit } from "./support/webdriver.js";

const PHONE = { width: 400, height: 760 };
const LAPTOP = { width: 1366, height: 768 };
const { enter, alt, control } = KEYS;

const TRIANGLE = '<svg xmlns="http://www.w3.org/2000/svg" width="240" height="160"><path d="M20 140h200V20z" fill="teal"/></svg>';

/** Each question, what a student does to get it right, and what they are then told. */
const ROUNDS = [
  [`## What is $\\frac{1}{2} + \\sqrt{\\frac{1}{4}}$?\n\n![A triangle](data:image/svg+xml;base64,${btoa(TRIANGLE)})\n\n- [x] One\n- [ ] $\\frac{3}{4}$\n`, async (page) => {
    await page.find("main math msqrt");
    await eventually(() => page.evaluate(() => document.querySelector("main img")?.naturalWidth), "the picture");
    const [over, under] = await page.evaluate(() => [...document.querySelector("main mfrac").children].map((it) => it.getBoundingClientRect().top));
    assert.ok(over < under, "a fraction is stacked");
  }, ["main button", "One"]],
  ["## Which are prime?\n\n- [x] Two\n- [ ] Four\n- [x] Seven\n", async (page) => {
    for (const name of ["Two", "Seven"]) await page.click("main label", name);
  }],
  ["## What colour is the sky?\n\nAnswer: blue\n", (page) => page.click("main input").then(() => page.type("Blue"))],
  ["## How many degrees has a square corner?\n\nAnswer: 90\n", (page) => page.click("main input").then(() => page.type("90"))],
  ["## Put these in order.\n\n1. egg\n2. larva\n3. pupa\n", async (page) => {
    for (const name of ["egg", "larva", "pupa"]) await page.click("main li button", name);
  }],
  ["## Match each to its capital.\n\n- Peru -> Lima\n- Spain -> Madrid\n", async (page, { items }) => {
    // A click would open the system's own menu, which is outside the page.
    for (const [at, item] of items.entries()) {
      await page.evaluate((at) => document.getElementById(`item-${at}`).focus(), at);
      await page.type({ Peru: "l", Spain: "m" }[item]);
    }
  }],
  ["## How is the pace?\n\nKind: poll\n\n- Fast\n- Slow\n", async () => {}, ["main button", "Slow"], "Thanks for answering"],
  ["## Any thoughts?\n\nKind: open\n", (page) => page.click("main :is(input, textarea)").then(() => page.type("More maths")), undefined, "Thanks for answering"],
];

async function check(page, name) {
  await page.photograph(name);
  assert.deepEqual(await page.evaluate(() => [window.faults, document.documentElement.scrollWidth <= innerWidth]), [[], true], name);
}

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  test(`a student plays every kind of question in ${name}, with maths and a picture, beside a projector`, async (t) => {
    const host = await Host.start("--seconds 0", ROUNDS.map(([question]) => question).join("\n"), "quiz.md");
    t.after(() => host.stop());
    const [desk, phone, wall] = [await host.teacher(), await launch(t, PHONE), await launch(t, LAPTOP)];
    await wall.open(`${host.link}/projector`);
    await phone.open(host.link);
    await phone.click("#field");
    await phone.type("Ada", enter);
    await wall.find(".arrivals", "Ada");
    await check(wall, `${name}-lobby`);
    const kinds = [];
    for (const [round, [, make, send = [".send"], verdict = "Correct!"]] of ROUNDS.entries()) {
      desk.send({ type: "next", round });
      const question = await desk.until("question");
      kinds.push(question.kind);
      await phone.find("main.question");
      await make(phone, question);
      await check(phone, `${name}-${question.kind}`);
      await phone.click(...send);
      await phone.find("main.scoreboard", verdict);
      await wall.find("main.scoreboard");
      await check(wall, `${name}-${question.kind}-wall`);
    }
    assert.equal(new Set(kinds).size, 8);
    desk.send({ type: "next", round: ROUNDS.length });
    await wall.find("h1", "Ada wins!");
    await phone.find("main", "6 out of 6 right");
    await check(phone, `${name}-finished`);
    await check(wall, `${name}-podium`);
  });

  test(`a teacher writes a quiz in ${name}, and opens its room`, async (t) => {
    const host = new Host();
    t.after(() => host.stop());
    await host.run("--listen 127.0.0.1:0 --port 0", "teach --headless");
    const page = await launch(t, LAPTOP);
    await page.open(`http://127.0.0.1:${host.port}/teach#${host.key}`);
    await page.click("button", "Write a quiz");
    await page.find("main", "To finish it, write the question.");
    await page.type("week 3", enter, "half is $\\frac12$", enter, "yes", [alt, enter], enter, "no", [control, enter]);
    await page.type("sky", enter, "red", enter, "blue", [alt, enter]);
    const api = async (path) => (await fetch(`http://127.0.0.1:${host.port}/api/${path}`, { headers: { authorization: `Bearer ${host.key}` } })).json();
    await eventually(async () => (await api("quizzes"))[0].questions === 2, "both questions to be saved");
    await page.find(".state", "Saved");
    await page.click("main li button", "half is");
    await page.find(".phone mfrac");
    await check(page, `${name}-editor`);
    await page.click("main :is(a, button)", "Play");
    await page.click("button", "Open the room");
    await page.find("header", "week 3");
    await page.find("header", "2 questions");
    await page.photograph(`${name}-room`);
  });
}
