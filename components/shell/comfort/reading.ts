/** A hand with no heading says what to do over its buttons. */
const PROMPTS = 'h1, h2, footer > p';
/** What the TV is for, and what is there for a screen reader alone. */
const UNREAD = 'style, parlour-hand-board, parlour-narrator, [aria-hidden="true"], [role="timer"]';
const NAMED = 'button, input, textarea, [role="img"]';

/**
 * What a screen asks: its first heading and the line under it, and nothing that is marked as a
 * secret. With `everything`, all that it shows.
 */
export function readingOf(screen: Element, everything: boolean): string {
  if (everything) return sentences(wordsIn(screen, UNREAD));
  const skipped = `${UNREAD}, parlour-secret, [data-secret]`;
  const heading = firstPrompt(screen, skipped);
  const hint = heading?.nextElementSibling;
  const parts = [heading, hint?.matches('p') ? hint : null];
  return sentences(parts.map((part) => (part ? wordsIn(part, skipped).join(' ') : '')));
}

export function isPrompt(target: EventTarget): boolean {
  return target instanceof Element && target.matches(PROMPTS);
}

function childrenOf(element: Element): Node[] {
  if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
  return [...(element.shadowRoot ?? element).childNodes];
}

function isRead(element: Element, skipped: string): boolean {
  const { display, visibility } = getComputedStyle(element);
  return display !== 'none' && visibility === 'visible' && !element.matches(skipped);
}

function firstPrompt(node: Node, skipped: string): Element | undefined {
  if (!(node instanceof Element) || !isRead(node, skipped)) return undefined;
  if (isPrompt(node)) return node;
  for (const child of childrenOf(node)) {
    const heading = firstPrompt(child, skipped);
    if (heading) return heading;
  }
  return undefined;
}

/** A piece for each block, so that the voice stops for breath between them. */
function wordsIn(node: Node, skipped: string): string[] {
  if (node instanceof Text) return [node.data];
  if (!(node instanceof Element) || !isRead(node, skipped)) return [];
  const label = node.matches(NAMED) && node.getAttribute('aria-label');
  if (label) return [label];
  const children = childrenOf(node);
  const pieces = children.flatMap((child) => wordsIn(child, skipped));
  const isProse = children.some((child) => child instanceof Text && child.data.trim());
  return isProse ? [pieces.join('')] : pieces;
}

function sentences(pieces: string[]): string {
  return pieces
    .map((piece) => piece.replace(/\s+/g, ' ').trim())
    .filter((piece, at, all) => piece && piece !== all[at - 1])
    .map((piece) => (/[.!?…:。！？：؟]$/.test(piece) ? piece : `${piece}.`))
    .join(' ');
}
