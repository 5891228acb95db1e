// What is wrong with a screen in the pseudo-language. These run inside the page.

/** The words in plain Latin letters that are shown or read out. */
export function english() {
  // Commands, links, keys' names and what is marked as another language are the same in every language.
  const asWritten = "code, kbd, .address, .corner bdi, b[dir=ltr], body [lang], .shelf button";
  const allowed = /^(quizcast|Excel|CSV|Canvas|Moodle|Brightspace|[A-L])$/;
  const texts = [document.title];
  for (const element of document.querySelectorAll("#app *, #news, #news *")) {
    if (element.closest(asWritten) || element.closest(".packs [role=radiogroup] bdi")) continue;
    texts.push(...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""));
    texts.push(...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
  }
  return texts.filter((text) => text.match(/[A-Za-z]+/g)?.some((word) => !allowed.test(word)));
}

/** The texts that are cut off, broken inside a word, or lie outside the window or the box that they belong in. A `.cut` is a teacher's own text, shortened on purpose. */
export function cutOff() {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: text, currentNode: { parentElement: parent } } = walker;
    if (!text.data.trim() || parent.closest(".unseen, select, .cut")) continue;
    const range = new Range();
    range.selectNode(text);
    // A table that scrolls sideways has its own width to keep to.
    const scroller = parent.closest(".scrolls");
    const boxes = scroller ? [] : [{ left: 0, right: innerWidth }];
    for (let box = parent; box !== scroller; box = box.parentElement) {
      const { overflowX, display } = getComputedStyle(box);
      if (overflowX !== "visible" || !["inline", "contents"].includes(display)) boxes.push(box.getBoundingClientRect());
    }
    const isOutside = (line) => line.width > 0 && boxes.some(({ left, right }) => line.left < left - 3 || line.right > right + 3);
    if ([...range.getClientRects()].some(isOutside)) found.push(text.data);
    for (const { 0: word, index } of text.data.matchAll(/[^\P{L}A-Za-z]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) found.push(`${word} is broken across lines`);
    }
  }
  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of document.querySelectorAll("#app :is(select.field, input[placeholder])")) {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(field, field.placeholder && "::placeholder");
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - 2 * parseFloat(getComputedStyle(field).paddingLeft);
    const words = field instanceof HTMLInputElement ? [field.placeholder] : [...field.options].map((option) => option.text);
    found.push(...words.filter((text) => ruler.measureText(text).width > room));
  }
  return found;
}
