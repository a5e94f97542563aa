const FOCUSABLE = 'button, a[href], input, select, textarea, summary, [tabindex]';

/** The focused element, however deep in shadow roots it is. */
export function focused(): HTMLElement | undefined {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element instanceof HTMLElement && element !== document.body ? element : undefined;
}

/** Everything under `root` as it is drawn: through shadow roots and slots. */
export function drawnElements(root: Element): Element[] {
  const assigned = root instanceof HTMLSlotElement ? root.assignedElements() : [];
  const children = assigned.length ? assigned : [...(root.shadowRoot ?? root).children];
  return children.flatMap((child) => [child, ...drawnElements(child)]);
}

/** What Tab would visit under `root`, in order. */
export function focusables(root: Element): HTMLElement[] {
  return drawnElements(root).filter(
    (element): element is HTMLElement =>
      element instanceof HTMLElement &&
      element.matches(FOCUSABLE) &&
      !element.matches(':disabled, [tabindex="-1"]') &&
      element.getClientRects().length > 0 &&
      getComputedStyle(element).visibility === 'visible',
  );
}
