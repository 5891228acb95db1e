// The categories and questions that a class finds hard, and a quiz of those.

/** @import { Screen } from "./parts.js" */
/** @import { Class } from "./students.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { ask } from "../staff/api.js";
import { icon } from "../ui/icon.js";
import { isolated } from "../ui/text.js";
import { act, get } from "./data.js";
import { bar, day } from "./marks.js";
import { go, href, loading, working } from "./parts.js";
import { setWork } from "./rooms.js";

/** @typedef {{ categories: { name: string, percent: number }[], questions: { prompt: string, percent: number, game: number, started: string }[] }} Difficulty */

const SHOWN = 20;
const REVIEWED = 10;

/** @param {Class} it @returns {Screen} */
export function difficulty({ id, name }) {
  const path = `classes/${id}/difficulty`;
  /** @type {Difficulty | undefined} */
  const hard = get(path, false);
  if (!hard) return loading(path);
  const { categories, questions } = hard;
  const query = new URLSearchParams({ count: `${REVIEWED}`, name: t("review-title", { name, day: day(new Date().toISOString()) }) });
  const review = () => act("review", async () => go("play", (await ask("POST", `classes/${id}/review?${query}`)).id));
  const practice = `classes/${id}/practice?${new URLSearchParams({ count: `${REVIEWED}`, name: t("practice-title", { day: day(new Date().toISOString()) }) })}`;
  const content = [
    h("section",
      h("div.headline", h("h2", t("hard-questions")), questions.length > 0 && working("button.primary", "review", review, t("make-review"), icon("next"))),
      h("p.soft", questions.length > 0 ? t("hard-questions-help", { count: REVIEWED }) : t("no-hard-questions")),
      questions.length > 0 && h("ol.card.bars", questions.slice(0, SHOWN).map(({ prompt, percent, game, started }) =>
        h("li", h("p", isolated(prompt), " ", h("a.link", { href: href("game", game) }, day(started))), bar(percent))))),
    h("section", h("div.headline", h("h2", t("own-practice")), working("button", practice, () => setWork(practice), t("set-own-practice"), icon("next"))),
      h("p.soft", t("own-practice-help", { count: REVIEWED }))),
    categories.length > 0 && h("section", h("h2", t("hard-categories")), h("p.soft", t("hard-categories-help")),
      h("ol.card.bars", categories.slice(0, SHOWN).map(({ name, percent }) => h("li", h("p", isolated(name)), bar(percent))))),
  ];
  return { title: t("what-is-hard"), content };
}
