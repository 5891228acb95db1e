// What an editor has changed in a quiz, and making those changes to a version that others have changed too.

/** @import { Editable } from "../question.js" */

/** @typedef {{ title: string, questions: Editable[] }} Content It is replaced whole, and never changed in place. */
/**
 * Each part as it was and as it is now. A question that is new or removed has null for one of them.
 * @typedef {{ title?: [string, string], order?: [string[], string[]], questions: [Editable | null, Editable | null][] }} Changes
 */

export const newId = () => [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {Content} content */
const ids = ({ questions }) => questions.map(({ id }) => id);

/** @param {Content} content */
const byId = ({ questions }) => new Map(questions.map((question) => [question.id, question]));

/** @param {unknown} one @param {unknown} other @returns {boolean} */
function same(one, other) {
  if (!(one instanceof Object && other instanceof Object)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(Reflect.get(one, key), Reflect.get(other, key)));
}

/** @param {Changes} changes */
export const isEmpty = ({ title, order, questions }) => !title && !order && questions.length === 0;

/**
 * @param {Content} base @param {Content} now
 * @param {Changes} [sent] Changes that the server may or may not have made. Their parts are included, though they have been undone since.
 * @returns {Changes}
 */
export function changesBetween(base, now, sent) {
  const [before, after, orders] = [byId(base), byId(now), /** @type {[string[], string[]]} */ ([ids(base), ids(now)])];
  const unsure = new Set(sent?.questions.map(([was, is]) => (is ?? was)?.id));
  const changed = [...new Set(orders.flat())].filter((id) => before.get(id) !== after.get(id) || unsure.has(id));
  return {
    title: base.title !== now.title || sent?.title ? [base.title, now.title] : undefined,
    order: `${orders[0]}` !== `${orders[1]}` || sent?.order ? orders : undefined,
    questions: changed.map((id) => [before.get(id) ?? null, after.get(id) ?? null]),
  };
}

/**
 * Nobody's work is lost: where both have changed a question, the editor's version follows the other as a copy.
 * @param {Content} theirs @param {Changes} changes @param {boolean} isOwn Whether it was this editor that saved `theirs`.
 */
export function merged(theirs, changes, isOwn) {
  const all = byId(theirs);
  /** @type {Map<string, Editable>} The copies, by the id of the question that each follows. */
  const copies = new Map();
  for (const [base, mine] of changes.questions) {
    const id = (mine ?? base)?.id ?? "";
    const their = all.get(id);
    if (!their || isOwn || same(their, base) || same(their, mine)) {
      if (mine) all.set(id, same(their, mine) ? their ?? mine : mine);
      else all.delete(id);
    } else if (mine) copies.set(id, { ...mine, id: newId() });
  }
  const [was, mine] = changes.order ?? [[], changes.questions.flatMap(([, mine]) => mine?.id ?? [])];
  const common = (/** @type {string[]} */ list, /** @type {Set<string>} */ other) => list.filter((id) => other.has(id));
  const hasMoved = `${common(was, new Set(mine))}` !== `${common(mine, new Set(was))}`;
  const order = hasMoved || (isOwn && changes.order) ? woven(mine, ids(theirs)) : woven(ids(theirs), mine);
  const dropped = new Set(isOwn && changes.order ? ids(theirs).filter((id) => !mine.includes(id)) : []);
  const questions = order.filter((id) => !dropped.has(id)).flatMap((id) => [all.get(id) ?? [], copies.get(id) ?? []].flat());
  const isRetitled = !!changes.title && !isOwn && !changes.title.includes(theirs.title);
  return { content: { title: changes.title?.[1] ?? theirs.title, questions }, copies, lostTitle: isRetitled ? theirs.title : null };
}

/** The first list, with each id that only the second has after the one that it follows there. @param {string[]} first @param {string[]} second */
function woven(first, second) {
  const [known, after] = [new Set(first), /** @type {Map<string, string[]>} */ (new Map())];
  let last = "";
  for (const id of second) {
    if (known.has(id)) last = id;
    else after.set(last, [...(after.get(last) ?? []), id]);
  }
  return ["", ...first].flatMap((id) => [id, ...(after.get(id) ?? [])]).slice(1);
}
