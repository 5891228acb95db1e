// Saves a quiz as it is edited. Until the server has a change the browser keeps it, so that it outlives its tab.

/** @import { Refused } from "../../staff/api.js" */
/** @import { Checked, Editable, Quiz } from "../question.js" */
/** @import { Changes, Content } from "./changes.js" */
import { redraw } from "../../lib/page.js";
import { thisBrowser } from "../../lib/storage.js";
import { ask } from "../../staff/api.js";
import { refresh, refusal } from "../data.js";
import { changesBetween, isEmpty, merged, newId } from "./changes.js";

/** @typedef {{ quiz: string, editor: string, at: number, changes: Changes }} Unsaved `at` is when its tab last tried to save it. */

const PAUSE_MS = 300;
const RETRY_MS = 2000;
/** A tab that has not tried for this long has gone. */
const GONE_MS = 10000;

/** @type {Map<string, OpenQuiz>} */
const open = new Map();
let lookedAt = -Infinity;

export class OpenQuiz {
  editor = newId();
  edits = 0;
  version = 0;
  /** @type {Content | null} As the server has it. */
  base = null;
  /** @type {Content | null} As it is shown. */
  content = null;
  /** @type {Changes | undefined} What has been sent with no reply. */
  unsure = undefined;
  /** @type {WeakMap<Editable, Checked>} */
  checked = new WeakMap();
  /** @type {Refused | null} Why the last try to load or to save failed. */
  fault = null;
  /** @type {{ copies: Map<string, Editable>, lostTitle: string | null } | null} What came of an edit that met another tab's. */
  conflict = null;
  /** Goes up when the content comes from the server, after which nothing earlier can be undone. */
  loads = 0;
  /** @type {Map<string, Editable>} The copies that the last of those made, by the id of the question that each follows. */
  copies = new Map();
  /** Whether the browser has what the server lacks. */
  isKept = true;
  timer = 0;
  /** One request at a time. */
  turn = Promise.resolve();

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    addEventListener("pagehide", () => this.isSaved || void this.keep(0).save());
    addEventListener("beforeunload", (event) => this.isSaved || this.isKept || event.preventDefault());
  }

  /** @returns {Changes} */
  get changes() {
    return this.base && this.content ? changesBetween(this.base, this.content, this.unsure) : { questions: [] };
  }

  get isSaved() {
    return this.content === this.base && !this.unsure;
  }

  /** @param {Content} content */
  change(content) {
    this.content = content;
    this.keep(Date.now()).later(PAUSE_MS);
  }

  /** @param {number} at */
  keep(at) {
    const { id: quiz, editor, changes } = this;
    this.isKept = thisBrowser.set(`unsaved ${quiz} ${editor}`, isEmpty(changes) ? null : { quiz, editor, at, changes }) !== null;
    return this;
  }

  /** Someone who never stops typing is saved all the same. @param {number} ms */
  later(ms) {
    this.timer ||= setTimeout(() => this.save(), ms);
  }

  /** Resolves once the server has everything, or has failed to take it. */
  save() {
    clearTimeout(this.timer);
    this.timer = 0;
    return this.inTurn(() => this.send());
  }

  /** Takes in what others have saved, and what tabs that have gone could not. */
  load() {
    return this.inTurn(() => this.fetch().then(() => this.send()));
  }

  /** @param {() => Promise<void>} work */
  inTurn(work) {
    const attempt = async () => {
      const wasSaved = this.isSaved;
      this.fault = await work().then(() => null, refusal);
      if (this.fault && !this.isSaved) this.keep(Date.now()).later(RETRY_MS);
      // Whichever screen is showing may list this quiz.
      if (this.isSaved && !wasSaved && !location.hash.startsWith(`#/quiz/${this.id}`)) refresh();
      redraw();
    };
    return (this.turn = this.turn.then(attempt));
  }

  async send() {
    const { content, changes, editor, version } = this;
    if (isEmpty(changes)) return void ([this.base, this.unsure] = [content, undefined]);
    const questions = changes.questions.flatMap(([, mine]) => mine ?? []);
    this.unsure = changes;
    try {
      const edit = { version, editor, edit: ++this.edits, title: changes.title?.[1], order: changes.order?.[1], questions };
      this.version = (await ask("PATCH", `quizzes/${this.id}`, edit)).version;
    } catch (error) {
      if (refusal(error).status !== 409) throw error;
      await this.fetch();
      return void this.later(0);
    }
    [this.base, this.unsure] = [content, undefined];
    this.keep(Date.now());
  }

  async fetch() {
    /** @type {Quiz} */
    const quiz = await ask("GET", `quizzes/${this.id}`);
    const orphans = leftBehind().filter((one) => one.quiz === this.id && one.editor !== this.editor);
    if (quiz.version === this.version && orphans.length === 0) return;
    quiz.questions.forEach((question, at) => this.checked.set(question, quiz.checked[at]));
    const [own, theirs] = [{ editor: this.editor, changes: this.changes }, { title: quiz.title, questions: quiz.questions }];
    [this.content, this.copies] = [theirs, new Map()];
    for (const { editor, changes } of [...orphans, own].filter(({ changes }) => !isEmpty(changes))) {
      const { content, copies, lostTitle } = merged(this.content, changes, editor === quiz.editor && this.content === theirs);
      [this.content, this.copies] = [content, copies];
      if (copies.size > 0 || lostTitle !== null || (editor === this.editor && quiz.editor !== editor)) this.conflict = { copies, lostTitle };
    }
    [this.base, this.version, this.unsure] = [theirs, quiz.version, undefined];
    this.loads++;
    if (this.keep(Date.now()).isKept) orphans.forEach(({ editor }) => thisBrowser.set(`unsaved ${this.id} ${editor}`, null));
  }
}

const leftBehind = () => /** @type {Unsaved[]} */ (thisBrowser.all("unsaved ")).filter(({ at }) => Math.abs(Date.now() - at) > GONE_MS);

/** @param {string} id */
export function openQuiz(id) {
  const quiz = open.get(id) ?? new OpenQuiz(id);
  open.set(id, quiz);
  return quiz;
}

/** Saves what closed tabs could not. A quiz that is not this teacher's is left for its own. */
export function recoverEdits() {
  if (performance.now() - lookedAt < RETRY_MS) return;
  lookedAt = performance.now();
  for (const id of new Set(leftBehind().map(({ quiz }) => quiz))) {
    if (openQuiz(id).fault?.status !== 404) void openQuiz(id).load().then(() => openQuiz(id).fault || refresh());
  }
}

/** Whether an edit is still on its way. @param {string} id */
export const isSaving = (id) => !!open.get(id) && !open.get(id)?.isSaved && !open.get(id)?.fault;

/** Waits until the server has a quiz as it is shown here, and fails if it cannot be given it. @param {string} id */
export async function saved(id) {
  const quiz = open.get(id);
  while (quiz && !quiz.isSaved) {
    await quiz.save();
    if (quiz.fault) throw quiz.fault;
  }
}
