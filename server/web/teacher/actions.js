// Everything that a teacher can do: its name, its key, where it is shown and whether it asks first. The room says what is allowed.

/** @import { Command } from "../protocol.js" */
/** @import { Phase } from "../lib/phase.js" */
/** @import { TeacherApp } from "./app.js" */
import { t } from "../lib/language.js";
import { isTalk } from "../lib/words.js";
import { canBeSaved } from "../room/round.js";
import { workActions } from "./grid.js";
import { requestActions } from "./requests.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string} key The same as in the console.
 * @property {"lead" | "dock" | "more" | "request"} place An ordinary lesson needs only the dock, and mostly its lead.
 * @property {() => void} act
 * @property {Parameters<typeof import("../ui/icon.js").icon>[0]} [icon]
 */

const EXTRA_SECONDS = 15;

/** @param {TeacherApp} app @param {Phase} phase @returns {Action[]} */
export function actions(app, phase) {
  const { room } = app;
  const send = (/** @type {Command} */ command) => () => room.send(command);
  const sendAndShowGame = (/** @type {Command} */ command) => () => app.sendAndShowGame(command);
  const { locked } = room.headcount;
  const ending = phase.type === "question" ? t("ask-end-in-question") : t("ask-end");
  const open = phase.type === "question" && phase;
  const hasMarks = phase.type === "finished" && phase.rounds.length > 0 && !phase.work && app.library.isOpen;
  const allOut = phase.type === "scoreboard" && phase.still_in === 0;
  /** @type {(Action | false)[]} */
  const all = [
    room.allows("pause") && "paused" in phase && !(open && open.held) && (phase.paused
      ? { label: t("act-resume"), key: "p", place: open && isTalk(open) ? "more" : "dock", icon: "play", act: send({ type: "unpause" }) }
      : { label: t("act-pause"), key: "p", place: "dock", icon: "pause", act: send({ type: "pause" }) }),
    room.allows("add_time") && open && !isTalk(open) && {
      label: t("act-add-time", { seconds: EXTRA_SECONDS }), key: "+", place: "dock", icon: "plus",
      act: send({ type: "add_time", round: open.round, seconds: EXTRA_SECONDS }),
    },
    room.allows("vote_again") && open && {
      label: t("act-vote-again"), key: "v", place: open.held ? "dock" : "more", act: sendAndShowGame({ type: "vote_again", round: open.round }),
    },
    room.allows("skip") && open && {
      label: t("act-skip"), key: ">", place: "more",
      act: () => app.ask(t("ask-skip"), t("skip-it"), sendAndShowGame({ type: "skip", round: open.round }), open.id),
    },
    room.allows("rekey") && { label: t("act-fix"), key: "f", place: "more", act: () => app.show("fix") },
    room.allows("revive_all") && {
      label: allOut ? t("act-revive-all") : t("act-revive-everyone"), key: "r", place: allOut ? "dock" : "more",
      act: () => room.tell({ type: "revive_all" }, open ? t("all-revived-later") : t("all-revived")),
    },
    room.allows("configure") && { label: t("act-options"), key: "o", place: "more", act: () => app.show("options") },
    {
      label: locked ? t("act-unlock") : t("act-lock"), key: "l", icon: "lock",
      place: phase.type === "lobby" && !phase.work ? "dock" : "more", act: send({ type: "lock", locked: !locked }),
    },
    hasMarks && { label: t("download-marks"), key: "w", place: "dock", act: () => app.library.downloadMarks() },
    hasMarks && { label: t("see-results"), key: "e", place: "dock", act: () => app.library.showResults() },
    ...(phase.work ? workActions(app, phase.work) : [lead(app, phase)]),
    ...requestActions(app),
    { label: t("act-how-to-join"), key: "j", place: "more", act: () => app.show("join") },
    { label: t("act-show-key"), key: "k", place: "more", act: () => app.show("key") },
    room.allows("new_game") && phase.type === "lobby" && { label: t("act-pick-quiz"), key: "n", place: "more", act: () => app.show("packs") },
    room.allows("end") && phase.type !== "lobby" && { label: t("act-end"), key: "x", place: "more", act: () => app.ask(ending, t("end-the-game"), send({ type: "end" })) },
  ];
  return all.filter((action) => action !== false);
}

/** The step that moves the lesson on. @param {TeacherApp} app @param {Phase} phase @returns {Action} */
function lead(app, phase) {
  const { room } = app;
  if (phase.type === "finished") return { label: t("another-quiz"), key: "n", place: "lead", act: () => app.show("packs") };
  const { round, id } = phase;
  if (phase.type === "question") {
    if (phase.held) return { label: t("act-reveal"), key: " ", place: "lead", icon: "next", act: () => app.reveal(round) };
    if (isTalk(phase)) return { label: t("act-open-vote"), key: " ", place: "lead", icon: "next", act: () => room.send({ type: "unpause" }) };
    const close = () => room.send({ type: "close", round });
    const ask = () => app.ask(t("ask-close-paused"), t("close-it"), close, id);
    return { label: t("act-close-round"), key: "c", place: "lead", act: phase.paused ? ask : close };
  }
  const next = () => room.send({ type: "next", round });
  const act = () => {
    if (phase.type === "lobby" && phase.players + room.headcount.players === 0) {
      app.ask(t("ask-start-empty"), t("start-anyway"), next, id);
    } else if (phase.type === "scoreboard" && canBeSaved(phase)) {
      const question = t("ask-revive-all");
      app.confirm = { question, phase: id, answers: [[t("act-revive-all"), () => room.send({ type: "revive_all" })], [t("end-the-game"), next]] };
    } else next();
  };
  const label = phase.type === "lobby" ? t("act-start") : phase.last ? t("act-final-results") : t("act-next");
  return { label, key: " ", place: "lead", icon: "next", act };
}
