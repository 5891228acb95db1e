// Tabs, seats and the students who share a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { address, device, hosted, open, press, sees, student } from "./support/browser.js";
import { wifi } from "./support/wifi.js";

test("a tab that is closed and opened again finds its seat", async (t) => {
  const host = await hosted(t);
  const first = await student(t, host, "Ada");
  const other = await open(first.context(), address(host, ""));
  await first.close();
  await other.waitForFunction(() => Object.values(localStorage).join().includes('"tab":null'));
  await other.goto(address(host, host.code));
  await sees(other, "You're in, Ada!");
});

test("of two tabs on one seat the newer wins, even if the older was offline then", async (t) => {
  const host = await hosted(t);
  const network = await wifi(t, host);
  const older = await student(t, network, "Ada");
  const newer = await open(older.context(), address(network, host.code));
  await press(newer, "Continue as Ada");
  await sees(older, "Playing somewhere else");
  await sees(newer, "You're in, Ada!");

  network.fail();
  network.recover();
  await press(older, "Play here instead");
  await sees(older, "You're in, Ada!");
  await sees(newer, "Playing somewhere else");
  (await host.teacher()).send({ type: "next", round: 0 });
  await press(older, "Four");
  await sees(older, "1st of 1");
});

test("a lock does not keep a student from their seat in a new tab", async (t) => {
  const host = await hosted(t);
  const [desk, first] = [await host.teacher(), await student(t, host, "Ada")];
  desk.send({ type: "lock", locked: true });
  await desk.until("headcount", ({ locked }) => locked);
  const second = await first.context().newPage();
  const refused = second.waitForEvent("websocket").then((socket) => socket.isClosed() || socket.waitForEvent("close"));
  await second.goto(address(host, host.code));
  await refused;
  await press(second, "Continue as Ada");
  await sees(second, "You're in, Ada!");
});

test("two students who share a browser each have a seat", async (t) => {
  const host = await hosted(t);
  const ada = await student(t, host, "Ada");
  const bo = await student(t, host, "Bo", ada.context());
  await Promise.all([ada.reload(), bo.reload()]);
  await sees(ada, "You're in, Ada!");
  await sees(bo, "You're in, Bo!");
  await press(bo, "Rules");
  await press(bo, "Not Bo?");
  await sees(bo, "Someone else? Your name");
  assert.equal(await bo.getByRole("button", { name: "Continue as" }).count(), 2);
});

test("a browser that blocks storage still plays", async (t) => {
  const host = await hosted(t);
  const context = await device(t);
  await context.addInitScript(() => ["localStorage", "sessionStorage"].forEach((name) =>
    Object.defineProperty(window, name, { get: () => { throw new DOMException("denied", "SecurityError"); } })));
  const ada = await student(t, host, "Ada", context);
  (await host.teacher()).send({ type: "next", round: 0 });
  await press(ada, "Four");
  await sees(ada, "Correct!");
});
