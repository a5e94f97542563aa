import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { QrCode, Repeat2, Smartphone, Tv } from 'lucide';
import { msg } from '../../../src/engine/message.ts';
import type { Hosting } from '../../../src/room/protocol/views.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import './app-status.ts';
import { dressing, dressingStyles } from '../layout/dressing.ts';
import { joinRouteIn } from '../join/mangled-link.ts';
import '../language/switch.ts';
import '../layout/logo.ts';
import { shellStyles, tokenOf } from '../layout/styles.ts';
import { go, routeOf } from '../route.ts';
import type { Setup } from '../setup.ts';
import { steer } from '../layout/arrow-keys.ts';
import './saved-nights.ts';
import { Pocket } from '../../kit/pocket.ts';
import { drafted, TextDraft } from '../../kit/text-draft.ts';
import { t } from './messages.ts';

const CAST = [4, 1, 6, 0, 2, 5, 7];

/**
 * The front door: host a party, join one by its code, or carry on with a saved night.
 *
 * @element parlour-home-page
 * @attr {boolean} bad-link - It was reached by a link in which no code could be read.
 */
@customElement('parlour-home-page')
export class ParlourHomePage extends LitElement {
  @property({ attribute: false }) setup!: Setup;
  @property({ type: Boolean, attribute: 'bad-link' }) badLink = false;
  @state() private wrong = '';
  private readonly code = new TextDraft(this, 'code');
  @query('input') private field!: HTMLInputElement;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('keydown', this.onKey);
    if (this.badLink)
      this.wrong = msg('That link is damaged. Type the four letters that are on the TV.');
  }

  protected override firstUpdated(): void {
    if (this.badLink) this.field.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('keydown', this.onKey);
  }

  private readonly onKey = (event: KeyboardEvent): void => steer(this, event);

  private join(event: Event): void {
    event.preventDefault();
    const typed = this.field.value.replace(/\s/g, '');
    const route = joinRouteIn(typed);
    if (route) {
      this.code.clear();
      return go(route);
    }
    this.wrong =
      typed.length === 4
        ? msg('A code has no digits or vowels. Check it against the TV.')
        : msg('Type the four letters that are on the TV.');
  }

  /** The code may have been typed already, since its field is just above. */
  private takeOver(): void {
    const route = joinRouteIn(this.field.value.replace(/\s/g, ''));
    if (route) this.code.clear();
    go({ page: 'take', code: route?.page === 'join' ? route.code : undefined });
  }

  private hosts(hosting: Hosting): () => void {
    return () => go({ page: 'host', hosting });
  }

  private joining(): TemplateResult {
    const last = routeOf(new Pocket(this.setup.storage).get('last-party') ?? '');
    return html`<form class="card joining stack" @submit=${this.join}>
      <h2><label for="code">${t('Room code')}</label></h2>
      <p class="soft">${t('Scan the QR code on the TV, or type its four letters.')}</p>
      <div class="entry">
        <input
          id="code"
          class="field"
          dir="ltr"
          placeholder="····"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="go"
          aria-describedby="wrong"
          ${drafted(this.code)}
        />
        <button class="button">${t('Join')}</button>
      </div>
      <p id="wrong" role="alert" ?hidden=${!this.wrong}>${t.of(this.wrong)}</p>
      <div class="rarer">
        <button type="button" class="button quiet" @click=${() => go({ page: 'pair' })}>
          ${icon(QrCode)} ${t('Pair by QR')}
        </button>
        <button type="button" class="button quiet" @click=${this.takeOver}>
          ${t('Take over a party')}
        </button>
      </div>
      ${
        last.page === 'join'
          ? html`<button type="button" class="button quiet" @click=${() => go(last)}>
              ${t('Back to {code}', { code: last.code })}
            </button>`
          : ''
      }
    </form>`;
  }

  private hosting(): TemplateResult {
    return html`<div class="card stack">
      <button class="button primary big" @click=${this.hosts('table')}>
        ${icon(Tv)} ${t('Host a party')}
      </button>
      <p class="soft">${t('This screen is the board. Friends play on their phones.')}</p>
      <div class="others">
        <button class="button" aria-describedby="host" @click=${this.hosts('host')}>
          ${icon(Smartphone)} ${t('No TV')}
        </button>
        <p id="host" class="soft">${t('Host and play here')}</p>
        <button class="button" aria-describedby="round" @click=${this.hosts('round')}>
          ${icon(Repeat2)} ${t('One device')}
        </button>
        <p id="round" class="soft">${t('Solo, or pass it round')}</p>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    return html`<div class="lit">
      ${dressing}
      <div class="page">
        <div class="stack centre">
          <h1><parlour-logo name=${this.setup.title}></parlour-logo></h1>
          <p class="line">${t('Party games for one screen and everybody’s phone')}</p>
          <parlour-language-switch></parlour-language-switch>
          <div class="cast">${CAST.map((look) => tokenOf({ look }))}</div>
        </div>
        <div class="cards">${this.hosting()} ${this.joining()}</div>
        <parlour-saved-nights .setup=${this.setup}></parlour-saved-nights>
        <parlour-app-status whole></parlour-app-status>
      </div>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    dressingStyles,
    css`
      :host,
      .lit {
        position: relative;
        display: grid;
        grid-template-columns: 100%;
        height: 100%;
        font-size: max(1rem, min(1.5vw, 2.7vh));
      }
      .lit {
        overflow: hidden auto;
      }
      .dressing {
        position: fixed;
        width: 100%;
        height: 100%;
      }
      .page {
        position: relative;
        display: grid;
        grid-template-columns: 100%;
        gap: 1em;
        width: min(100%, 44em);
        margin: auto;
        padding: 3em 1em 1em;
      }
      h1 {
        font-size: min(6.5em, 21vw);
      }
      .line {
        font-size: 1.2em;
        font-weight: 500;
      }
      .cast {
        display: flex;
        gap: 0.1em;
        margin-bottom: -1.5rem;
        font-size: min(2.5em, 8vw);
      }
      .cast .token {
        animation: bob 2.4s ease-in-out 4;
      }
      .cast .token:nth-child(even) {
        animation-delay: 1.2s;
      }
      .cards {
        position: relative;
        display: flex;
        flex-wrap: wrap;
        gap: 1em;
      }
      .card {
        flex: 1 1 17em;
        justify-content: space-between;
        min-width: 0;
        padding: 1.1em;
        border-radius: 1.3em;
        background: var(--night);
        box-shadow:
          0 0 0 0.1em var(--line),
          var(--shadow);
        text-align: center;
      }
      h2 {
        font-size: 1.5em;
      }
      .others {
        display: grid;
        grid-auto-flow: column;
        grid-template: auto auto / 1fr 1fr;
        gap: 0.3em 0.5em;
      }
      .rarer {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5em;
      }
      .rarer .button {
        flex: auto;
      }
      .rarer .button,
      .others .button {
        padding-inline: 0.4em;
      }
      .others p {
        font-size: 0.85em;
      }
      .entry {
        display: grid;
        grid-template-columns: 3fr 2fr;
        gap: 0.5em;
        font-size: 1.25em;
      }
      .field {
        font-weight: 650;
        letter-spacing: 0.2em;
        text-align: center;
        text-transform: uppercase;
      }
      #wrong {
        color: var(--bad);
      }
      /* Somebody who opens this on a phone has most likely come to join. */
      @media (max-width: 600px) {
        .joining {
          order: -1;
        }
      }
    `,
  ];
}
