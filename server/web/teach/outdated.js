// Offering to correct a quiz as a game of it has been corrected, before the next class meets the old answer.

/** @import { Editable } from "./question.js" */
import { h } from "../lib/dom.js";
import { each, figure, t } from "../lib/language.js";
import { thisBrowser } from "../lib/storage.js";
import { call } from "../staff/api.js";
import { button } from "../ui/chrome.js";
import { act, get } from "./data.js";
import { tell } from "./notices.js";
import { titled, working } from "./parts.js";

/** @typedef {{ id: string, title: string, version: number, game: number, numbers: number[], questions: Editable[] }} Outdated */

/** @type {Map<string, number>} The game whose corrections each quiz is to go without, for where storage is blocked. */
const declined = new Map();

/** @param {(quiz: Outdated) => boolean} [isMeant] */
export function outdated(isMeant = () => true) {
  /** @type {Outdated[]} */
  const all = get("outdated", false) ?? [];
  const isDeclined = (/** @type {Outdated} */ { id, game }) => (declined.get(id) ?? thisBrowser.get(`declined ${id}`)) === game;
  return all.filter((quiz) => isMeant(quiz) && !isDeclined(quiz)).map(offer);
}

/** @param {Outdated} quiz */
function offer({ id, title, version, game, numbers, questions }) {
  const name = `correct ${id}`;
  const correct = () => act(name, async () => {
    await call("PATCH", `quizzes/${id}`, { version, questions });
    tell(() => t("quiz-corrected", { title: titled(title) }));
  });
  const decline = () => {
    declined.set(id, game);
    thisBrowser.set(`declined ${id}`, game);
  };
  return h("div.card.stack", { key: name },
    h("p.wary", t("quiz-is-outdated", { id: `${game}`, title: titled(title), numbers: each(numbers.map((number) => figure(number))) })),
    h("div.actions", working("button.primary", name, correct, t("correct-the-quiz")), button("link", decline, t("leave-the-quiz"))));
}
