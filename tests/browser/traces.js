// The traces in tests/traces, which the terminal's code runs too. They need no browser, so this
// file stands in for one, and runs in a process of its own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { catalogue } from "./support/catalogue.js";

const read = (name) => JSON.parse(readFileSync(new URL(`../traces/${name}.json`, import.meta.url)));
const { messages, traces, longest_redial_waits_ms: longestWaits } = read("player");

let [socket, sent, now] = [null, [], 0];

class FakeSocket {
  static OPEN = 1;
  readyState = 1;

  constructor() {
    socket = this;
  }

  send(text) {
    const { type, round, choice, ...response } = JSON.parse(text);
    if (type === "ping") setTimeout(() => this === socket && hear({ type: "pong" }), 1);
    if (type === "answer") sent.push(`${round}${choice}`);
    if (type === "respond") sent.push(`${round} ${response.text ?? response.choices}`);
  }

  close() {}
}

const ignore = () => {};
// Pages draw in a microtask, and there is nothing to draw on.
Object.assign(globalThis, { window: {}, WebSocket: FakeSocket, addEventListener: ignore, queueMicrotask: ignore });
Object.assign(globalThis, { location: { pathname: "/482913" }, document: { getElementById: ignore, addEventListener: ignore } });
performance.now = () => now;

const { Player } = await import("../../server/web/student/player.js");
const { Form } = await import("../../server/web/answering/main.js");
const { gist } = await import("../../server/web/lib/kinds.js");
const { direction, either, say: translate, setLanguage, t: say } = await import("../../server/web/lib/language.js");
const { wholePercent } = await import("../../server/web/lib/words.js");

const speak = (tag) => setLanguage(tag, catalogue(tag), []);
speak("en");

const hear = (message) => socket.onmessage({ data: JSON.stringify(message) });

function welcome() {
  socket.onopen();
  hear({ type: "welcome", name: "Ada" });
}

function seated(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const player = new Player();
  player.begin();
  player.join("Ada");
  welcome();
  return player;
}

function wait(t, ms) {
  for (const end = now + ms; now < end;) {
    now++;
    t.mock.timers.tick(1);
  }
}

/** Makes a text or a list of letters their draft, and gives the form as it then is. */
function make(player, response) {
  new Form(player.phase, player).edit(Array.isArray(response) ? { choices: response } : { text: response });
  return new Form(player.phase, player);
}

function state(player) {
  const { phase, hint, fault, news } = player;
  const answer = player.answerTo(phase.round);
  const draft = phase.type === "question" ? gist(phase.kind, new Form(phase, player).response) : "";
  return {
    sent: sent.splice(0),
    answer: answer && `${answer.choice ?? gist(phase.kind, answer.response)} ${answer.delivery}`,
    draft: draft || null,
    readings: fault?.readings ?? [],
    status: player.connection.state,
    hint: hint ?? fault?.message ?? null,
    news: news && `${news.isGood ? "good" : "plain"}: ${news.words}`,
    seconds: phase.clock?.seconds ?? null,
  };
}

for (const [name, steps] of Object.entries(traces)) {
  test(name, (t) => {
    const player = seated(t);
    for (const step of steps) {
      const { hear: message, with: fields, press, edit, respond, reading, wait: ms, socket: event, ...expected } = step;
      if (message) hear({ ...messages[message], ...fields });
      else if (press) player.pick(press);
      else if (edit) make(player, edit);
      else if (respond) make(player, respond).send();
      else if (reading !== undefined) make(player, player.fault.readings[reading]).send();
      else if (ms) wait(t, ms);
      else if (event === "drops") socket.onclose();
      else {
        player.connection.dial();
        welcome();
      }
      const actual = state(player);
      assert.deepEqual(actual, { ...actual, sent: [], ...expected }, JSON.stringify({ step, actual }));
    }
  });
}

test("each redial waits from half of its longest wait to all of it", (t) => {
  seated(t);
  for (const longest of longestWaits) {
    const dropped = socket;
    dropped.onclose();
    wait(t, longest / 2 - 1);
    assert.equal(socket, dropped);
    wait(t, longest / 2 + 1);
    assert.notEqual(socket, dropped);
  }
});

test("numbers and lists are worded as recorded", () => {
  const wordings = {
    points: (points) => say("points", { points }),
    ordinal: (rank) => say("ordinal", { rank }),
    either,
    percent: (value) => say("percent", { percent: wholePercent(value) }),
  };
  for (const [kind, pairs] of Object.entries(read("words"))) {
    for (const [value, words] of pairs) assert.equal(wordings[kind](value), words);
  }
});

test("plurals, places and lists are said as recorded in each language", (t) => {
  t.after(() => speak("en"));
  for (const [tag, key, args, words] of read("languages")) {
    speak(tag);
    assert.equal(translate("As sent.", { key, args }).replace(/[\u2066-\u2069]/g, ""), words);
  }
});

test("a text takes the direction recorded for it", () => {
  for (const [text, expected] of read("directions")) assert.equal(direction(text), expected, text);
});

test("shared screens name the leaders that the terminal names", async () => {
  const { leaders } = await import("../../server/web/room/leaders.js");
  for (const [scores, players, named] of read("boards")) {
    const top = scores.map((score) => ({ score, rank: 1 + scores.indexOf(score) }));
    assert.deepEqual(leaders(top, players), top.slice(0, named), `${scores} of ${players}`);
  }
});
