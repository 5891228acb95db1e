// Putting a closed question right: pick it, then change its answer, go through what was typed, or void it.

/** @import { Reveal } from "../protocol.js" */
/** @import { TeacherApp } from "./app.js" */
import { h } from "../lib/dom.js";
import { isScored, isTyped } from "../lib/kinds.js";
import { either, figure, t } from "../lib/language.js";
import { answerKey } from "../room/result.js";
import { howItWent } from "../room/round.js";
import { button } from "../ui/chrome.js";
import { prompt } from "../ui/question.js";
import { correction } from "../ui/reveal.js";
import { askedDirection } from "../ui/text.js";
import { back } from "./parts.js";
import { rekey } from "./rekey.js";
import { responses } from "./responses.js";

/** @param {TeacherApp} app */
export function fix(app) {
  const [rounds, round] = [app.room.history ?? [], picked(app)];
  if (round) return editor(app, round);
  // The latest comes first, since it is the likeliest to be wanted.
  const items = rounds.map((round) => item(app, round)).reverse();
  return [h("h1", t("fix-title")), items.length > 0 ? h("ul.card.menu", items) : h("p.soft", t("fix-loading"))];
}

/** What can be done to the round that is picked, if one is. @param {TeacherApp} app */
export function fixActions(app) {
  const round = picked(app);
  if (!round) return null;
  const askToVoid = () =>
    app.ask(t("ask-void", { number: round.number }), t("void-it"), () => app.sendAndShowGame({ type: "void", round: round.round }));
  const voiding = !round.void && button("button", askToVoid, t("fix-void"));
  if (hasRightChoices(round)) return [voiding, h("button.button.primary", { form: "fix" }, round.void ? t("fix-count-again") : t("fix-save"))];
  // Accepting what is already right changes nothing, except that the question counts.
  const [first] = round.accept ?? [];
  const countAgain = () => app.sendAndShowGame({ type: "accept", round: round.round, text: typeof first === "string" ? first : first.value, right: true });
  return [voiding, round.void && first !== undefined && button("button", countAgain, t("fix-count-again")), button("button.primary", () => app.show("game"), t("back-to-game"))];
}

/** The round being fixed. @param {TeacherApp} app */
export const picked = ({ room, panel, subject }) => room.history?.find(({ round }) => panel === "fix" && round === subject);

/** @param {Reveal} round */
const hasRightChoices = (round) => isScored(round) && !isTyped(round);

/** @param {TeacherApp} app @param {Reveal} round */
function item(app, round) {
  const letters = round.correct;
  const key = round.void ? t("fix-is-void")
    : round.kind !== "single" ? round.rekeyed && t("fix-is-changed")
      : round.rekeyed ? t("fix-is-now", { letters }) : either(letters);
  return h("li", { key: round.round }, button("item", () => app.show("fix", round.round),
    h("span.rank", figure(round.number)), " ",
    h("span.gist", h("span", { dir: askedDirection(round) }, round.prompt), " ", !round.void && h("small", howItWent(round))), " ",
    key && h("span.pill", { class: round.void || round.rekeyed ? "is-wary" : "is-answered" }, key)));
}

/** @param {TeacherApp} app @param {Reveal} round */
function editor(app, round) {
  const { number } = round;
  return [
    back(t("fix-all-questions"), () => app.show("fix")),
    h("h1", isScored(round) ? t("fix-what-is-right", { number }) : t("fix-question", { number })),
    prompt(round, "h2"),
    correction(round),
    ...(isTyped(round) ? [...answerKey(round), ...responses(app, round)] : [hasRightChoices(round) ? rekey(app, round) : h("p.soft", t("fix-poll"))]),
  ];
}
