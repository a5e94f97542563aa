import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Globe, TriangleAlert } from 'lucide';
import { language } from '../../../src/language/catalogue.ts';
import { ownNameOf } from '../../../src/language/tags.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/sheet.ts';
import { base, controls } from '../../kit/styles.ts';
import { chooseLanguage, offeredLanguages } from '../device-language.ts';
import { t } from '../messages.ts';

/**
 * A globe and the name of this device's language, which open a list of the others. Each goes by its
 * own name, for somebody who cannot read this one. With only one on offer, it draws nothing.
 *
 * @element parlour-language-switch
 * @attr {boolean} compact - Only the globe.
 */
@customElement('parlour-language-switch')
export class ParlourLanguageSwitch extends LitElement {
  @property({ attribute: false }) languages: readonly string[] = offeredLanguages;
  @property({ type: Boolean }) compact = false;
  @state() private open = false;
  /** The one that is being fetched. */
  @state() private awaited?: string;
  @state() private failed?: string;

  private async choose(wanted: string): Promise<void> {
    [this.awaited, this.failed] = [wanted, undefined];
    const arrived = await chooseLanguage(wanted).then(
      () => true,
      () => false,
    );
    if (this.awaited !== wanted) return;
    this.awaited = undefined;
    if (arrived) this.open = false;
    else this.failed = wanted;
  }

  private show(open: boolean): void {
    [this.open, this.failed] = [open, undefined];
  }

  private choice(tag: string): TemplateResult {
    return html`<button
      class="button ${tag === this.awaited ? 'sent' : ''}"
      lang=${tag}
      translate="no"
      aria-pressed=${tag === language()}
      @click=${() => this.choose(tag)}
    >
      ${tag === this.failed ? icon(TriangleAlert) : ''}<bdi>${ownNameOf(tag)}</bdi>
    </button>`;
  }

  private sheet(caveat: TemplateResult): TemplateResult {
    const trouble = t('That language didn’t load. Check the Wi-Fi, then reload and try again.');
    return html`<parlour-sheet
      open
      centred
      heading=${t('Language')}
      @close=${() => this.show(false)}
    >
      <div class="choices">${this.languages.map((tag) => this.choice(tag))}</div>
      <div slot="footer">
        <p role="alert">${this.failed ? trouble : ''}</p>
        ${caveat}
      </div>
    </parlour-sheet>`;
  }

  protected override willUpdate(): void {
    this.hidden = this.languages.length < 2;
  }

  protected override render(): TemplateResult {
    if (this.hidden) return html``;
    const { compact } = this;
    const name = ownNameOf(language());
    const caveat = html`<small>
      ${t('Translations are model-made. No native speaker has checked them.')}
    </small>`;
    return html`
      <button
        class="button quiet ${compact ? 'round' : ''}"
        aria-label=${t('Language: {name}', { name })}
        aria-haspopup="dialog"
        @click=${() => this.show(true)}
      >
        ${icon(Globe)}${compact ? '' : html`<bdi>${name}</bdi>`}
      </button>
      ${compact || t.language === 'en' ? '' : caveat} ${this.open ? this.sheet(caveat) : ''}
    `;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        display: grid;
        justify-items: center;
        gap: 0.3em;
      }
      small {
        display: block;
        color: var(--text-soft);
        font-size: 0.8em;
        text-align: center;
      }
      .choices {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(7em, 100%), 1fr));
        gap: 0.5em;
      }
      .choices .button {
        padding-inline: 0.4em;
      }
      [role='alert'] {
        color: var(--bad);
        text-align: center;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-language-switch': ParlourLanguageSwitch;
  }
}
