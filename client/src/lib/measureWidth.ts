/** A ref that keeps an element's width in its `--width`, since Safari 15 has no container units. */
export function measureWidth(element: HTMLDivElement) {
  let frame = 0;
  const observer = new ResizeObserver(() => {
    if (!measure()) return;
    // The new width changes the height, which a connected observer would report as a loop error.
    observer.disconnect();
    frame = requestAnimationFrame(() => observer.observe(element));
  });

  function measure(): boolean {
    const { width } = getComputedStyle(element);
    const isNew = width.endsWith("px") && width !== element.style.getPropertyValue("--width");
    if (isNew) element.style.setProperty("--width", width);
    return isNew;
  }

  measure();
  observer.observe(element);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
