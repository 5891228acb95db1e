// A student's extra time, on both of a teacher's pages.

/** @import { ExtraTime } from "../protocol.js" */
import { t } from "../lib/language.js";

export const USUAL_FACTORS = [1, 1.25, 1.5, 2, "unlimited"];

/** @param {ExtraTime} factor */
export const factorName = (factor) => (factor === 1 ? t("extra-none") : typeof factor === "number" ? t("extra-factor", { factor }) : t("extra-unlimited"));
