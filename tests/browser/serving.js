// How the pages are served: their weight, their caching, and what HTTP gives away.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { LAPTOP, address, device, enter, hosted, open, projector, scan, sees } from "./support/browser.js";
import { RICH, richGame } from "./support/rich.js";

test("the student's page is at most 60 KB, and a reload asks for one file", async (t) => {
  const host = await hosted(t);
  const page = await (await device(t)).newPage();
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  let loaded = [];
  network.on("Network.loadingFinished", ({ encodedDataLength }) => encodedDataLength && loaded.push(encodedDataLength));
  await page.goto(address(host, host.code));
  await enter(page, "Ada");
  await sees(page, "You're in, Ada!");
  assert.equal(await page.evaluate(() => isSecureContext), false);
  const bytes = loaded.reduce((a, b) => a + b);
  t.diagnostic(`${bytes} bytes in ${loaded.length} files, with headers`);
  assert.ok(loaded.length > 10 && bytes <= 60000, `${bytes} bytes`);
  loaded = [];
  await page.reload();
  await sees(page, "You're in, Ada!");
  assert.equal(loaded.length, 1);
});

test("the QR code holds the link, at every length that it takes", async (t) => {
  const host = await hosted(t);
  const page = await projector(t, host);
  assert.equal(await scan(page), address(host, host.code));
  for (const length of [1, 17, 18, 32, 33, 53, 54, 78, 79, 106, 256]) {
    const text = "http://192.168.1.20:7878/482913/teacher#0123456789abcdef".repeat(5).slice(0, length);
    await page.evaluate(async (text) => {
      const from = (path) => import(new URL(path, document.querySelector("script").src));
      const [{ qr }, { patch }] = await Promise.all([from("../room/qr.js"), from("../lib/dom.js")]);
      while (!qr(text, "")) await new Promise(requestAnimationFrame);
      patch(document.querySelector(".invite"), [qr(text, "")]);
    }, text);
    assert.equal(await scan(page), text);
  }
  const tooLong = await fetch(`http://127.0.0.1:${host.port}/qr`, { method: "POST", body: "x".repeat(257) });
  assert.equal(tooLong.status, 413);
});

test("the pages work under a path behind an https proxy", async (t) => {
  const { host, next } = await richGame(t, [RICH.graphs]);
  const pem = join(host.folder, "proxy.pem");
  const making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=quiz.test".split(" ");
  execFileSync("openssl", [...making, "-keyout", pem, "-out", `${pem}.crt`], { stdio: "ignore" });
  const inner = (url) => (url.startsWith("/quiz/") ? url.slice("/quiz".length) : "/assets/none");
  const proxy = createServer({ key: readFileSync(pem), cert: readFileSync(`${pem}.crt`) }, (asked, reply) => {
    const { url, method, headers } = asked;
    const pass = (response) => response.pipe(reply.writeHead(response.statusCode, response.headers));
    asked.pipe(request({ host: "127.0.0.1", port: host.port, path: inner(url), method, headers }, pass).on("error", () => reply.destroy()));
  });
  proxy.on("upgrade", ({ url, headers }, near) => {
    const far = connect(host.port, "127.0.0.1").on("error", () => near.destroy());
    far.write(`GET ${inner(url)} HTTP/1.1\r\n${Object.entries(headers).map((pair) => `${pair.join(": ")}\r\n`).join("")}\r\n`);
    near.on("error", () => far.destroy()).pipe(far).pipe(near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());

  const front = `https://quiz.test:${proxy.address().port}/quiz/`;
  const context = await device(t, { ignoreHTTPSErrors: true, viewport: LAPTOP });
  const screen = await open(context, `${front}${host.code}/projector/`);
  assert.equal(await scan(screen), front + host.code);
  const page = await open(context, front);
  await page.getByLabel("Room code").fill(host.code);
  await page.keyboard.press("Enter");
  await enter(page, "Ada");
  await sees(screen, "Ada");
  next();
  for (const part of ["math", "img"]) await page.locator(part).first().waitFor();
});

test("a browser that is too old is told so in a sentence", async (t) => {
  const [host, context] = [await hosted(t), await device(t)];
  await context.addInitScript(() => (CSS.supports = () => false));
  const page = await open(context, address(host, host.code));
  await page.waitForLoadState("networkidle");
  await sees(page, "the browser is up to date");
  assert.equal(await page.getByLabel("Your name").count(), 0);
});

test("no script has syntax that the oldest browsers lack", () => {
  const web = new URL("../../server/web/", import.meta.url);
  // They all have `\p{…}`. For esbuild, only a browser with the newest Unicode has it.
  const supported = { "regexp-unicode-property-escapes": true };
  for (const path of readdirSync(web, { recursive: true }).filter((path) => path.endsWith(".js"))) {
    const written = (target) => transformSync(readFileSync(new URL(path, web), "utf8"), { target, supported, format: "esm" }).code;
    assert.equal(written(["chrome105", "safari15.4", "firefox121"]), written("esnext"), path);
  }
});
