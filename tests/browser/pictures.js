// Pictures: fetched ahead, tried again, given room and enlarged.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { HALL, LAPTOP, PHONE, accessible, address, begin, device, open, press, projector, sees, stopClock, student } from "./support/browser.js";
import { Host } from "./support/host.js";
import { RICH, TRIANGLE, richGame, settled } from "./support/rich.js";
import { wifi } from "./support/wifi.js";

const MEDIA = "**/media/*";

const boxes = (locator) => locator.evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
const shown = (page, name) => page.getByRole("img", { name }).and(page.locator("img")).first().evaluate((image) => image.decode());

/** Waits until the page holds these pictures, whether or not it shows them. */
const holds = (page, hashes) => page.evaluate(async (hashes) => {
  const { want } = await import(new URL("../rich/downloads.js", document.querySelector("script").src));
  while (hashes.some((hash) => want(hash) !== "shown")) await new Promise(requestAnimationFrame);
}, hashes);

test("a round's pictures are fetched before it opens, and an explanation's only with the reveal", async (t) => {
  const { host, desk, next, close } = await richGame(t, [RICH.diagram, RICH.photograph]);
  const [context, asked] = [await device(t), new Set()];
  context.on("request", (request) => request.url().includes("/media/") && asked.add(request.url().split("/").at(-1)));
  const barred = new Set();
  // A route also turns the cache off, so once a picture is barred only the page's own copy can be shown.
  await context.route(MEDIA, (route) => (barred.has(route.request().url().split("/").at(-1)) ? route.abort() : route.continue()));
  const fetched = (hash) => asked.has(hash) || context.waitForEvent("request", (request) => request.url().endsWith(hash));
  const ada = await student(t, host, "Ada", context);
  const play = async ({ next_pictures: [hash] }, name) => {
    await fetched(hash);
    await holds(ada, [hash]);
    barred.add(hash);
    next();
    await shown(ada, name);
  };
  await play(await desk.until("lobby"), TRIANGLE);
  assert.equal(asked.size, 1);
  const scoreboard = await close();
  await shown(ada, "A rising line");
  await play(scoreboard, "A picture");
});

test("a picture that fails shows its description in the same room, and is tried again", async (t) => {
  const { host, next } = await richGame(t, [RICH.diagram]);
  const context = await device(t);
  const failures = [(route) => route.abort(), (route) => route.fulfill({ status: 503 }), (route) => route.fulfill({ contentType: "text/html", body: "Sign in to the Wi-Fi" })];
  let [tries, isMended] = [0, false];
  await context.route(MEDIA, (route) => (isMended ? route.continue() : failures[Math.min(tries++, 2)](route)));
  const ada = await student(t, host, "Ada", context);
  next();
  await ada.locator(".described", { hasText: TRIANGLE }).getByText("The picture is still loading").waitFor();
  await accessible(ada);
  while (tries < 4) await context.waitForEvent("request", (request) => request.url().includes("/media/"));
  const before = await boxes(ada.locator(".picture, .tile"));
  isMended = true;
  await shown(ada, TRIANGLE);
  assert.deepEqual(await boxes(ada.locator(".picture, .tile")), before);
  assert.ok(before.at(-1).bottom <= (await boxes(ada.locator(".dock")))[0].top, "every choice is in sight");

  isMended = false;
  await ada.locator("img").dispatchEvent("error");
  await ada.locator(".described").waitFor();
  isMended = true;
  await shown(ada, TRIANGLE);
});

test("a request for a picture that hangs is given up and made again", async (t) => {
  const { host, next } = await richGame(t, [RICH.diagram]);
  const context = await device(t);
  await context.route(MEDIA, () => {}, { times: 1 });
  const ada = await student(t, host, "Ada", context);
  next();
  await shown(ada, TRIANGLE);
});

test("a picture is asked for as soon as the connection is back, with no wait", async (t) => {
  const { host, next } = await richGame(t, [RICH.diagram]);
  const [context, network] = [await device(t), await wifi(t, host)];
  await context.clock.install();
  let isMended = false;
  await context.route(MEDIA, (route) => isMended && route.continue());
  const ada = await student(t, network, "Ada", context);
  next();
  await ada.locator(".described").waitFor();
  await stopClock(ada);
  isMended = true;
  await ada.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await shown(ada, TRIANGLE);
});

test("a picture is enlarged by key, tap and pinch under the timer, until it is closed or the round is", async (t) => {
  const { host, next, close } = await richGame(t, [RICH.diagram], "--seconds 600");
  const context = await device(t, { hasTouch: true, isMobile: true });
  const ada = await student(t, host, "Ada", context);
  const [picture, zoom] = [ada.getByRole("button", { name: TRIANGLE }), ada.getByRole("dialog", { name: "Enlarged picture" })];
  const width = async () => (await boxes(zoom.locator("img")))[0].width;
  next();
  await shown(ada, TRIANGLE);
  await picture.press("Enter");
  await zoom.getByRole("timer").waitFor();
  await accessible(ada);
  const whole = await width();
  assert.ok(whole > PHONE.width * 0.9 && whole <= PHONE.width, `${whole}`);
  await ada.keyboard.press("+");
  assert.equal(await width(), whole * 1.5);
  await ada.keyboard.press("a");
  await ada.keyboard.press("Escape");
  await zoom.waitFor({ state: "hidden" });
  assert.ok(await picture.evaluate((button) => button === document.activeElement));
  assert.equal(await ada.locator(".tile.picked").count(), 0);

  await picture.tap();
  await zoom.waitFor();
  const fingers = await context.newCDPSession(ada);
  for (const [type, apart] of [["touchStart", 40], ["touchMove", 80], ["touchMove", 120], ["touchEnd"]]) {
    await fingers.send("Input.dispatchTouchEvent", { type, touchPoints: apart ? [-apart, apart].map((by) => ({ x: 180 + by, y: 320 })) : [] });
  }
  await ada.waitForFunction((whole) => document.querySelector(".zoom img").width > whole * 2.9, whole);
  assert.equal(await ada.evaluate(() => visualViewport.scale), 1);
  await press(ada, "Close the picture");
  await zoom.waitFor({ state: "hidden" });

  await picture.tap();
  await zoom.waitFor();
  await close();
  await ada.locator("main.scoreboard").waitFor();
  assert.equal(await zoom.count(), 0);
});

test("an enlarged picture says that time is running out", async (t) => {
  const { host, next } = await richGame(t, [RICH.diagram], "--seconds 600");
  const context = await device(t);
  await context.clock.install();
  await context.routeWebSocket(/\/ws\//, (route) =>
    route.connectToServer().onMessage((text) => route.send(text.replace(/"remaining_ms":\d+/, '"remaining_ms":4000'))));
  const ada = await student(t, host, "Ada", context);
  await stopClock(ada);
  next();
  await ada.locator("button.picture").dispatchEvent("click");
  await ada.getByRole("dialog").getByRole("status").getByText("5 seconds left").waitFor();
  await ada.getByRole("dialog").locator(".ring.low").waitFor();
});

test("enlarging a choice's picture does not answer, and tapping the picture does", async (t) => {
  const { host, next } = await richGame(t, [RICH.graphs, RICH.multi]);
  const ada = await student(t, host, "Ada");
  const look = async () => {
    await press(ada, "Enlarge picture C");
    await shown(ada.getByRole("dialog"), "A valley");
    await press(ada, "Close the picture");
    assert.equal(await ada.locator(".tile.picked").count(), 0);
  };
  next();
  await look();
  await ada.getByRole("img", { name: "A rising line" }).click();
  await sees(ada, "Correct");
  next();
  await look();
});

test("the projector gives pictures the room, and a transparent one is on white in the dark", async (t) => {
  const { host, next, close } = await richGame(t, [RICH.diagram, RICH.graphs]);
  const screen = await projector(t, host, { colorScheme: "dark" });
  const fill = async (count, share) => {
    await screen.locator("main.question img").nth(count - 1).waitFor();
    await settled(screen);
    for (const size of [HALL, { width: 1280, height: 720 }]) {
      await screen.setViewportSize(size);
      await screen.waitForFunction(([width, share]) => innerWidth === width && document.documentElement.scrollHeight <= innerHeight
        && [...document.images].every((image) => image.height >= innerHeight * share), [size.width, share]);
    }
  };
  next();
  await fill(1, 0.45);
  const { data, width } = PNG.sync.read(await screen.locator("img").screenshot());
  assert.deepEqual([...data.subarray((20 * width + 20) * 4).subarray(0, 3)], [255, 255, 255]);
  await close();
  next();
  await fill(4, 0.24);
});

test("a school's page takes a file's pictures into its room", async (t) => {
  const school = await Host.school();
  t.after(() => school.stop());
  const page = await open(await device(t, { viewport: LAPTOP }), address(school, "teach"));
  await page.getByLabel("Teacher key").fill(school.key);
  await press(page, "Sign in");
  await sees(page, "Write a quiz");
  await page.locator("input[type=file]").setInputFiles({ name: "shapes.md", mimeType: "text/markdown", buffer: Buffer.from(RICH.diagram) });
  await press(page, "Keep and play");
  await page.getByLabel("Seconds each").fill("0");
  await press(page, "Open the room");
  await page.waitForURL(/\d{6}\/teacher/);
  school.code = page.url().match(/\d{6}(?=\/teacher)/)[0];
  const ada = await student(t, school, "Ada");
  await begin(page);
  await Promise.all([shown(ada, TRIANGLE), shown(page, TRIANGLE)]);
});
