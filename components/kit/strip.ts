import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { base, unmirrored } from './styles.ts';

export interface Mark {
  /** From 0 on the start line to 1 on the finish. */
  at: number;
  label: string;
}

/**
 * A race strip. Its lanes share its height, and its distance marks are written under them.
 *
 * @element parlour-strip
 * @attr {string} label - What a screen reader calls it.
 * @slot - The `<parlour-lane>`s. Key them with `repeat`, so that a racer keeps its own.
 * @cssprop --head - The width before the road; 8em by default. Give widths in px or rem if the
 *   lanes have a font-size of their own.
 * @cssprop --racer - A racer's length, which is the road behind the start line; 4em by default.
 * @cssprop --tail - The width past the finish; 0 by default.
 * @cssprop --drive - How long a racer takes to reach a new place; 500ms by default.
 * @example
 * <parlour-strip label="The race" .marks=${[{ at: 0.5, label: 'Halfway' }]}>
 *   <parlour-lane at="0.3">${car}</parlour-lane>
 * </parlour-strip>
 */
@customElement('parlour-strip')
export class ParlourStrip extends LitElement {
  @property() label = '';
  @property({ attribute: false }) marks: readonly Mark[] = [];

  protected override render(): TemplateResult {
    return html`
      <div class="course" aria-hidden="true">
        ${this.marks.map(({ at, label }) => html`<b style="left:${at * 100}%"><i>${label}</i></b>`)}
      </div>
      <div class="lanes" role="list" aria-label=${this.label}><slot></slot></div>
    `;
  }

  static override styles = [
    base,
    css`
      :host {
        position: relative;
        display: block;
        ${unmirrored}
      }
      .lanes {
        position: relative;
        display: flex;
        flex-direction: column;
        height: 100%;
      }
      .course {
        position: absolute;
        inset: 0 var(--tail, 0px) 0 calc(var(--head, 8em) + var(--racer, 4em));
        border-left: 4px solid rgb(255 255 255 / 70%);
      }
      .course::after {
        content: '';
        position: absolute;
        inset: 0 -24px 0 100%;
        background: repeating-conic-gradient(#fff4e0 0 25%, #190d1f 0 50%) 0 0 / 24px 24px;
      }
      b {
        position: absolute;
        height: 100%;
        border-left: 2px solid var(--line);
      }
      i {
        position: absolute;
        top: 100%;
        color: var(--text-soft);
        font-size: 0.75em;
        font-style: normal;
        font-weight: 550;
        white-space: nowrap;
        transform: translateX(-50%);
      }
    `,
  ];
}

/**
 * One lane of a `<parlour-strip>`. A change of `at` is driven, not jumped.
 *
 * @element parlour-lane
 * @attr {number} at - Where the racer's nose is, from 0 on the start line to 1 on the finish.
 * @slot - The racer.
 * @slot head - Before the road: who it is.
 * @slot road - Painted on the road, under the racer.
 * @slot tail - Past the finish: how they are doing.
 * @cssprop --trail - The colour of the streak that the racer leaves; none by default.
 * @example
 * <parlour-lane at="0.3">
 *   <parlour-seat slot="head" .player=${this.player(seat)}></parlour-seat>
 *   ${car}
 * </parlour-lane>
 */
@customElement('parlour-lane')
export class ParlourLane extends LitElement {
  @property({ type: Number }) at = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('role', 'listitem');
  }

  protected override render(): TemplateResult {
    const at = Math.min(1, Math.max(0, this.at));
    return html`
      <div class="head"><slot name="head"></slot></div>
      <div class="road">
        <div class="trail" style="transform:scaleX(${at})"></div>
        <slot name="road"></slot>
        <div class="drive" style="transform:translateX(${at * 100}%)">
          <div class="racer"><slot></slot></div>
        </div>
      </div>
      <div class="tail"><slot name="tail"></slot></div>
    `;
  }

  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex: 1 1 0;
        min-height: 0;
      }
      div {
        display: flex;
        align-items: center;
        min-width: 0;
      }
      .head {
        flex: 0 0 var(--head, 8em);
      }
      .tail {
        flex: 0 0 var(--tail, 0px);
      }
      .road {
        position: relative;
        flex: 1;
        margin-left: var(--racer, 4em);
      }
      .drive,
      .trail {
        position: absolute;
        inset: 0;
        transform-origin: left;
        transition: transform var(--drive, 500ms) var(--drive-ease, var(--ease));
      }
      .trail {
        inset: 30% calc(var(--racer, 4em) * 0.6) 30% calc(var(--racer, 4em) * -0.6);
        background: linear-gradient(90deg, transparent, var(--trail, transparent));
        opacity: 0.35;
      }
      .racer {
        position: absolute;
        inset: 0 100% 0 auto;
        justify-content: flex-end;
        width: var(--racer, 4em);
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-strip': ParlourStrip;
    'parlour-lane': ParlourLane;
  }
}
