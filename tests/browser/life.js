// The projector's sound, and who shared screens name.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LOBBY, PODIUM, REVEAL, countdown } from "../../server/web/projector/music.js";
import { LAPTOP, accessible, address, device, hosted, open, photograph, press, sees, student } from "./support/browser.js";
import { becomes } from "./support/home.js";

/** A device whose pages keep the pitch of each note that they start. */
async function listening(t, options) {
  const context = await device(t, options);
  await context.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = [];
    OscillatorNode.prototype.start = function (at) {
      window.notes.push(Math.round(69 + 12 * Math.log2(this.frequency.value / 440)));
      start.call(this, at);
    };
  });
  return context;
}

const played = (page) => page.evaluate(() => window.notes.splice(0));
const pitches = (tune) => tune.notes.map((note) => note.pitch);

test("the projector plays in the lobby, the countdown, the reveal and the podium, and a student's device never does", async (t) => {
  const host = await hosted(t, "--seconds 30");
  const [desk, ada] = [await host.teacher(), await student(t, host, "Ada", await listening(t))];
  const wall = await open(await listening(t, { viewport: LAPTOP }), address(host, `${host.code}/projector`));
  await wall.locator("main.lobby").click();
  await wall.getByRole("button", { name: "Mute" }).waitFor();
  assert.deepEqual(await played(wall), pitches(LOBBY));
  desk.send({ type: "next", round: 0 });
  await sees(wall, "Time left");
  assert.deepEqual((await played(wall)).slice(0, 30), pitches(countdown(20)).slice(0, 30));
  await press(ada, "Four");
  await wall.locator("main.scoreboard").waitFor();
  assert.deepEqual(await played(wall), pitches(REVEAL));
  desk.send({ type: "rekey", round: 1, correct: ["A", "B"] });
  await sees(wall, "The host changed");
  desk.send({ type: "end" });
  await sees(wall, "Ada wins!");
  assert.deepEqual(await played(wall), pitches(PODIUM));
  assert.deepEqual(await played(ada), []);
});

test("a mute is remembered, and no click undoes it but its own", async (t) => {
  const host = await hosted(t);
  const wall = await open(await listening(t, { viewport: LAPTOP }), address(host, `${host.code}/projector`));
  await wall.locator("main.lobby").click();
  await press(wall, "Mute");
  await wall.reload();
  await wall.locator("main.lobby").click();
  await wall.getByRole("button", { name: "Turn the sound on" }).waitFor();
  await accessible(wall);
  assert.deepEqual(await played(wall), []);
  await press(wall, "Turn the sound on");
  await wall.getByRole("button", { name: "Mute" }).waitFor();
  assert.deepEqual(await played(wall), pitches(LOBBY));
});

test("the countdown builds, and ends with the time", () => {
  const notes = countdown(20).notes.sort((a, b) => a.at - b.at);
  const within = (from) => notes.filter(({ at }) => at >= from && at < from + 2).length;
  assert.deepEqual([within(2), within(12), within(18)], [2, 4, 8]);
  assert.ok(notes.every((note, at) => at === 0 || (note.pitch >= notes[at - 1].pitch && note.at + note.length <= 20)));
});

test("shared screens name neither the last nor a 0 until the teacher asks, and a student still sees their own place", async (t) => {
  const host = await hosted(t, "--seconds 0 --strikes 0");
  const [desk, laptop] = [await host.teacher(), await device(t, { viewport: LAPTOP, fullBoard: false })];
  const class_ = [[await host.join("Ada"), "BAC"], [await host.join("Bo"), "BAA"], [await host.join("Cy"), "BBA"], [await host.join("Di"), "BBA"]];
  const [wall, own] = [await open(laptop, address(host, `${host.code}/projector`)), await open(laptop, address(host, `${host.code}/teacher#${host.host_key}`))];
  const ed = await student(t, host, "Ed");
  const names = (page) => page.locator(".board .name").allTextContents();
  for (const round of [1, 2, 3]) {
    desk.send({ type: "next", round: round - 1 });
    await ed.locator("main.question").getByRole("button", { name: /^D/ }).click();
    for (const [seat, answers] of class_) seat.send({ type: "answer", round, choice: answers[round - 1] });
    await ed.locator("main.scoreboard").waitFor();
  }
  await becomes(async () => (await names(wall)).sort(), ["Ada", "Bo", "Cy", "Di"]);
  await photograph(wall, "life-leaders");
  await sees(ed, "(you)");
  desk.send({ type: "remove", seats: [5] });
  desk.send({ type: "end" });
  await sees(wall, "Ada wins!");
  for (const page of [wall, own]) await becomes(() => page.locator(".podium strong").allTextContents(), ["Ada", "Bo"]);
  assert.doesNotMatch(await wall.locator("body").textContent(), /Cy|Di\b/);
  await press(own, "More");
  await own.getByLabel("Show the full scoreboard").check();
  await sees(wall, /Cy and Di|Di and Cy/);
  await press(wall, "Show the full scoreboard");
  await becomes(() => own.getByLabel("Show the full scoreboard").isChecked(), false);
});
