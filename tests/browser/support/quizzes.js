// Questions that are hard to lay out.

const csv = (rows) => rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",")).join("\n");

const SENTENCE = "A courier leaves the depot at dawn with forty parcels, and hands over half of what is left at each village. ";
const REASON = "Because each village takes half of whatever remains, the load falls quickly at first and then ever more slowly. ";

export const CODE = "def total(prices):\n    result = 0\n    for price in prices:\n        result += price\n    return result\n\nprint(total([2, 3, 4]))";

/** Long, code, right-to-left, six choices and two. The answer to each is B. */
export const AWKWARD = csv([
  ["question", "A", "B", "C", "D", "E", "F", "answer", "points", "explanation"],
  [`${SENTENCE.repeat(6)}Why is the last village short?`, ...[1, 2, 3, 4].map((n) => `${n}. ${REASON.repeat(2)}`), "", "", "B", "20", REASON.repeat(4)],
  [`What does this print?\n${CODE}`, "`234`", "`9`", "`24`", "An error", "", "", "B", "10", "The loop adds each price to `result`."],
  ["ما هو أكبر كوكب في المجموعة الشمسية؟", "المريخ", "المشتري (Jupiter)", "الزهرة", "عطارد", "", "", "B", "5", "المشتري أكبر من كل الكواكب الأخرى مجتمعة."],
  ["Which of these is a noble gas?", "Oxygen", "Neon", "Nitrogen", "Chlorine", "Hydrogen", "Fluorine", "B", "5", ""],
  ["Sound travels through a vacuum.", "True", "False", "", "", "", "", "B", "5", ""],
]);

export const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>&amp;";

/** The prompt mentions HTML, so that the reader leaves the markup as written. */
export const HOSTILE = csv([
  ["question", "A", "B", "answer", "category", "explanation"],
  [`Prompt ${MARKUP} is HTML`, `First ${MARKUP}`, "</button><script>alert(1)</script>", "A", `Topic ${MARKUP}`, `Why ${MARKUP}`],
]);
