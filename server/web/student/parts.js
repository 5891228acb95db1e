// What the student's page fetches only when the game calls for it.

/** @import { Phase } from "../lib/phase.js" */
import { later } from "../lib/later.js";

export const answering = later(["main.js", "choices.js", "typed.js", "style.css"].map((file) => `answering/${file}`), () => import("../answering/main.js"));
export const marked = later(["marked/main.js", "marked/class.js", "marked/style.css", "lib/key.js", "ui/reveal.js"], () => import("../marked/main.js"));
export const results = later(["student/result.js", "ui/reveal.js"], () => import("./result.js"));
export const ending = later(["student/finished.js", "ui/podium.js", "ui/reveal.js"], () => import("./finished.js"));
export const ownPace = later(["work/style.css"], () => import("../work/main.js"));

/** Fetches each part ahead of its screen, but none that would hold up the first question. @param {Phase} phase @param {boolean} hasAnswered */
export function fetchAhead({ type, other_kinds }, hasAnswered) {
  const hasKinds = !!other_kinds?.length;
  if (hasKinds && type !== "finished") answering();
  if (type === "lobby" || (hasKinds && type === "question" && !hasAnswered)) return;
  if (hasKinds) marked();
  results();
  ending();
}
