// Times of day in a teacher's forms, by this computer's clock.

/** As a `datetime-local` field has it. @param {Date} time */
export const forField = (time) => new Date(time.getTime() - time.getTimezoneOffset() * 60000).toISOString().slice(0, 16);

/** What such a field holds, as it is sent. @param {string} value */
export const fromField = (value) => (Number.isNaN(Date.parse(value)) ? null : new Date(value).toISOString());

/** The same time by the clock, which over a change of the clocks is not a whole number of days. @param {Date} from @param {number} days */
export function daysAfter(from, days) {
  const later = new Date(from);
  later.setDate(later.getDate() + days);
  return later;
}
