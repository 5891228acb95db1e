// The student's page for work at their own pace: the frame around each screen, and the way between questions.

/** @import { Work as Terms } from "../protocol.js" */
/** @import { View } from "../lib/page.js" */
/** @import { Phase } from "../lib/phase.js" */
/** @import { Player } from "../student/player.js" */
import { form } from "../answering/main.js";
import { loadLanguage } from "../lib/choose-language.js";
import { h } from "../lib/dom.js";
import { figure, t } from "../lib/language.js";
import { redraw, redrawing } from "../lib/page.js";
import { progress } from "../lib/words.js";
import { answering, marked } from "../student/parts.js";
import { question } from "../student/question.js";
import { backdrop, banner, button, dialog, heading, languageSwitch } from "../ui/chrome.js";
import { icon } from "../ui/icon.js";
import { timer } from "../ui/question.js";
import { isolated, rich } from "../ui/text.js";
import { handedIn, introduction, result, wayBack } from "./screens.js";
import { due, timeLeft } from "./words.js";
import { Work } from "./work.js";

/** The time that is left is read out at each of these minutes. */
const CALLS = [5, 1];

let hasWords = false;
void loadLanguage("work").then(() => {
  hasWords = true;
  redraw();
});

/** Nothing, until its words and its styles have come. @param {Player} player @param {Phase} phase @param {Terms} terms @returns {View | null} */
export function view(player, phase, terms) {
  const work = (player.work ??= new Work(player));
  document.onvisibilitychange = () => document.hidden && player.work?.saveDraft(false);
  const hasStyles = [answering(), marked()].every(Boolean);
  if (!hasWords || !hasStyles) return null;
  const { content, status, mood, news } = phase.type === "lobby" ? introduction(work, phase, terms)
    : phase.type === "finished" ? handedIn(work, phase, terms)
      : phase.type === "scoreboard" ? result(phase) : phase.kind === "single" ? question(phase, player) : form(phase, player);
  const [said, look] = saveStatus(work) ?? [status, mood];
  const seconds = work.clock?.seconds ?? Infinity;
  const left = work.clock && (terms.limit_ms || seconds < 3600) && timeLeft(seconds);
  const call = CALLS.filter((minutes) => seconds <= minutes * 60).pop();
  const body = [
    backdrop(),
    h("header.top",
      heading(phase, 1 - work.blanks.length / (phase.of || 1)),
      h("p.you", h("strong", isolated(player.name)), left && h("span", { role: "timer", class: seconds <= 60 && "bad" }, left))),
    h(`main.work.${phase.type}`, { key: phase.id }, ...content),
    h("footer.dock.own-pace",
      banner(player.connection),
      h("div",
        phase.type === "question" && phase.limit_ms && timer(phase, phase.clock),
        h("p.status", { class: player.hint ? "bad" : look }, player.hint ?? said),
        h("div.steps", steps(work, phase, terms)))),
    dialog(work.dialog && (work.dialog === "blanks" ? blanks(work) : questions(work, phase, terms)), () => (work.dialog = null)),
    phase.has_rich && rich()?.layer(phase, player.connection),
  ];
  const clock = work.clock && !phase.clock?.running ? work.clock : phase.clock;
  return { id: phase.id, title: progress(phase), body, clock, news: [...news.filter((one) => one !== status), !!look && said, player.hint, !!(call && left) && t("work-minutes-left", { minutes: call ?? 0 })] };
}

/** Whether what they have done is saved, where the question's own words do not say. @param {Work} work */
function saveStatus({ player, showing, wanted, isSending, unsent }) {
  if (wanted || isSending) return player.connection.state === "up" ? null : [t("work-will-be-sent"), "wary"];
  if (showing?.type !== "question" || player.answerTo(showing.round)?.delivery !== "confirmed" || unsent) return null;
  return [showing.change_answers ? t("work-saved-changeable") : t("work-saved"), "good"];
}

/** @param {Work} work @param {Phase} phase @param {Terms} terms */
function steps(work, phase, terms) {
  const lead = (/** @type {string} */ label, /** @type {() => void} */ act, isReady = true) => {
    // A double click must not skip a question, or hand in.
    const onclick = redrawing((/** @type {MouseEvent} */ { detail }) => detail > 1 || act());
    return h("button.button", { key: "lead", type: "button", class: isReady && "primary", "aria-busy": !!work.wanted, onclick }, label, icon("next"));
  };
  if (!("number" in phase)) {
    return [terms.stage === "open" && phase.of > 0 && lead(terms.attempt > 0 ? t("work-try-again") : t("work-begin"), () => work.go(1))];
  }
  const { number, of } = phase;
  const isDone = phase.type === "scoreboard" || work.hasAnswered(number);
  const isLast = number === of || (terms.feedback === "each" && work.blanks.length === 0);
  return [
    number > 1 && button("round.previous", () => work.go(number - 1), icon("next"), h("span.unseen", t("work-previous"))),
    button("button.count", () => (work.dialog = "questions"), h("span.unseen", t("work-all-questions"), " "), h("bdi", { dir: "ltr" }, `${figure(of - work.blanks.length)}/${figure(of)}`), icon("right")),
    isLast ? lead(t("work-hand-in"), () => work.handIn(false), isDone) : lead(isDone ? t("work-next") : t("work-skip"), () => work.go(number + 1), isDone),
  ];
}

/** @param {Work} work @param {Phase} phase @param {Terms} terms */
function questions(work, { of }, terms) {
  const { player, blanks } = work;
  const one = (/** @type {number} */ number) => {
    const isBlank = blanks.includes(number);
    const onclick = redrawing(() => work.go(number));
    const label = isBlank ? t("work-is-blank", { number }) : t("work-is-answered", { number });
    return h("li", h("button", { type: "button", class: !isBlank && "answered", "aria-current": number === work.showing?.number, "aria-label": label, onclick }, figure(number), !isBlank && icon("right")));
  };
  const leave = () => {
    work.saveDraft(false);
    player.leave();
  };
  return [
    t("work-answered", { answered: of - blanks.length, of }),
    h("ol.numbers", Array.from({ length: of }, (_, at) => one(at + 1))),
    [due(terms), wayBack(player, terms)].map((words) => words && h("p.soft", words)),
    h("div.answers", button("button", () => (work.dialog = null), t("work-back")), button("button.primary", () => work.handIn(false), t("work-hand-in"))),
    languageSwitch(),
    button("link", leave, t("work-stop")),
  ];
}

/** @param {Work} work */
const blanks = (work) => [
  t("work-ask-blanks", { count: work.blanks.length }),
  h("div.answers", button("button.primary", () => work.go(work.blanks[0] ?? 1), t("work-go-to-blank")), button("button", () => work.handIn(true), t("work-hand-in-anyway"))),
];
