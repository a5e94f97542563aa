import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Eye, EyeOff } from 'lucide';
import { icon } from './icon.ts';
import { t } from './messages.ts';
import { base, controls } from './styles.ts';

/**
 * Wraps something that the neighbours must not see. A corner button covers it; while covered it
 * shows only as long as the cover is held, by finger, Space or Enter.
 *
 * @element parlour-secret
 * @attr {boolean} covered
 * @attr {string} label - What is under the cover, such as "your cards".
 * @slot - The secret.
 * @fires cover - The player covered or uncovered it; `detail` is true when covered.
 * @csspart cover
 * @csspart toggle - The corner button.
 * @example
 * <parlour-secret label="your word"><p>${this.hand.word}</p></parlour-secret>
 */
@customElement('parlour-secret')
export class ParlourSecret extends LitElement {
  @property({ type: Boolean, reflect: true }) covered = false;
  @property() label = '';
  @state() private held = false;

  private toggle(): void {
    this.covered = !this.covered;
    this.held = false;
    this.dispatchEvent(new CustomEvent('cover', { detail: this.covered }));
  }

  private release(): void {
    this.held = false;
  }

  protected override render(): TemplateResult {
    const label = this.label || t('your secret');
    // Translators: {label} names what is hidden ("your cards") and cannot be inflected: "Hold to see: {label}" will do. So too for "Cover" and "Uncover".
    const hold = t('Hold to see {label}', { label });
    return html`
      <slot class=${this.covered && !this.held ? 'hidden' : ''}></slot>
      <button
        class="cover ${this.held ? 'held' : ''}"
        part="cover"
        ?hidden=${!this.covered}
        @pointerdown=${() => (this.held = true)}
        @keydown=${(event: KeyboardEvent) => (this.held = [' ', 'Enter'].includes(event.key))}
        @pointerup=${this.release}
        @pointerleave=${this.release}
        @pointercancel=${this.release}
        @keyup=${this.release}
        @blur=${this.release}
        @contextmenu=${(event: Event) => event.preventDefault()}
      >
        ${hold}
      </button>
      <button
        class="button round toggle"
        part="toggle"
        aria-label=${this.covered ? t('Uncover {label}', { label }) : t('Cover {label}', { label })}
        @click=${this.toggle}
      >
        ${icon(this.covered ? Eye : EyeOff)}
      </button>
    `;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        position: relative;
        display: block;
        min-height: 52px;
        border-radius: var(--radius);
      }
      .hidden {
        visibility: hidden;
      }
      .cover {
        position: absolute;
        inset: 0;
        width: 100%;
        padding: 0 52px;
        border-radius: inherit;
        background: repeating-linear-gradient(
          45deg,
          var(--panel) 0 14px,
          var(--panel-high) 14px 28px
        );
        box-shadow: inset 0 0 0 3px var(--line);
        color: var(--text);
        font-size: 1.1rem;
        font-weight: 600;
        touch-action: none;
        -webkit-touch-callout: none;
      }
      .held {
        opacity: 0;
      }
      .toggle {
        position: absolute;
        top: 4px;
        inset-inline-end: 4px;
        font-size: 16px;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-secret': ParlourSecret;
  }
}
