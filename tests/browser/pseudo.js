// Every page in a made-up language that has no plain letter and is 40% longer than English.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, hosted, photograph, press, sees } from "./support/browser.js";
import { upload } from "./support/home.js";
import { Host } from "./support/host.js";
import { cutOff, english } from "./support/inspect.js";
import { shows, submit, tap, visit } from "./support/languages.js";

const SMALL = { viewport: { width: 320, height: 568 } };

/** In Greek, so that any Latin letter on a screen is the page's own. The answers are B, A and C. */
const GREEK = `question,A,B,C,D,answer,points,level,category,explanation
Πόσες πλευρές έχει ένα τετράγωνο;,Τρεις,Τέσσερις,Πέντε,Έξι,B,5,easy,Σχήματα,Μέτρα τις.
Ποιο είναι χρώμα;,Κόκκινο,Δυνατό,Αργό,Ξινό,A,5,medium,Λέξεις,
Ποιο είναι φρούτο;,Πράσο,Λάχανο,Μήλο,Ρύζι,C,10,hard,Λέξεις,
`;

/** Looks at screens, and fails at the end of the test with all that was wrong on any. */
function inspector(t) {
  const faults = [];
  t.after(() => assert.deepEqual(faults, []));
  return async (page, name, key, args) => {
    if (key) await shows(page, key, args);
    await photograph(page, `xa-${name}`);
    for (const find of [english, cutOff]) faults.push(...(await page.evaluate(find)).map((text) => `${name}, ${find.name}: ${text}`));
  };
}

const taps = async (page, ...keys) => {
  for (const key of keys) await tap(page, key);
};

test("a whole game in the pseudo-language has no English and nothing cut off", async (t) => {
  const host = await hosted(t, "--seconds 600 --teams 2 --strikes 2 --scoring speed --reveal manual", GREEK, "Τεστ.csv");
  const [zoe, screen] = [await visit(t, host, "?lang=en-XA", "en", SMALL), await visit(t, host, `${host.code}/projector?lang=en-XA`, "en", { viewport: LAPTOP })];
  const desk = await visit(t, host, `${host.code}/teacher?lang=en-XA#${"0".repeat(32)}`, "en", SMALL);
  const look = inspector(t);
  const everyPage = async (name, phase) => {
    for (const [who, page] of Object.entries({ student: zoe, projector: screen, teacher: desk })) {
      await page.locator(`main.${phase}`).waitFor();
      await look(page, `${who}-${name}`);
    }
  };
  await look(desk, "teacher-sign-in", "wrong-host-key");
  await submit(desk, host.host_key);
  await submit(zoe, "12");
  await look(zoe, "home", "code-is-six-digits");
  await submit(zoe, host.code);
  await shows(zoe, "your-name");
  await submit(zoe, "Ζωή 2");
  await look(zoe, "join", "name-has-digits");
  await submit(zoe, "Ζωή");
  await zoe.locator(".you").waitFor();
  const nikos = await host.join("Νίκος");
  await shows(desk, "players", { players: 2 });
  await everyPage("lobby", "lobby");
  await tap(zoe, "rules");
  await look(zoe, "rules", "how-to-play");
  await tap(desk, "act-start");
  await everyPage("question", "question");

  const vote = async (round, hers, his) => {
    await nikos.until("question", (question) => question.round === round && !question.paused);
    await press(zoe, hers);
    await zoe.locator(".status.good").waitFor();
    await look(zoe, "student-answered");
    nikos.send({ type: "answer", round, choice: his });
    await shows(zoe, "answer-in-held", { choice: await zoe.locator(".picked .badge").textContent() });
  };
  await tap(desk, "act-pause");
  await shows(zoe, "host-paused");
  await everyPage("paused", "question");
  await tap(desk, "act-resume");
  await shows(zoe, "answer-prompt", { letters: [..."ABCD"] });
  await vote(1, "Πέντε", "A");
  await everyPage("held", "question");
  await tap(desk, "act-vote-again");
  await shows(zoe, "talk");
  await everyPage("talk", "question");
  await tap(desk, "act-open-vote");
  await shows(zoe, "answer-prompt", { letters: [..."ABCD"] });
  await vote(2, "Τρεις", "B");
  await tap(desk, "act-reveal");
  await everyPage("strike", "scoreboard");
  await tap(desk, "act-next");
  await look(zoe, "student-last-strike", "last-strike");
  await vote(3, "Αργό", "A");
  await tap(desk, "act-reveal");
  await shows(zoe, "just-out");
  await everyPage("out", "scoreboard");

  await taps(desk, "tab-more");
  await look(desk, "teacher-more");
  await tap(desk, "act-fix");
  await sees(desk, "Ποιο είναι χρώμα;");
  await look(desk, "teacher-fix-list");
  await press(desk, "Ποιο είναι χρώμα;");
  await desk.getByLabel("Αργό").check();
  await look(desk, "teacher-fix");
  await tap(desk, "fix-save");
  await shows(zoe, "notice-back-in");
  await everyPage("corrected", "scoreboard");

  await tap(desk, "tab-class");
  await look(desk, "teacher-warning", "warn-of-class");
  await tap(desk, "show-class");
  await desk.locator(".finder .switch input").check();
  await desk.locator("thead input").check();
  await look(desk, "teacher-class", "unmark");
  await press(desk, /^Ζωή/);
  await taps(desk, "extra-unlimited", "hand-over");
  await look(desk, "teacher-student", "seat-code-works-once");
  await tap(desk, "remove-later");
  await look(desk, "teacher-removal", "marks-will-be-lost");
  await taps(desk, "go-back", "tab-more", "act-options");
  await look(desk, "teacher-options", "teams-help");
  await taps(desk, "tab-more", "act-how-to-join");
  await look(desk, "teacher-join", "if-cannot-join");
  await taps(desk, "tab-more", "act-show-key", "show-key");
  await look(desk, "teacher-key", "scan-to-run");

  await taps(desk, "tab-game", "act-next");
  await vote(4, "Μήλο", "D");
  await tap(desk, "act-reveal");
  await everyPage("right", "scoreboard");
  await tap(desk, "act-final-results");
  await everyPage("finished", "finished");
  await tap(desk, "another-quiz");
  await look(desk, "teacher-packs", "open-lobby");
  await host.kill("SIGTERM");
  await zoe.locator(".banner p").waitFor();
  await look(zoe, "student-closed");
});

test("the home and a class's room in the pseudo-language have no English and nothing cut off", async (t) => {
  const school = await Host.school("Μαρία");
  t.after(() => school.stop());
  const page = await visit(t, school, "teach", "en-XA", SMALL);
  const look = inspector(t);
  const go = (to) => page.evaluate((to) => location.assign(`#/${to}`), to);
  await submit(page, "0".repeat(32));
  await page.locator("#field[aria-invalid=true]").waitFor();
  await look(page, "school-sign-in");
  await submit(page, school.key);
  await look(page, "school-empty", "write-a-quiz");
  for (const [to, key] of [["games", "no-results-yet"], ["paste", "paste-help"], ["backup", "restore-backup"], ["classes", "why-classes"]]) {
    await go(to);
    await look(page, `school-${to}`, key);
  }
  await upload(page, "Τάξη", "name,id,team,extra time\nΖωή,1024,Κόκκινοι,1.5\nΝίκος,1025,Μπλε,\n");
  await look(page, "school-students", "add-them");
  const itsClass = page.url().match(/class\/\w+/)[0];
  await go("");
  await shows(page, "write-a-quiz");
  await upload(page, "Τεστ.csv", GREEK);
  await look(page, "school-import", "keep-and-edit");
  await tap(page, "keep-and-edit");
  await page.locator(".phone").waitFor();
  await look(page, "school-editor");
  await page.locator(".editing a").click();
  await page.getByLabel("Τάξη").check();
  await look(page, "school-setup");
  await tap(page, "open-the-room");
  await page.waitForURL(/\d{6}\/teacher/);
  school.ws = `ws://127.0.0.1:${school.port}/ws/${page.url().match(/\d{6}(?=\/teacher)/)[0]}`;
  const zoe = await school.join("1024");
  await taps(page, "tab-class", "show-class");
  await look(page, "teacher-roster", "absent-count", { count: 1 });
  await taps(page, "act-start");
  await zoe.until("question");
  zoe.send({ type: "answer", round: 1, choice: "A" });
  await shows(page, "act-next");
  await page.locator(".top .home").click();
  await look(page, "school-overview", "run-room");
  for (const [to, key] of [[itsClass, "class-mean"], [`${itsClass}/hard`, "make-review"], ["game/1", "counts-in-mean"]]) {
    await go(to);
    await look(page, `school-${key}`, key);
  }
  await tap(page, "delete-the-game");
  await look(page, "school-delete", "close-and-delete");
});

test("work at one's own pace in the pseudo-language has no English and nothing cut off", async (t) => {
  const school = await Host.school("Μαρία");
  t.after(() => school.stop());
  const page = await visit(t, school, "teach", "en-XA", SMALL);
  const look = inspector(t);
  await submit(page, school.key);
  await shows(page, "write-a-quiz");
  await upload(page, "Τεστ.csv", GREEK);
  await tap(page, "keep-and-edit");
  await page.waitForURL(/#\/quiz\//);
  await page.goto(page.url().replace("#/quiz/", "#/set/"));
  await page.locator(".presets input").nth(1).check();
  await look(page, "work-assign", "blank-times");
  await tap(page, "set-it");
  await page.waitForURL(/\d{6}\/teacher/);
  const zoe = await visit(t, school, `${page.url().match(/\d{6}(?=\/teacher)/)[0]}?lang=en-XA`, "en", SMALL);
  await submit(zoe, "Ζωή");
  await zoe.locator(".steps").waitFor();
  await look(zoe, "work-introduction");
  await tap(zoe, "work-begin");
  await zoe.locator(".tile").first().click();
  await tap(zoe, "work-next");
  await look(zoe, "work-question", "work-skip");
  await look(page, "work-grid", "grid-working");
  await tap(page, "move-due");
  await look(page, "work-due", "save-due");
  await zoe.locator(".steps .count").click();
  await tap(zoe, "work-hand-in");
  await look(zoe, "work-blanks", "work-go-to-blank");
  await tap(zoe, "work-hand-in-anyway");
  await look(zoe, "work-handed-in", "work-marks-later");
});
