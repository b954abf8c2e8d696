/** Runs in the page, and so stands alone. Lists what is wrong with the layout of the open dialog, menu or screen. */
export function layoutFaults() {
  const root = document.querySelector("dialog[open], [role=menu]") ?? document.body;
  const faults = new Set();
  const nameOf = (element) =>
    `"${(element.ariaLabel || element.labels?.[0]?.textContent || element.textContent || element.className).slice(0, 40)}"`;
  const lineOf = (element) => (element ? [element, ...lineOf(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    lineOf(element).every((each) => getComputedStyle(each).clipPath === "none");
  const meet = (first, second) => ({
    left: Math.max(first.left, second.left),
    right: Math.min(first.right, second.right),
    top: Math.max(first.top, second.top),
    bottom: Math.min(first.bottom, second.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > 1.5 && bottom - top > 1.5;
  const screen = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };

  /** The part of a box that shows, and whether any of the rest is beyond the reach of scrolling down. */
  function clip(box, within) {
    let [shown, scrolls, isCut] = [box, false, false];
    const cutTo = (frame) => {
      isCut ||= box.left < frame.left - 1.5 || box.right > frame.right + 1.5;
      isCut ||= !scrolls && (box.top < frame.top - 1.5 || box.bottom > frame.bottom + 1.5);
      shown = meet(shown, frame);
    };
    for (const element of lineOf(within)) {
      const { overflowY } = getComputedStyle(element);
      scrolls ||= overflowY === "auto" || overflowY === "scroll";
      if (overflowY !== "visible") cutTo(element.getBoundingClientRect());
      if (element === root) break;
    }
    cutTo(screen);
    return { shown, isCut };
  }

  const elements = [root, ...root.querySelectorAll(":not(svg, svg *, option, style)")].filter(isShown);
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth || page.scrollHeight > innerHeight + 1) faults.add("the page scrolls");
  for (const element of elements) {
    const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX);
    if (scrolls && element.scrollWidth > element.clientWidth + 1) faults.add(`${nameOf(element)} scrolls sideways`);
  }

  const controls = elements.filter((element) => element.matches("button, input, select, textarea, a, .tip, .notice"));
  const boxes = controls.map((control) => clip(control.getBoundingClientRect(), control.parentElement));
  const sticks = (control) => lineOf(control).some((each) => getComputedStyle(each).position === "sticky");
  controls.forEach((control, index) => {
    if (boxes[index].isCut) faults.add(`${nameOf(control)} is cut off`);
    if (control.matches("dialog :is(.row.end button, .primary)")) {
      const { top, bottom } = boxes[index].shown;
      if (bottom - top < control.offsetHeight - 1.5) faults.add(`${nameOf(control)} is off the screen`);
    }
    controls.slice(0, index).forEach((other, otherIndex) => {
      // What scrolls may pass under a row that sticks.
      if (other.contains(control) || sticks(other) !== sticks(control)) return;
      if (hasArea(meet(boxes[index].shown, boxes[otherIndex].shown)))
        faults.add(`${nameOf(control)} overlaps ${nameOf(other)}`);
    });
  });

  const range = document.createRange();
  for (const element of elements.filter((each) => !each.matches("textarea"))) {
    const mayBeShortened = getComputedStyle(element).textOverflow === "ellipsis";
    for (const text of [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)) {
      for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
        if (parts.length === 0) continue;
        if (parts.at(-1).top > parts[0].top + 2 && word.length < 25) faults.add(`"${word}" is broken`);
        if (!mayBeShortened && clip(parts[0], element).isCut) faults.add(`"${word}" is clipped`);
        const button = element.closest("button")?.getBoundingClientRect();
        if (button && !mayBeShortened && (parts[0].left < button.left - 1 || parts[0].right > button.right + 1))
          faults.add(`"${word}" spills out of its button`);
      }
    }
  }
  if (root !== document.body) return [...faults];

  const bar = document.querySelector("header");
  if (bar.offsetHeight > 72) faults.add("the top bar wraps");
  const map = document.getElementById("map").getBoundingClientRect();
  const rooms = [...document.querySelectorAll("#map .chamber")].map((room) => meet(room.getBoundingClientRect(), map));
  for (const cover of elements.filter((element) => element.matches(".screen :is(.tip, .notice, .float)"))) {
    if (rooms.some((room) => hasArea(meet(room, cover.getBoundingClientRect()))))
      faults.add(`${nameOf(cover)} covers a room`);
  }
  return [...faults];
}
