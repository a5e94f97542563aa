import { everythingIn } from '../kit/deep.ts';

/** Finds what a guest would frown at in a drawn screen. */

const SMALLEST_TV_TEXT = 24;
const SMALLEST_TARGET = 44;
const CONTROLS = 'button, input, textarea, a[href], [role=button], [role=radio]';

/** Waits until every Lit element under `root` has drawn itself. */
export async function drawn(root: Element): Promise<void> {
  type Drawing = Element & { isUpdatePending?: boolean; updateComplete?: Promise<boolean> };
  for (;;) {
    const pending = (everythingIn(root) as Drawing[]).filter((one) => one.isUpdatePending);
    if (pending.length === 0) return;
    await Promise.all(pending.map((one) => one.updateComplete));
  }
}

/** Text that is too small for the sofa, or runs off the TV. */
export function tvFindings(tv: HTMLElement): string[] {
  const frame = tv.getBoundingClientRect();
  return textsIn(tv).flatMap(({ element, text, box }) => {
    const size = (fontSize(element) * 1920) / frame.width;
    const small = size < SMALLEST_TV_TEXT - 0.5 ? [`"${text}" is ${size.toFixed(0)} px`] : [];
    const cut = box.left < frame.left - 1 || box.right > frame.right + 1;
    return cut || box.top < frame.top - 1 || box.bottom > frame.bottom + 1
      ? [...small, `"${text}" runs off the screen`]
      : small;
  });
}

/** Targets that are too small for a thumb, and a hand that needs scrolling. */
export function phoneFindings(phone: HTMLElement): string[] {
  const shown = everythingIn(phone).filter(isShown);
  const small = shown
    .filter((element) => element.matches(CONTROLS) && !element.matches(':disabled'))
    .flatMap((control) => {
      const { width, height } = control.getBoundingClientRect();
      const label = control.getAttribute('aria-label') ?? control.textContent;
      const size = `${Math.round(width)} by ${Math.round(height)} px`;
      return Math.min(width, height) < SMALLEST_TARGET - 1 ? [`"${brief(label)}" is ${size}`] : [];
    });
  const scrolling = shown.flatMap((element) => {
    const { overflowX, overflowY } = getComputedStyle(element);
    const over = (overflow: string, by: number, way: string): string[] =>
      by > 1 && /auto|scroll/.test(overflow) ? [`${nameOf(element)} scrolls ${way}`] : [];
    return [
      ...over(overflowX, element.scrollWidth - element.clientWidth, 'sideways'),
      ...over(overflowY, element.scrollHeight - element.clientHeight, 'down'),
    ];
  });
  return [...small, ...scrolling];
}

export function textsIn(root: Element): { element: Element; text: string; box: DOMRect }[] {
  return everythingIn(root).flatMap((element) => {
    const nodes = [...(element.shadowRoot?.childNodes ?? []), ...element.childNodes];
    const text = brief(nodes.map((node) => (node instanceof Text ? node.data : '')).join(''));
    if (!text || !isShown(element)) return [];
    return [{ element, text, box: element.getBoundingClientRect() }];
  });
}

function isShown(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  const visible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  return (
    visible &&
    width > 2 &&
    height > 2 &&
    !element.closest('.visually-hidden') &&
    !isPictured(element)
  );
}

/** The screens in a worked turn are pictures of screens. */
function isPictured(element: Element | null): boolean {
  return !!element && (element.matches('parlour-stage[inert]') || isPictured(parentOf(element)));
}

/** As it is drawn, after every transform and viewBox above it. */
function fontSize(element: Element): number {
  const size = parseFloat(getComputedStyle(element).fontSize);
  if (element instanceof SVGGraphicsElement) {
    const { a = 1, b = 0 } = element.getScreenCTM() ?? {};
    return size * Math.hypot(a, b);
  }
  let scale = 1;
  for (let above: Element | null = element; above; above = parentOf(above)) {
    const { transform } = getComputedStyle(above);
    const { c, d } = new DOMMatrix(transform === 'none' ? undefined : transform);
    scale *= Math.hypot(c, d);
  }
  return size * scale;
}

export function parentOf(element: Element): Element | null {
  const host = element.parentNode instanceof ShadowRoot ? element.parentNode.host : null;
  return element.assignedSlot ?? element.parentElement ?? host;
}

function nameOf(element: Element): string {
  return `<${[element.localName, ...element.classList].join('.')}>`;
}

export function brief(text: string | null): string {
  return (text ?? '').replace(/\s+/g, ' ').trim().slice(0, 30);
}
