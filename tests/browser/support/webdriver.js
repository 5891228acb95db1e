// Firefox and WebKit as their packages come, which Playwright cannot drive. Both speak a form of WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { PATIENCE_MS } from "./host.js";

/** Longer than any browser here takes two clicks for one. */
const DOUBLE_CLICK_MS = 700;

export const KEYS = { enter: "\uE007", tab: "\uE004", alt: "\uE00A", control: "\uE009" };

/** Tries until it gives something, and gives that. */
export async function eventually(attempt, what) {
  let failure;
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(50)) {
    const result = await attempt().catch((error) => void (failure = error));
    if (result) return result;
  }
  throw new Error(`waited too long for ${what}`, { cause: failure });
}

/** Starts a program with a home of its own and a free port, and stops it and its children with the test. */
async function run(t, program, args) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const [{ port }, home] = [server.address(), mkdtempSync(join(tmpdir(), "quizcast-"))];
  await new Promise((closed) => server.close(closed));
  const child = spawn(program, args(port, home), { detached: true, stdio: "ignore", env: { PATH: process.env.PATH, HOME: home, LANG: "en_GB.UTF-8" } });
  await once(child, "spawn");
  t.after(async () => {
    process.kill(-child.pid, "SIGTERM");
    await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });
  return port;
}

export async function firefox(t, { width, height }) {
  const port = await run(t, process.env.FIREFOX ?? "firefox-esr", (port, home) => {
    // It can look up no name, so it reaches nothing but the test's own server.
    writeFileSync(join(home, "user.js"), 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n');
    return ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port", port];
  });
  const socket = await eventually(async () => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
    return once(socket, "open").then(() => socket);
  }, "Firefox to start");
  socket.on("error", () => {}).on("message", (text) => socket.emit(`reply ${JSON.parse(text).id}`, JSON.parse(text)));
  let id = 0;
  const call = async (method, params) => {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const [{ result, message }] = await once(socket, `reply ${id}`);
    if (!result || result.type === "exception") throw new Error(message ?? result.exceptionDetails.text);
    return result;
  };
  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  await call("browsingContext.setViewport", { context, viewport: { width, height } });
  return new Page({
    go: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    evaluate: async (expression) => (await call("script.evaluate", { expression, target: { context }, awaitPromise: true })).result.value,
    act: (actions) => call("input.performActions", { context, actions }),
    screenshot: async () => (await call("browsingContext.captureScreenshot", { context })).data,
  });
}

/** WebKitGTK, which is Safari's engine with other fonts and another frame around it. */
export async function webkit(t, { width, height }) {
  const port = await run(t, "xvfb-run", (port) => ["--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`]);
  const post = async (path, body) => {
    const reply = await fetch(`http://127.0.0.1:${port}/session${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await eventually(() => post("", { capabilities: {} }), "WebKit to start");
  const call = (path, body) => post(`/${sessionId}/${path}`, body);
  await call("window/rect", { width, height });
  return new Page({
    go: (url) => call("url", { url }),
    evaluate: (expression) => call("execute/sync", { script: `return ${expression}`, args: [] }),
    act: (actions) => call("actions", { actions }),
    screenshot: () => call("screenshot"),
  });
}

/** What a person does with a page, with real clicks and keys. */
class Page {
  constructor(driver) {
    this.driver = driver;
  }

  /** Opens a page, and keeps what it throws from then on. */
  async open(url) {
    await this.driver.go(url);
    await this.evaluate(() => {
      window.faults = [];
      addEventListener("error", ({ message }) => window.faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.faults.push(`${reason}`));
      addEventListener("securitypolicyviolation", ({ violatedDirective }) => window.faults.push(violatedDirective));
    });
  }

  async evaluate(code, ...args) {
    return JSON.parse(await this.driver.evaluate(`JSON.stringify((${code})(...${JSON.stringify(args)}) ?? null)`));
  }

  /** Waits for an element with these words to show, scrolls to it, and gives its middle if nothing covers that. */
  find(selector, words = "") {
    return eventually(() => this.evaluate((selector, words) => {
      const found = [...document.querySelectorAll(selector)].find((it) => it.textContent.includes(words) && it.getClientRects().length > 0);
      if (!found || document.getAnimations().some((it) => it.playState === "running" && it.effect.getComputedTiming().endTime < 1500)) return null;
      found.scrollIntoView({ block: "center" });
      const { left, top, width, height } = found.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
      return { x, y, isClear: found.contains(document.elementFromPoint(x, y)) };
    }, selector, words), `${selector} with "${words}"`);
  }

  async click(selector, words) {
    const { x, y } = await eventually(() => this.find(selector, words).then((place) => place.isClear && place), `${selector} to be clear`);
    // An item may have moved under the last click, and the page ignores the second half of a double click.
    if (this.clicked && Math.hypot(x - this.clicked.x, y - this.clicked.y) < 20) await sleep(DOUBLE_CLICK_MS);
    this.clicked = { x, y };
    const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await this.driver.act([{ type: "pointer", id: "mouse", actions }]);
  }

  /** Types each text, and presses together the keys of each list. */
  async type(...steps) {
    const chord = (keys) => [...keys.map((value) => ({ type: "keyDown", value })), ...keys.toReversed().map((value) => ({ type: "keyUp", value }))];
    for (const step of steps) {
      await this.driver.act([{ type: "key", id: "keyboard", actions: Array.isArray(step) ? chord(step) : [...step].flatMap((key) => chord([key])) }]);
    }
  }

  async photograph(name) {
    if (!process.env.SCREENSHOTS) return;
    // WebKit's picture is of the last frame that it painted.
    await sleep(500);
    writeFileSync(`${process.env.SCREENSHOTS}/${name}.png`, Buffer.from(await this.driver.screenshot(), "base64"));
  }
}
