// What can be done to a quiz in the editor, and undoing it.

/** @import { Kind } from "../../protocol.js" */
/** @import { Answer, Editable } from "../question.js" */
/** @import { Content } from "./changes.js" */
/** @import { OpenQuiz } from "./saving.js" */
import { newId } from "./changes.js";

/** @typedef {{ content: Content, chosen: string }} Step */

/** Typing in one field is one step to undo, until it pauses for this long. */
const STEP_MS = 1000;
const MOST_STEPS = 200;

/** @returns {Answer} */
export const blankAnswer = () => ({ text: "", right: false, item: "", tolerance: "" });

/** @param {Kind} kind */
export const isTicked = (kind) => kind === "single" || kind === "multi";

/** How many lines of answers it may have. @param {Kind} kind */
export const mostAnswers = (kind) => ({ single: 6, text: 100, number: 100, match: 24, open: 0 })[/** @type {string} */ (kind)] ?? 12;

/** With blank lines to fill, as many as its kind usually has. @param {Kind} kind @param {Answer[]} answers */
function padded(kind, answers) {
  const usual = ["text", "number"].includes(kind) ? 1 : 4;
  return [...answers, ...Array.from({ length: answers.length > 1 ? 0 : usual - answers.length }, blankAnswer)];
}

/** The same question as another kind, with as much as that can use. @param {Editable} question @param {Kind} kind @returns {Partial<Editable>} */
export function asKind(question, kind) {
  let answers = question.answers.filter(({ text, item }) => text || item);
  // A wrong choice must not become something that is right to type.
  if (["text", "number"].includes(kind) && isTicked(question.kind)) answers = answers.filter(({ right }) => right);
  const first = answers.find(({ right }) => right);
  if (kind === "single") answers = answers.map((answer) => ({ ...answer, right: answer === first }));
  return { kind, answers: padded(kind, answers) };
}

/** @template T @param {T[]} list @param {number} from @param {number} to */
export function moved(list, from, to) {
  const rest = list.filter((_, at) => at !== from);
  rest.splice(Math.max(0, to), 0, list[from]);
  return rest;
}

export class Edits {
  /** The id of the question that is showing. */
  chosen = "";
  /** @type {Step[]} */
  past = [];
  /** @type {Step[]} */
  undone = [];
  last = { field: "", at: 0 };
  loads = 0;
  /** @type {string | null} What takes the focus once it is drawn. */
  focus = null;
  /** @type {Editable | null} The first question of a quiz that has none, which is saved only once it is touched. */
  first = null;

  /** @param {OpenQuiz} quiz */
  constructor(quiz) {
    this.quiz = quiz;
  }

  /** @returns {Content} */
  get content() {
    const content = this.quiz.content ?? { title: "", questions: [] };
    return content.questions.length > 0 ? content : { ...content, questions: [(this.first ??= blank())] };
  }

  /** The place of the question that is showing. */
  get at() {
    return Math.max(0, this.content.questions.findIndex(({ id }) => id === this.chosen));
  }

  get question() {
    return this.content.questions[this.at];
  }

  /** Keeps up with a version from the server. Going back past it would undo someone else's work. */
  follow() {
    const { loads, copies } = this.quiz;
    if (this.loads !== loads) [this.loads, this.past, this.undone, this.chosen] = [loads, [], [], copies.get(this.chosen)?.id ?? this.chosen];
    this.chosen = this.question.id;
  }

  /** @param {Partial<Content>} change @param {string} [field] What is being typed in. */
  set(change, field = "") {
    const [{ content, last }, at] = [this, performance.now()];
    if (!field || field !== last.field || at - last.at > STEP_MS) this.past = [...this.past.slice(1 - MOST_STEPS), { content, chosen: this.question.id }];
    [this.last, this.undone, this.first] = [{ field, at }, [], null];
    this.quiz.change({ ...content, ...change });
  }

  /** Editing a question that an import skipped lets it play. @param {Partial<Editable>} change @param {string} [field] @param {string} [id] */
  edit(change, field, id = this.question.id) {
    const questions = this.content.questions.map((one) => (one.id === id ? { ...one, ...change, skipped: "" } : one));
    this.set({ questions }, field && `${id} ${field}`);
  }

  /** @param {number} at */
  choose(at) {
    this.chosen = this.content.questions[at]?.id ?? this.chosen;
  }

  /** Puts a question after this one. @param {Editable} question */
  insert(question) {
    const { at, content: { questions } } = this;
    this.set({ questions: [...questions.slice(0, at + 1), question, ...questions.slice(at + 1)] });
    [this.chosen, this.focus] = [question.id, "prompt"];
  }

  /** A new one is of the same kind and topic as this one. */
  add() {
    const { kind, category, points, level, seconds } = this.question;
    this.insert({ ...blank(), kind, category, points, level, seconds, answers: padded(kind, []) });
  }

  duplicate() {
    this.insert({ ...this.question, id: newId() });
  }

  remove() {
    const { at, content: { questions } } = this;
    this.set({ questions: questions.filter((_, place) => place !== at) });
    this.choose(Math.min(at, questions.length - 2));
  }

  /** @param {number} to @param {number} [from] */
  move(to, from = this.at) {
    const { questions } = this.content;
    if (to === from || !(to in questions)) return;
    this.set({ questions: moved(questions, from, to) });
    this.chosen = questions[from].id;
  }

  undo() {
    this.step(this.past, this.undone);
  }

  redo() {
    this.step(this.undone, this.past);
  }

  /** @param {Step[]} from @param {Step[]} to */
  step(from, to) {
    const step = from.pop();
    if (!step) return;
    to.push({ content: this.content, chosen: this.question.id });
    [this.chosen, this.last] = [step.chosen, { field: "", at: 0 }];
    this.quiz.change(step.content);
  }
}

/** @returns {Editable} */
const blank = () => ({
  id: newId(), kind: "single", prompt: "", answers: padded("single", []), explanation: "", category: "", points: null, level: "",
  seconds: null, unit: "", match_case: false, wildcard: false, anonymous: false, shuffle: false, skipped: "",
});
