// The rules, as this game's settings make them.

/** @import { GameInfo } from "../protocol.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { hue, shape } from "../ui/icon.js";

/** What is worth knowing before the first question. @param {GameInfo} game */
export function brief({ scoring, strike_limit: limit, other_kinds = [] }) {
  const hasParts = other_kinds.some((kind) => ["multi", "order", "match"].includes(kind));
  return [
    t("rule-tap"),
    scoring === "speed" ? t("rule-speed") : t("rule-points"),
    ...(hasParts ? [limit > 0 ? t("rule-partly-right-strike") : t("rule-partly-right")] : []),
    t("rule-strike-limit", { limit }),
  ];
}

/** @param {GameInfo} game */
export function inFull(game) {
  const strikes = game.strike_limit > 0 ? [t("rule-strike"), t("rule-out")] : [];
  const drafts = game.other_kinds?.some((kind) => kind !== "poll") ? [t("rule-half-made")] : [];
  return [...brief(game), t("rule-first-answer"), ...drafts, ...strikes, t("rule-connection")];
}

/** @param {import("../lib/dom.js").Child[]} rules */
export const list = (rules) => h("ul.rules", rules.map((rule, i) => h("li", { class: hue(i) }, shape(i), rule)));
