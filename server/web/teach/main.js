// The teacher's home, on a laptop or a school's server: signing in, and which screen the address names.

/** @import { View } from "../lib/page.js" */
/** @import { Screen } from "./parts.js" */
import { h, submitted } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { redraw, start } from "../lib/page.js";
import { isOnThisComputer } from "../staff/api.js";
import { guardClicks } from "../staff/clicks.js";
import { borrowKey, followSignOut, keepTeacherKey, lendKeys, signOut, teacherKey } from "../staff/keyring.js";
import { backdrop, brand, button, card, field, languageSwitch } from "../ui/chrome.js";
import { icon } from "../ui/icon.js";
import { isolated } from "../ui/text.js";
import { assign } from "./assign.js";
import { backup } from "./backup.js";
import { oneClass } from "./class.js";
import { classes } from "./classes.js";
import { faultOf, get, leaveScreen, poll, refresh, signIn } from "./data.js";
import { editor } from "./editor/main.js";
import { recoverEdits } from "./editor/saving.js";
import { game } from "./game.js";
import { games } from "./games.js";
import { imported, paste } from "./import.js";
import { clearNotices, noticesAndDialog } from "./notices.js";
import { href, loading } from "./parts.js";
import { quizzes } from "./quizzes.js";
import { setup } from "./setup.js";

const POLL_MS = 5000;

/** @type {Record<string, [tab: string, screen: (...parts: string[]) => Screen]>} By the first part of the address. */
const SCREENS = {
  "": ["", quizzes],
  quiz: ["", editor],
  play: ["", setup],
  set: ["", assign],
  import: ["", imported],
  paste: ["", paste],
  classes: ["classes", classes],
  class: ["classes", oneClass],
  games: ["games", games],
  game: ["games", game],
  backup: ["backup", backup],
};

/** @type {Screen | undefined} */
let shown;
/** The key that has been found to be a laptop's. */
let ownKey = "";
let hasTypedKey = false;

guardClicks();
followSignOut();
lendKeys();
takeKey();
void start("teach", view, begin);

/** Takes a key out of the address bar, where the class could read it. */
function takeKey() {
  if (!/^#[\da-f]{32}$/.test(location.hash)) return;
  keepTeacherKey(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
}

function begin() {
  if (!teacherKey()) borrowKey("", (key) => teacherKey() || signIn.refusal || enter(key));
  addEventListener("hashchange", () => {
    takeKey();
    clearNotices();
    leaveScreen();
    refresh();
  });
  for (const event of ["pageshow", "visibilitychange", "online"]) addEventListener(event, () => document.hidden || refresh(), true);
  setInterval(() => document.hidden || poll(), POLL_MS);
  // A file that is dropped where nothing takes it would replace the page.
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    shown?.ondrop?.(file, /** @type {Element} */ (event.target));
    redraw();
  });
}

/** @param {string} key */
function enter(key) {
  signIn.refusal = null;
  keepTeacherKey(key.replace(/.*#/, ""));
  refresh();
}

/** @returns {View} */
function view() {
  /** @type {{ name: string, laptop?: boolean } | undefined} */
  const teacher = teacherKey() ? get("teacher") : undefined;
  if (!teacher) return askForKey();
  if (teacher.laptop && ownKey !== teacherKey()) keepTeacherKey((ownKey = teacherKey()), true);
  recoverEdits();
  const [first = "", ...rest] = location.hash.split("/").slice(1).map((part) => part.replace(/[^\w-]/g, ""));
  const [tab, screen] = Object.keys(SCREENS).includes(first) ? SCREENS[first] : SCREENS[""];
  const { title, content, dock, isWide, state } = (shown = screen(...rest));
  const tabs = [["", t("tab-quizzes")], ["classes", t("tab-classes")], ["games", t("results")], ["backup", t("tab-backup")]];
  const id = [first, ...rest].join("/");
  const body = [
    backdrop(),
    h("header.top", brand(),
      h("nav.sections", { "aria-label": t("home") }, tabs.map(([to, label]) => h("a", { href: href(to), "aria-current": to === tab ? "page" : null }, label))),
      h("div.account", !teacher.laptop && h("p", isolated(teacher.name)), languageSwitch(), !teacher.laptop && button("link", signOut, t("sign-out")))),
    h("div.banner", { role: "alert" }, faultOf("teacher") && h("p", h("strong", teacher.laptop ? t("home-is-closed") : t("server-unreachable")))),
    h("main", { key: id, class: [`screen-${first}`, isWide && "wide"] }, ...content),
    ...noticesAndDialog(),
    dock && h("footer.dock", h("div", ...dock)),
  ];
  return { id: `${id} ${state === "loading"}`, title, body };
}

/** @returns {View} */
function askForKey() {
  shown = undefined;
  const fault = teacherKey() ? faultOf("teacher") : signIn.refusal;
  if (teacherKey() && !fault && !hasTypedKey) return { id: "loading", title: t("loading"), body: [backdrop(), h("main", ...loading().content)] };
  const onsubmit = submitted((value) => {
    hasTypedKey = true;
    enter(value("key"));
  });
  const body = card(null, "key",
    h("form", { onsubmit },
      field(t("teacher-key"), { name: "key", type: "password", dir: "ltr", required: "", autocomplete: "current-password" }, fault?.words() ?? null),
      h("button.button.primary", teacherKey() && !fault ? t("signing-in") : t("sign-in"), icon("next"))),
    h("p.soft", t("where-teacher-key-is")),
    isOnThisComputer && h("p.soft", t("where-own-key-is")));
  return { id: "key", title: t("sign-in"), body };
}
