// Which tune goes with what is on the screen.

/** @import { Phase } from "../lib/phase.js" */
import { LOBBY, PODIUM, REVEAL, countdown } from "./music.js";
import { isAudible, play, wake } from "./speaker.js";

/** @type {string | undefined} */
let phaseId;
/** @type {unknown[]} What the tune that is playing was chosen by. */
let playing = [];

// The speaker's own button must find it as it was.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, ({ target }) => (target instanceof Element && target.closest(".sound")) || wake());
}
wake();

/** Call it with each drawing. @param {Phase | null} phase Null while there is no game to hear. */
export function accompany(phase) {
  const cue = [phase?.id, phase?.type === "question" && phase.clock, isAudible()];
  if (cue.every((part, at) => part === playing[at])) return;
  // A reload or a correction is no occasion for a fanfare.
  const isNews = phaseId !== undefined && phaseId !== phase?.id;
  [playing, phaseId] = [cue, phase?.id];
  play(phase && !phase.work ? tune(phase, isNews) : null);
}

/** @param {Phase} phase @param {boolean} isNews */
function tune(phase, isNews) {
  switch (phase.type) {
    case "lobby": return LOBBY;
    case "question": return phase.clock?.running ? countdown(phase.clock.left / 1000) : null;
    case "scoreboard": return isNews ? REVEAL : null;
    case "finished": return isNews && phase.podium.length > 0 ? PODIUM : null;
  }
}
