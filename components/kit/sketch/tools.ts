import { css, html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Eraser, Pencil, Redo2, Undo2 } from 'lucide';
import { INK_COLOURS, SHAPES } from '../../../src/engine/sketch/lines.ts';
import type { InkColour, Shape } from '../../../src/engine/sketch/lines.ts';
import { icon } from '../icon.ts';
import { t } from '../messages.ts';
import { base, controls } from '../styles.ts';
import { INK_NAMES, INKS, SHAPE_NAMES, SHAPE_PATHS, SIZE_NAMES } from './ink.ts';
import type { Nib } from './pen.ts';

type Tray = 'colours' | 'shapes';

const colourName = (colour: InkColour): string =>
  colour === 'white' ? t.as('an eraser', 'rubber') : t.of(INK_NAMES[colour]);
const toolName = (shape?: Shape): string => (shape ? t.of(SHAPE_NAMES[shape]) : t('pen'));

function blot(colour: InkColour): TemplateResult {
  return html`<i class="blot" style="background: ${INKS[colour]}">
    ${colour === 'white' ? icon(Eraser) : nothing}
  </i>`;
}

function emblem(shape: Shape | undefined, scale = 1): TemplateResult {
  if (!shape) return icon(Pencil);
  const path = svg`<path transform="scale(${scale})" d=${SHAPE_PATHS[shape]} />`;
  return html`<svg viewBox="-10 -10 20 20" aria-hidden="true">${path}</svg>`;
}

/** The sketch pad's buttons, and the trays that two of them open over its paper. */
@customElement('parlour-sketch-tools')
export class SketchTools extends LitElement {
  @property({ attribute: false }) nib!: Nib;
  @property({ type: Boolean }) undoable = false;
  @property({ type: Boolean }) redoable = false;
  @state() tray: Tray | null = null;

  private tell(type: 'nib' | 'undo' | 'redo', detail?: Nib): void {
    if (this.tray) this.close();
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  private close(): void {
    this.renderRoot.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    this.tray = null;
  }

  private choice(label: string, face: unknown, on: boolean, change: Partial<Nib>): TemplateResult {
    return html`<button
      class="button"
      aria-label=${label}
      aria-pressed=${on}
      @click=${() => this.tell('nib', { ...this.nib, ...change })}
    >
      ${face}
    </button>`;
  }

  private opener(tray: Tray, label: string, face: unknown, choices: unknown): TemplateResult {
    const open = this.tray === tray;
    return html`<button
        class="button"
        aria-label=${label}
        aria-expanded=${open}
        @click=${() => (this.tray = open ? null : tray)}
        @keydown=${this.escape}
      >
        ${face}
      </button>
      <div
        class="tray"
        role="group"
        aria-label=${tray === 'colours' ? t('colours') : t('shapes')}
        ?hidden=${!open}
        @keydown=${this.escape}
      >
        ${choices}
      </div>`;
  }

  private escape({ key }: KeyboardEvent): void {
    if (key === 'Escape' && this.tray) this.close();
  }

  protected override render(): TemplateResult {
    const { colour, size, shape } = this.nib;
    const colours = INK_COLOURS.map((one) =>
      this.choice(colourName(one), blot(one), one === colour, { colour: one }),
    );
    const shapes = [undefined, ...SHAPES].map((one) =>
      this.choice(toolName(one), emblem(one), one === shape, { shape: one }),
    );
    const step = (type: 'undo' | 'redo', label: string, able: boolean): TemplateResult =>
      html`<button
        class="button"
        data-repeats
        aria-label=${label}
        aria-disabled=${!able}
        @click=${() => able && this.tell(type)}
      >
        ${icon(type === 'undo' ? Undo2 : Redo2)}
      </button>`;
    return html`
      ${this.opener('colours', t('Colour: {colour}', { colour: colourName(colour) }), blot(colour), colours)}
      <button
        class="button"
        data-repeats
        aria-label=${t('Size: {size}', { size: t.of(SIZE_NAMES[size]) })}
        @click=${() => this.tell('nib', { ...this.nib, size: ((size + 1) % 3) as Nib['size'] })}
      >
        ${emblem('circle', 0.25 + 0.3 * size)}
      </button>
      ${this.opener('shapes', t('Tool: {tool}', { tool: toolName(shape) }), emblem(shape), shapes)}
      ${step('undo', t('Undo'), this.undoable)} ${step('redo', t('Redo'), this.redoable)}
    `;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        display: flex;
        gap: 4px;
      }
      .button {
        flex: 1;
        min-width: 44px;
        min-height: 44px;
        padding: 0;
      }
      svg,
      .blot {
        width: 26px;
        height: 26px;
        fill: currentColor;
      }
      .blot {
        display: grid;
        place-items: center;
        border-radius: 50%;
        box-shadow: 0 0 0 2px var(--paper);
        color: var(--ink);
      }
      /* The pad is what it is placed in. */
      .tray {
        position: absolute;
        inset: var(--tray-inset, auto 0 48px);
        z-index: 1;
        display: grid;
        grid-template-columns: repeat(4, 1fr);
        gap: 4px;
        padding: 6px;
        border-radius: var(--radius);
        background: var(--night);
        box-shadow: var(--shadow);
      }
    `,
  ];
}
