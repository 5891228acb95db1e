// The times of work at one's own pace, by the reader's own clock.

/** @import { Work } from "../protocol.js" */
import { figure, formats, t } from "../lib/language.js";

/** @param {string | Date} time */
export const moment = (time) => new Date(time).toLocaleString(formats, { weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit" });

/** When it opens, or else when it is due. @param {Work} work */
export function due({ stage, opens, due }) {
  if (stage === "early" && opens) return t("work-opens", { time: moment(opens) });
  return due && (stage === "closed" ? t("work-was-due", { time: moment(due) }) : t("work-due", { time: moment(due) }));
}

/** @param {number} seconds */
export const timeLeft = (seconds) => t("work-time-left", { time: `${figure(Math.floor(seconds / 60))}:${figure(seconds % 60).padStart(2, figure(0))}` });
