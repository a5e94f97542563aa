import axe from 'axe-core';
import { expect } from 'chai';
import { render, type TemplateResult } from 'lit';

const stages: HTMLElement[] = [];

afterEach(() => {
  for (const stage of stages.splice(0)) stage.remove();
});

/** Draws a template until the test ends, and returns its first element once that has settled. */
export async function mount<E extends Element = HTMLElement>(template: TemplateResult): Promise<E> {
  const stage = document.body.appendChild(document.createElement('main'));
  stages.push(stage);
  render(template, stage);
  await settled(stage);
  return stage.firstElementChild as E;
}

/** Waits until every Lit element under `root`, however deep, has drawn itself. */
export async function settled(root: Element): Promise<void> {
  type Drawing = Element & { isUpdatePending?: boolean; updateComplete?: Promise<boolean> };
  for (;;) {
    const all: Drawing[] = [root, ...findAll(root, '*')];
    const pending = all.filter((element) => element.isUpdatePending);
    if (pending.length === 0) return;
    await Promise.all(pending.map((element) => element.updateComplete));
  }
}

/** `querySelectorAll` that looks into shadow roots too. */
export function findAll<E extends Element = HTMLElement>(root: Element, selector: string): E[] {
  return [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((child) => [
    ...(child.matches(selector) ? [child as E] : []),
    ...findAll<E>(child, selector),
  ]);
}

export function find<E extends Element = HTMLElement>(root: Element, selector: string): E {
  const [found] = findAll<E>(root, selector);
  if (!found) throw new Error(`Nothing in <${root.localName}> matches ${selector}`);
  return found;
}

/** The text under a node, shadow roots and slots included, with its white space folded. */
export function textOf(root: Node): string {
  const read = (node: Node): string => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || node.localName === 'style') return '';
    const children =
      node instanceof HTMLSlotElement
        ? node.assignedNodes({ flatten: true })
        : [...(node.shadowRoot ?? node).childNodes];
    return children.map(read).join('');
  };
  return read(root).replace(/\s+/g, ' ').trim();
}

/** Fails with axe-core's findings. Animations are finished first: a fade has no true contrast. */
export async function expectAccessible(element: Element): Promise<void> {
  await settled(element);
  for (const animation of [element, ...findAll(element, '*')].flatMap((e) => e.getAnimations())) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const { violations } = await axe.run(element, { resultTypes: ['violations'] });
  const findings = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(findings.length, findings.join('\n\n')).to.equal(0);
}
