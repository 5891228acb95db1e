// A teacher's home, on a laptop or on a school's PostgreSQL, and the steps that its tests share.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LAPTOP, accessible, device, open, photograph, press } from "./browser.js";
import { Host, QUIZ, ROSTER } from "./host.js";
import { postgres } from "./postgres.js";

export class Home {
  static async start(t, place = "laptop", host = new Host()) {
    const home = Object.assign(new Home(), { host });
    const database = place === "school" && postgres();
    t.after(() => host.stop().then(() => database && database.stop()));
    if (database) host.key = host.output(`teacher add Science --database ${database.url}`).trim();
    home.start = (port) => (database ? host.run(`--listen 127.0.0.1:${port} --database ${database.url}`, "serve") : host.run(`--listen 127.0.0.1:0 --port ${port}`, "teach --headless"));
    await home.start(0);
    home.port = host.port;
    // A laptop's home answers to no other name.
    home.url = `http://${database ? "quiz.test" : "127.0.0.1"}:${host.port}/teach`;
    return home;
  }

  /** After `host.kill()`. */
  restart = () => this.start(this.port);

  /** A signed-in tab, on a device of its own unless it is given one. */
  async tab(t, options = {}, context = undefined) {
    const page = await open(context ?? (await device(t, { viewport: LAPTOP, ...options })), `${this.url}#${this.host.key}`);
    await page.locator(".shelf.packs .card").first().waitFor();
    return page;
  }

  async api(method, path, body) {
    const sent = { method, headers: { authorization: `Bearer ${this.host.key}` }, body: typeof body === "string" ? body : JSON.stringify(body) };
    const reply = await fetch(`http://127.0.0.1:${this.port}/api/${path}`, sent);
    assert.ok(reply.ok, `${method} ${path}: ${reply.ok || (await reply.text())}`);
    return reply.status === 204 ? null : reply.json();
  }

  async addQuiz(name = "Shapes", text = QUIZ) {
    const { id } = await this.api("POST", `imports?name=${name}.csv`, text);
    await this.api("POST", `quizzes/${id}/keep`);
    return id;
  }

  addClass = async (name = "7B", list = ROSTER) => (await this.api("POST", `classes?name=${name}`, list)).class.id;

  /** Points the host's bare sockets, and `student`, at the latest room. */
  async enterRoom() {
    const [room] = await this.api("GET", "rooms");
    Object.assign(this.host, room, { port: Number(new URL(room.link).port) });
    return room;
  }

  /** Plays a whole game in file order. Each player has a letter, or a typed answer, for each question. */
  async play(quiz, classId, players) {
    await this.api("POST", `quizzes/${quiz}/rooms`, { class: classId, order: "file", settings: { seconds: 0, strikes: 0 } });
    await this.enterRoom();
    const [desk, seats] = [await this.host.teacher(), []];
    for (const [name, answers] of Object.entries(players)) seats.push([await this.host.join(name), answers]);
    for (let round = 1; round <= seats[0][1].length; round++) {
      desk.send({ type: "next", round: round - 1 });
      for (const [seat, { [round - 1]: given }] of seats) {
        const { kind } = await seat.until("question");
        seat.send(kind === "single" ? { type: "answer", round, choice: given } : { type: "respond", round, text: given });
      }
      await desk.until("scoreboard");
    }
    desk.send({ type: "end" });
    await desk.until("finished");
  }
}

/** Runs a test on a laptop's SQLite and on a school's PostgreSQL. */
export function onBoth(name, body) {
  for (const place of ["laptop", "school"]) test(`${name} (${place})`, async (t) => body(t, await Home.start(t, place)));
}

export async function check(page, name) {
  await photograph(page, `home-${name}`);
  await accessible(page);
}

export const follow = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" }).first().click();

export const upload = (page, name, content) =>
  page.locator("main input[type=file]").first().setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

/** Drops or pastes a file onto a part of the page. */
export const give = (locator, how, name, content) => locator.evaluate((element, [how, name, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], name));
  const options = { bubbles: true, cancelable: true };
  element.dispatchEvent(how === "drop" ? new DragEvent(how, { ...options, dataTransfer: data }) : new ClipboardEvent(how, { ...options, clipboardData: data }));
}, [how, name, [...Buffer.from(content)]]);

/** The name and the bytes of the file that a button downloads. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}

export async function openRoom(page, home, button = "Open the room") {
  await press(page, button);
  await page.waitForURL(/\d{6}\/teacher/);
  return home.enterRoom();
}

/** Waits until what `read` gives is `expected`. */
export async function becomes(read, expected) {
  for (let tries = 0; tries < 300 && JSON.stringify(await read()) !== JSON.stringify(expected); tries++) await new Promise((done) => setTimeout(done, 100));
  assert.deepEqual(await read(), expected);
}
