// Importing a file or pasted text: every question with its key, and any guess settled before it is kept.

/** @import { Guess } from "./guesses.js" */
/** @import { Screen } from "./parts.js" */
/** @import { Quiz } from "./question.js" */
import { h, submitted } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { thisTab } from "../lib/storage.js";
import { ask, call } from "../staff/api.js";
import { button } from "../ui/chrome.js";
import { icon } from "../ui/icon.js";
import { isolated } from "../ui/text.js";
import { act, get, inTurn, put } from "./data.js";
import { bound, withinLimit } from "./fields.js";
import { guess } from "./guesses.js";
import { tell } from "./notices.js";
import { href, loading } from "./parts.js";
import { withKey } from "./question.js";

/** @typedef {{ count: number, first: { at: string, reason: string }[] }} Notes */
/** @typedef {{ id: string, guesses: Guess[], skipped: Notes, warnings: Notes }} Reading */

const MEGABYTES = 64;
const AT_FIRST = 300;
/** More notes than this are folded away. */
const FEW = 5;

/** @type {{ file: File, reading: Reading, guesses: Guess[], settled: Record<string, string>, title: string | null, most: number } | null} */
let current = null;
let pasted = `${thisTab.get("pasted") ?? ""}`;

/** @param {File} file @param {Record<string, string>} settled @returns {Promise<Reading>} */
const read = (file, settled) => ask("POST", `imports?${new URLSearchParams({ ...settled, name: file.name })}`, withinLimit(file, MEGABYTES));

/** @param {File} file */
export function importFile(file) {
  tell(() => t("reading-file", { name: file.name }));
  act(`import ${file.name}`, async () => {
    const reading = await read(file, {});
    current = { file, reading, guesses: reading.guesses, settled: {}, title: null, most: AT_FIRST };
    location.assign(href("import", reading.id));
  });
}

/** @returns {Screen} */
export function paste() {
  const change = (/** @type {string} */ text) => thisTab.set("pasted", (pasted = text));
  const onsubmit = submitted(() => importFile(new File([pasted], `${t("pasted-quiz")}.txt`)));
  const content = [
    h("h1", h("label", { for: "pasted" }, t("paste-questions"))),
    h("p.soft", { id: "paste-help" }, t("paste-help")),
    h("form", { id: "paste", onsubmit },
      h("textarea.field.sheet", { id: "pasted", rows: 14, required: "", dir: "auto", "data-first": "", "aria-describedby": "paste-help", ...bound(pasted, change) })),
  ];
  const dock = [h("p.status"), h("a.button", { href: href() }, t("go-back")), h("button.button.primary", { form: "paste" }, t("read-questions"), icon("next"))];
  return { title: t("paste-questions"), content, dock, ondrop: importFile };
}

/** @returns {Screen} */
export function imported() {
  const it = current;
  if (!it) {
    // A page that has been loaded again no longer has the file.
    location.replace(href());
    return loading();
  }
  const path = `quizzes/${it.reading.id}`;
  /** @type {Quiz | undefined} */
  const quiz = get(path, false);
  if (!quiz) return loading(path);
  const settle = (/** @type {string} */ about, /** @type {string} */ way) => {
    const before = it.settled;
    const settled = (it.settled = { ...before, [about]: way });
    inTurn(async () => {
      const reading = await read(it.file, settled).catch((error) => {
        // Columns that are half named may make no sense yet.
        if (it.settled === settled && about !== "columns") it.settled = before;
        throw error;
      });
      // Fetched first, so that the screen changes at once and keeps the focus.
      put(`quizzes/${reading.id}`, await ask("GET", `quizzes/${reading.id}`), false);
      it.guesses = [...it.guesses, ...reading.guesses.filter(({ about }) => it.guesses.every((known) => known.about !== about))];
      it.reading = reading;
    });
  };
  const keep = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const next = event.submitter?.dataset.next ?? "play";
    inTurn(async () => {
      if (current !== it) return;
      const { id } = it.reading;
      await (it.title === null ? call("POST", `quizzes/${id}/keep`) : call("PATCH", `quizzes/${id}`, { version: 1, title: it.title }));
      if (it.file.name.startsWith(t("pasted-quiz"))) thisTab.set("pasted", (pasted = ""));
      location.replace(href(next, id));
      addEventListener("hashchange", () => current === it && (current = null), { once: true });
    });
  };
  const { skipped, warnings } = it.reading;
  const questions = quiz.checked.filter(({ flaw }) => !flaw).length;
  const content = [
    h("h1", t("check-the-answers")),
    h("form.stack", { id: "import", onsubmit: keep },
      h("label.named", t("quiz-title"), h("input.field", { maxlength: 200, dir: "auto", ...bound(it.title ?? quiz.title, (title) => (it.title = title)) })),
      it.guesses.map((one) => guess(one, it.settled[one.about], (way) => settle(one.about, way)))),
    notes("bad", t("check-skipped", { count: skipped.count }), skipped, t("skipped-can-be-mended")),
    notes("wary", t("check-warnings", { count: warnings.count }), warnings),
    h("ol.keyed", quiz.questions.slice(0, it.most).map((question, at) => withKey(question, quiz.checked[at]))),
    quiz.questions.length > it.most && button("link", () => (it.most *= 4), t("show-more")),
  ];
  const dock = [
    h("p.status", { role: "status" }, t("check-summary", { questions, skipped: skipped.count, warnings: warnings.count })),
    h("a.link", { href: href() }, t("discard")),
    questions > 0 && h("button.button.primary", { form: "import", "data-next": "play" }, t("keep-and-play"), icon("next")),
    h("button.button", { form: "import", "data-next": "quiz" }, t("keep-and-edit")),
  ];
  return { title: t("check-the-answers"), content, dock, ondrop: importFile };
}

/** @param {string} tone @param {string} title @param {Notes} all @param {string} [advice] */
function notes(tone, title, { count, first }, advice) {
  return count > 0 && h("details.card", { key: tone, open: count <= FEW ? "" : null },
    h("summary", { class: tone }, title),
    h("ul",
      first.map(({ at, reason }) => h("li", { dir: "ltr", lang: "en" }, h("strong", `${at}: `), isolated(reason))),
      count > first.length && h("li", t("check-more-notes", { count: count - first.length }))),
    advice && h("p.soft", advice));
}
