// A formula as MathML, built from the room's tree of data. Only the elements and attributes listed here are ever made.

/** @import { MathNode } from "../protocol.js" */
import { MATHML, Tag, h } from "../lib/dom.js";
import { later } from "../lib/later.js";

const TAGS = new Set(`math mrow mi mn mo mtext mspace mfrac msqrt mroot msub msup msubsup munder mover munderover
  mmultiscripts mprescripts mtable mtr mtd mpadded mphantom`.split(/\s+/));
const ATTRIBUTES = new Set(`accent accentunder display displaystyle form height largeop linethickness lspace mathvariant
  maxsize minsize movablelimits rspace scriptlevel stretchy symmetric width`.split(/\s+/));

/** A formula with more plain text than this may go on to another line, before one of these signs. */
const UNBROKEN_CHARS = 16;
const BREAKS = /^[=+−<>≤≥≈≠≡→⟶⇌⇒⟹⇔⟺]$/;
/** One that is too wide shrinks to the first of these before it is broken, and to the second before it scrolls. */
const [UNBROKEN_SCALE, LEAST_SCALE] = [0.75, 0.6];

const font = later(["rich/maths.woff2"], async () => {
  const face = new FontFace("quizcast maths", `url("${new URL("maths.woff2", import.meta.url)}")`);
  document.fonts.add(face);
  // A browser may be set to refuse every font.
  return face.load().then(() => true, () => false);
});

/** Without its font a root or a tall bracket is drawn wrongly, so the plain text stands in. The first call fetches the font. */
export const canTypeset = () => "MathMLElement" in window && !!font();

/** @param {string} text Its plain text. @param {MathNode | undefined} tree @param {{ block?: boolean, isAlone: boolean }} place */
export function formula(text, tree, { block, isAlone }) {
  if (tree?.tag !== "math" || !canTypeset()) return h("bdi.formula-text", { dir: "ltr", class: block && "apart" }, text);
  const parts = tree.children ?? [];
  const rows = text.length > UNBROKEN_CHARS ? unbreakable(parts) : [parts];
  // The label is what a button or a heading around it is named by: the elements alone would make ⅔ "2 3".
  const props = { xmlns: MATHML, display: block ? "block" : null, displaystyle: isAlone || null, "aria-label": text, class: rows.length > 1 && "breakable" };
  const children = rows.length > 1 ? rows.map((children) => ({ tag: "mrow", children })) : parts;
  return h("span.formula", { dir: "ltr", class: block && "apart", sync: fitLater }, h("math", props, children.map(element)));
}

/** @param {MathNode} node @returns {Tag} */
function element({ tag, attributes = {}, text, children = [] }) {
  const allowed = Object.entries(attributes).filter(([name]) => ATTRIBUTES.has(name));
  const classes = attributes.class?.split(" ").filter((name) => name.startsWith("tex-"));
  return new Tag(TAGS.has(tag) ? tag : "mrow", { ...Object.fromEntries(allowed), class: classes?.join(" "), xmlns: MATHML }, [text, children.map(element)]);
}

/** The stretches that each stay on one line, since a browser never breaks a formula by itself. @param {MathNode[]} parts */
function unbreakable(parts) {
  /** @type {MathNode[][]} */
  const rows = [[]];
  let depth = 0;
  for (const [at, part] of parts.entries()) {
    // A closing bracket may be the base of a power.
    const [{ tag, text = "" }, before] = [part.tag.startsWith("msu") ? part.children?.[0] ?? part : part, parts[at - 1]];
    const sign = tag === "mo" ? text : "";
    const followsValue = before && (before.tag !== "mo" || /^[)\]}|!]$/.test(before.text ?? ""));
    depth += Number(/^[([{]$/.test(sign)) - Number(/^[)\]}]$/.test(sign));
    if (depth <= 0 && followsValue && !part.children && BREAKS.test(sign)) rows.push([{ ...part, attributes: { form: "infix", ...part.attributes } }]);
    else rows[rows.length - 1].push(part);
  }
  return rows;
}

/** The question is first fitted to the window with the formula at its tallest. @param {HTMLElement} box */
function fitLater(box) {
  box.style.removeProperty("--squeeze");
  box.removeAttribute("data-unbroken");
  queueMicrotask(() => {
    const shown = () => box.clientWidth / box.scrollWidth;
    if (box.querySelector(".breakable")) {
      box.toggleAttribute("data-unbroken", true);
      box.toggleAttribute("data-unbroken", shown() >= UNBROKEN_SCALE);
    }
    const share = shown();
    if (share < 0.99) box.style.setProperty("--squeeze", `${Math.max(LEAST_SCALE, share * 0.98)}`);
    // What scrolls must take the focus, or a keyboard could not reach its end.
    if (share < LEAST_SCALE && !box.closest("button, [aria-hidden]")) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  });
}
