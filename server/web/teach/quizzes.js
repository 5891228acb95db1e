// The home's first screen: the teacher's quizzes, and the ways to get another.

/** @import { ListedQuiz } from "../staff/api.js" */
/** @import { ListedClass } from "./classes.js" */
/** @import { Screen } from "./parts.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { redraw } from "../lib/page.js";
import { dotted } from "../lib/words.js";
import { ask, call, download, when } from "../staff/api.js";
import { button } from "../ui/chrome.js";
import { hue, icon } from "../ui/icon.js";
import { isolated } from "../ui/text.js";
import { act, get } from "./data.js";
import { saved } from "./editor/saving.js";
import { bound, fileButton } from "./fields.js";
import { importFile } from "./import.js";
import { closeDialog, openDialog, tell } from "./notices.js";
import { outdated } from "./outdated.js";
import { go, href, loading, titled, tool, working } from "./parts.js";
import { play, rooms } from "./rooms.js";

const AT_FIRST = 30;
const SEARCH_WAIT_MS = 200;

let [search, sought, timer, most] = ["", "", 0, AT_FIRST];
/** @type {ListedQuiz[] | undefined} What stays on the screen while a search is on its way. */
let found;

/** @returns {Screen} */
export function quizzes() {
  /** @type {[ListedQuiz[] | undefined, ListedClass[] | undefined]} */
  const [all, classes] = [get("quizzes"), get("classes")];
  if (!all || !classes) return loading("quizzes", "classes");
  found = sought ? get(`quizzes?search=${encodeURIComponent(sought)}`) ?? found : all;
  const listed = found ?? all;
  const write = () => act("write", async () => go("quiz", (await ask("POST", "quizzes", {})).id));
  const content = [
    h("div.headline", h("h1", t("your-quizzes")),
      all.length > 0 && h("input.field.search", { type: "search", placeholder: t("find-placeholder"), "aria-label": t("find-quiz"), ...bound(search, seek) })),
    rooms(),
    ...outdated(),
    h("div.shelf.ways",
      working("card.is-first", "write", write, h("strong", icon("plus"), t("write-a-quiz")), h("span", t("write-a-quiz-detail"))),
      fileButton("card.hue-1", importFile, {}, h("strong", t("import-a-file")), h("span.soft", t("import-a-file-detail"))),
      h("a.card.hue-2", { href: href("paste") }, h("strong", t("paste-questions")), h("span.soft", t("paste-questions-detail")))),
    listed.length > 0 && h("ul.card.rows.quizzes", listed.slice(0, most).map((quiz) => row(quiz, classes))),
    sought && listed.length === 0 && h("p.soft", { role: "status" }, t("no-quiz-found")),
    listed.length > most && button("link", () => (most *= 4), t("show-more")),
    h("section", h("h2", t("ready-made")), h("div.shelf.packs", (get("packs", false) ?? []).map(pack))),
  ];
  return { title: t("your-quizzes"), content, ondrop: importFile };
}

/** @param {string} text */
function seek(text) {
  search = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    sought = search.trim();
    redraw();
  }, SEARCH_WAIT_MS);
}

/** @param {{ name: string, title: string, description: string }} pack @param {number} at */
function pack({ name, title, description }, at) {
  const choose = () => act(`pack ${name}`, async () => go("play", (await ask("POST", `packs/${name}`)).id));
  return working(`card.${hue(at % 6)}`, `pack ${name}`, choose, h("strong", isolated(title)), h("span.soft", isolated(description)));
}

/** @param {ListedQuiz} quiz @param {ListedClass[]} classes */
function row({ id, title, questions, used, setup }, classes) {
  const [name, last] = [titled(title), classes.find((one) => one.id === setup?.class)];
  // One whose class has gone is not played without it by surprise.
  const again = setup?.settings && (last || !setup.class) && setup;
  const copy = () => act(`copy ${id}`, () => saved(id).then(() => ask("POST", "quizzes", { copy: id, title: t("copy-of", { title: name }) })));
  const undo = () => act(`keep ${id}`, () => call("POST", `quizzes/${id}/keep`));
  const remove = () => act(`delete ${id}`, async () => {
    await saved(id);
    await call("DELETE", `quizzes/${id}`);
    tell(() => t("quiz-deleted", { title: name }), undo);
  });
  return h("li", { key: id },
    h("p", h("a.name", { href: href("quiz", id) }, isolated(name)), h("span.soft", dotted(t("questions", { questions }), when(used)))),
    h("div", { role: "group", "aria-label": name },
      again && working("button.primary", `play ${id}`, () => play(id, again), icon("play"), last ? t("play-again-with", { name: last.name }) : t("play-once-more")),
      h("a.button", { href: href("play", id), class: !again && "primary" }, !again && icon("play"), again ? t("play-otherwise") : t("play-quiz")),
      h("a.button", { href: href("set", id) }, t("set-work")),
      h("a.button", { href: href("quiz", id) }, t("edit-quiz")),
      tool("copy", t("copy-quiz"), copy), tool("save", t("export-quiz"), () => offerFormats(id, name)), tool("bin", t("game-delete"), remove)));
}

/** @param {string} id @param {string} name */
function offerFormats(id, name) {
  const formats = [
    ["xlsx", "xlsx", "Excel"], ["csv", "csv", "CSV"], ["json", "json", t("format-json")], ["qti", "zip", "Canvas (QTI)"],
    ["moodle-xml", "xml", "Moodle XML"], ["gift", "gift", "Moodle GIFT"], ["kahoot", "xlsx", "Kahoot"], ["markdown", "md", "Markdown"],
  ];
  const save = (/** @type {string[]} */ [format, ending]) => {
    closeDialog();
    act(`export ${id} ${format}`, async () => {
      await saved(id);
      const { headers } = await download(`quizzes/${id}/file?format=${format}`, `${name}.${ending}`);
      /** @type {string[]} */
      const losses = JSON.parse(decodeURIComponent(headers.get("quizcast-losses") ?? "[]"));
      if (losses.length > 0) tell(() => t("export-losses", { losses: losses.join("; ") }));
    });
  };
  openDialog(() => [t("export-as", { title: name }),
    h("div.formats", formats.map((format) => button("button", () => save(format), format[2]))), button("link", closeDialog, t("go-back"))]);
}
