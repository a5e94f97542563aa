import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check, Lightbulb } from 'lucide';
import { MAX_ENTRY_LENGTH } from '../../src/packs/kinds.ts';
import { icon } from './icon.ts';
import { t } from './messages.ts';
import { base, controls } from './styles.ts';
import { drafted, TextDraft } from './text-draft.ts';

/**
 * A field for one word or phrase, with an idea button.
 *
 * @element parlour-word-form
 * @attr {string} label - The field's accessible name.
 * @attr {string} placeholder
 * @attr {string} idea - Fills the field whenever it changes.
 * @attr {string} sent - What the table already has from this player.
 * @attr {string} draft - Names the question, so that what is half typed comes back only to it. The label by default.
 * @attr {boolean} busy
 * @fires idea - The player wants one.
 * @fires send - `detail` is the text.
 * @example
 * <parlour-word-form
 *   label="A place"
 *   .idea=${this.hand.idea}
 *   @idea=${() => this.act({ type: 'inspire' })}
 *   @send=${({ detail: text }) => this.act({ type: 'write', text })}
 * ></parlour-word-form>
 */
@customElement('parlour-word-form')
export class WordForm extends LitElement {
  @property() label = '';
  @property() placeholder = '';
  @property() idea = '';
  @property() sent = '';
  @property() draft = '';
  @property({ type: Boolean }) busy = false;
  /** The idea or the sent text, whichever came last. */
  private given = '';
  private submitted?: string;
  private readonly typed = new TextDraft(
    this,
    () => `word ${this.draft || this.label}`,
    () => this.given,
  );

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A game that moves on at once never says what was `sent`.
    if (this.typed.text === this.submitted) this.typed.clear();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('idea') && this.idea) {
      this.given = this.idea;
      // An idea that was there from the start is older than the draft.
      if (this.hasUpdated) this.typed.clear();
    }
    if (changed.has('sent') && this.sent) {
      this.given = this.sent;
      if ([this.submitted, this.sent].includes(this.typed.text)) this.typed.clear();
    }
  }

  private send(event: Event): void {
    event.preventDefault();
    this.submitted = this.typed.text;
    this.dispatchEvent(new CustomEvent('send', { detail: this.submitted }));
  }

  protected override render(): TemplateResult {
    const text = this.typed.text.trim();
    const settled = text !== '' && text === this.sent;
    return html`<form @submit=${this.send}>
      <input
        class="field"
        dir="auto"
        aria-label=${this.label}
        placeholder=${this.placeholder}
        maxlength=${MAX_ENTRY_LENGTH}
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint="send"
        ${drafted(this.typed)}
      />
      <button type="button" class="button" @click=${() => this.dispatchEvent(new Event('idea'))}>
        ${icon(Lightbulb)} ${t('Give me an idea')}
      </button>
      <button class="button primary big" ?disabled=${text === '' || settled || this.busy}>
        ${settled ? html`${icon(Check)} ${t('Sent')}` : this.sent ? t('Change it') : t('Send it')}
      </button>
    </form>`;
  }

  static override styles = [
    base,
    controls,
    css`
      form {
        display: grid;
        gap: 8px;
      }
      .field {
        font-size: 1.4em;
        text-align: center;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-word-form': WordForm;
  }
}
