/** Describes whatever on the page is cut off, squeezed, or lies on something else. */
async (windowWidth) => {
  await document.fonts.ready;
  // Boards are measured a frame after the window changes.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);

  const SLACK = 1.5;
  const misfits = new Set();
  const style = (element) => getComputedStyle(element);
  const box = (element) => element.getBoundingClientRect();
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const label = (element) => {
    const named = element.closest("[class]") ?? element;
    const text = (element.textContent || element.placeholder || "").slice(0, 24);
    return `.${named.getAttribute("class")} ${element.localName} "${text}"`;
  };
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const floats = (element) => ["sticky", "fixed"].includes(style(element).position);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    lineage(element).every((each) => style(each).clipPath === "none");
  const root = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);

  function rectsOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > SLACK);
  }

  const texts = all(":not(textarea, option)")
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node instanceof Text && node.data.trim());
  // A line's box is taller than its letters.
  const ink = ({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6);
  const marks = [
    ...texts.flatMap((node) =>
      rectsOf(node).map((rect) => ({ element: node.parentElement, rect: ink(rect) })),
    ),
    ...all(".icon, img, .button, .input, .board, .grid, .player-die, .game-die, progress").map(
      (element) => ({ element, rect: box(element) }),
    ),
  ];

  /** Each mark stays inside whatever is drawn around it, or can be scrolled to. */
  function checkInside(mark) {
    const { element, rect } = mark;
    let [across, down] = [true, true];
    for (const outer of lineage(element).slice(0, -2)) {
      const { overflowX, overflowY, backgroundColor, borderLeftWidth, textOverflow } = style(outer);
      const { left, right, top, bottom, width } = box(outer);
      if (scrolls(overflowX) && outer.matches(".standings, .grid-sheet")) across = false;
      if (scrolls(overflowY)) down = false;
      const isDrawn = backgroundColor !== "rgba(0, 0, 0, 0)" || borderLeftWidth !== "0px";
      if ((!isDrawn && overflowX === "visible") || style(outer).display === "contents") continue;
      // A long name may end in an ellipsis, if enough is left to tell whose it is.
      const isName = textOverflow === "ellipsis" && outer.matches("bdi, .player-name");
      if (isName && width >= 4 * Number.parseFloat(style(outer).fontSize)) {
        rect.width = Math.min(rect.width, right - rect.left);
      }
      if (
        (across && (rect.left < left - SLACK || rect.right > right + SLACK)) ||
        (down && (rect.top < top - SLACK || rect.bottom > bottom + SLACK))
      )
        return misfits.add(`${label(element)} does not fit in ${label(outer)}`);
      if (outer === root) break;
    }
    if (across && (rect.left + scrollX < -SLACK || rect.right + scrollX > windowWidth + SLACK))
      misfits.add(`${label(element)} runs off the page`);
  }

  /** Marks in different layers pass over each other as the page scrolls. */
  function checkApart() {
    for (const mark of marks)
      mark.layer = lineage(mark.element).find((e) => floats(e) || scrolls(style(e).overflowY));
    // The letters of a tilted board have boxes bigger than themselves.
    const flat = marks.filter(({ element }) => !element.matches(".die-face"));
    for (const [index, a] of flat.entries()) {
      for (const b of flat.slice(index + 1)) {
        const wide = Math.min(a.rect.right, b.rect.right) - Math.max(a.rect.left, b.rect.left);
        const high = Math.min(a.rect.bottom, b.rect.bottom) - Math.max(a.rect.top, b.rect.top);
        if (wide <= SLACK || high <= SLACK || a.layer !== b.layer) continue;
        const [one, other] = [a.element, b.element];
        const holds = (outer, inner) =>
          (outer.matches(".button, .board, .grid, .game-die, .player-die") &&
            outer.contains(inner)) ||
          (outer.matches(".input") &&
            outer.nextElementSibling?.matches(".icon-button") &&
            outer.nextElementSibling.contains(inner));
        if (one !== other && !holds(one, other) && !holds(other, one))
          misfits.add(`${label(one)} overlaps ${label(other)}`);
      }
    }
  }

  /** A word is split only if it would not fit across most of the window. */
  function checkWhole(node) {
    for (const { 0: word, index } of node.data.matchAll(/(?<!\S)\p{L}{2,12}(?![^\s.,!?:])/gu)) {
      const parts = rectsOf(node, index, index + word.length);
      const length = parts.reduce((sum, { width }) => sum + width, 0);
      if (parts.some(({ top }) => top > parts[0].top + SLACK) && length < 0.75 * windowWidth)
        misfits.add(`${label(node.parentElement)} splits "${word}"`);
    }
  }

  /** What is typed can be scrolled through, but a prompt or a choice cannot. */
  function checkPrompt(field) {
    const text = field.selectedOptions?.[0]?.text ?? (field.value ? "" : field.placeholder);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(
      field,
      text === field.placeholder ? "::placeholder" : null,
    );
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const { paddingLeft, paddingRight } = style(field);
    const room =
      field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (Math.max(pen.measureText(text).width, pen.measureText("0000").width) > room + SLACK)
      misfits.add(`${label(field)} has no room for "${text}"`);
  }

  /** What stays in place over the page leaves at least half the window to read in. */
  function checkCover() {
    const covers = all(":not(li)").filter(
      (element) =>
        style(element).position === "sticky" && box(element).width > 0.5 * box(root).width,
    );
    if (covers.reduce((sum, cover) => sum + box(cover).height, 0) > innerHeight / 2)
      misfits.add(`${covers.map(label).join(" and ")} covers most of the window`);
  }

  if (document.documentElement.scrollWidth > windowWidth) misfits.add("the page scrolls sideways");
  marks.forEach(checkInside);
  checkApart();
  texts.forEach(checkWhole);
  all("input.input, select").forEach(checkPrompt);
  checkCover();
  for (const board of all(".screen .board, .screen .grid, .round .board"))
    if (box(board).height > innerHeight) misfits.add(`${label(board)} is taller than the window`);
  return [...misfits];
};
