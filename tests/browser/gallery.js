// Plays two games and photographs every screen, at three sizes, light and dark: `npm run gallery FOLDER`.
// Scripts and styles come straight from the source, so a change to them shows without a build.

import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { HALL, LAPTOP, PHONE, address, browser, device, enter, hosted, open, press, sees } from "./support/browser.js";
import { AWKWARD } from "./support/quizzes.js";

const [folder = "../../target/gallery", only = ""] = process.argv.slice(2);
const NAMES = "Mei,Tomás,Noor,Kofi,Ingrid,Ravi,Zoë,Mateo,Amara,Yuki,Léa,Omar,Priya,Finn,Sofia,Jin,Maya,Luca,ليلى,Hana,Theo,Nia,Anne-Sophie Featherstone".split(",");

const cleanups = [];
const t = { after: (cleanup) => cleanups.push(cleanup) };

async function visit(url) {
  const context = await device(t);
  await context.route("**/assets/**", (route) => {
    const file = route.request().url().replace(/.*\/assets\/\w+\//, "");
    return route.fulfill({ path: fileURLToPath(new URL(`../../server/web/${file}`, import.meta.url)) });
  });
  return open(context, url);
}

async function shoot(screen, pages) {
  for (const [who, page] of Object.entries(pages)) {
    for (const size of [HALL, LAPTOP, PHONE]) {
      for (const colorScheme of ["light", "dark"]) {
        const name = `${who}-${screen}-${size.width}-${colorScheme}`;
        if (!new RegExp(only).test(name)) continue;
        await page.setViewportSize(size);
        await page.emulateMedia({ colorScheme });
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await page.screenshot({ path: `${folder}/${name}.png` });
      }
    }
  }
}

async function play(label, flags, quiz, answers) {
  const host = await hosted(t, flags, quiz);
  const [student, projector, teacher] = await Promise.all(
    ["", "/projector", `/teacher#${host.host_key}`].map((path) => visit(address(host, host.code + path))));
  const all = { student, projector, teacher };
  const everyone = (screen) => Promise.all(Object.values(all).map((page) => page.locator(`main.${screen}`).waitFor()));
  await shoot(`${label}-join`, { student, home: await visit(address(host, "")) });
  await enter(student, "Ada");
  const [desk, bots] = [await host.teacher(), await Promise.all(NAMES.map(host.join))];
  await sees(student, "24 players");
  await shoot(`${label}-lobby`, all);
  for (const [at, right] of [...answers].entries()) {
    const round = at + 1;
    desk.send({ type: "next", round: at });
    const { choices } = await desk.until("question");
    await everyone("question");
    const guess = (n) => "ABCDEF"[(n * 7 + at) % choices.length];
    for (const [n, bot] of bots.slice(4).entries()) {
      bot.send({ type: "answer", round, choice: (n * n + at * n * 3 + at) % 7 < 2 ? right : guess(n) });
      // Speed points then tell the players apart.
      await setTimeout(100);
    }
    await sees(projector, "19 of 24");
    await shoot(`${label}-question${round}`, all);
    await student.keyboard.press(at === 1 ? "a" : right);
    await sees(student, "locked in");
    await shoot(`${label}-answered${round}`, { student });
    desk.send({ type: "close", round });
    await everyone("scoreboard");
    await shoot(`${label}-result${round}`, all);
  }
  desk.send({ type: "end" });
  await everyone("finished");
  await shoot(`${label}-finished`, all);
  await press(student, "Rules");
  await shoot(`${label}-rules`, { student });
  for (const step of ["Class", "Show the class", "More", "Show the host key", "Show the key", "Another quiz"]) {
    await press(teacher, step);
    if (step === "Another quiz") await sees(teacher, "Open its lobby");
    await shoot(`${label}-${step.toLowerCase().replaceAll(" ", "-")}`, { teacher });
  }
  await student.goto(address(host, "100000"));
  await sees(student, "No room");
  await shoot(`${label}-no-room`, { student });
}

try {
  await play("plain", "--seconds 60 --scoring speed", "science", "CCBC");
  await play("awkward", "--seconds 0", AWKWARD, "BBBBB");
} finally {
  for (const cleanup of cleanups) await cleanup();
  await browser.close();
}
