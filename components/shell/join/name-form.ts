import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Client } from '../../../src/room/client/client.ts';
import type { Answer } from '../../../src/room/protocol/viewpoint.ts';
import { base, controls } from '../../kit/styles.ts';
import { drafted, TextDraft } from '../../kit/text-draft.ts';
import '../language/switch.ts';
import '../layout/logo.ts';
import { shellStyles, tokenOf } from '../layout/styles.ts';
import { refusalSentence } from '../context/refusals.ts';
import { t } from '../messages.ts';

/** The name of the field's draft. The table's own device has no `code`. */
export const nameDraft = (code = ''): string => `name ${code}`;

/**
 * A phone without a seat gives its name here, or asks for the seat that it had before. The name
 * can be typed while the table is still being reached.
 *
 * @element parlour-name-form
 * @slot trouble - Help for when the table cannot be reached.
 */
@customElement('parlour-name-form')
export class ParlourNameForm extends LitElement {
  // A client changes in place, and the hand sets it again each time it does.
  @property({ attribute: false, hasChanged: () => true }) client?: Client;
  @property() code = '';
  @property() appName = '';
  @property() suggestedName = '';
  @state() private refusal: Answer = null;
  @state() private knock?: (client: Client) => Promise<Answer>;
  @query('input') private field!: HTMLInputElement;
  private readonly name = new TextDraft(
    this,
    () => nameDraft(this.code),
    () => (this.client?.porch?.yours ? '' : this.suggestedName),
  );
  private sent?: unknown;

  protected override updated(): void {
    const { client, knock } = this;
    if (!client || !knock || knock === this.sent) return;
    this.sent = knock;
    void knock(client).then((refusal) => {
      if (knock !== this.knock) return;
      this.refusal = refusal;
      if (refusal) this.knock = undefined;
      else this.name.clear();
    });
  }

  private join(event: Event): void {
    event.preventDefault();
    const name = this.field.value;
    this.refusal = name.trim() ? null : 'name-empty';
    if (!this.refusal) this.knock = (client) => client.join(name);
  }

  private get status(): string {
    const { client } = this;
    if (client?.trouble === 'no-such-room')
      return t('No party is answering to {code}.', { code: this.code });
    if (client?.trouble === 'needs-pairing') return t('This phone has no way to the table yet.');
    if (client?.trouble === 'too-many-codes') return t('Too many wrong codes have been tried.');
    if (client?.trouble === 'no-far-server') return t('Can’t reach the party.');
    if (client?.trouble) return t('Can’t reach the TV. Are you both on the same Wi-Fi?');
    if (client?.waiting) return t('The captain has been asked to let you in…');
    if (this.refusal) return refusalSentence(this.refusal);
    if (client?.porch?.locked) return refusalSentence('room-locked');
    return this.knock ? t('Finding the table…') : '';
  }

  private ownSeat(): TemplateResult | undefined {
    const yours = this.client?.porch?.yours;
    if (!yours) return undefined;
    return html`<section class="plate stack">
      <p role="status">
        ${t.rich('Your seat as <strong>{name}</strong> was given to another phone.', { name: html`<bdi>${yours.name}</bdi>` })}
      </p>
      <button
        class="button primary"
        @click=${() => (this.knock = (client) => client.claim(yours.seat))}
      >
        ${t('Take my seat back')}
      </button>
      <p class="soft">${t('Or join as somebody new, below.')}</p>
    </section>`;
  }

  private awaySeats(): TemplateResult | undefined {
    const away = this.client?.porch?.away;
    if (!away?.length) return undefined;
    return html`<p class="soft">${t('Been here already? Take your seat back:')}</p>
      <div class="row">
        ${away.map(
          (person) =>
            html`<button
              class="button"
              @click=${() => (this.knock = (client) => client.claim(person.seat))}
            >
              ${tokenOf({ look: person.look })}
              <span>${t.rich('I’m {name}', { name: html`<bdi>${person.name}</bdi>` })}</span>
            </button>`,
        )}
      </div>`;
  }

  protected override render(): TemplateResult {
    const trouble = this.client?.trouble;
    const yours = this.client?.porch?.yours;
    return html`<div class="stack">
      <h1><parlour-logo name=${this.appName}></parlour-logo></h1>
      <p class="soft" ?hidden=${!this.code}>
        ${t.rich('Room {code}', { code: html`<b translate="no" dir="ltr">${this.code}</b>` })}
      </p>
      ${this.ownSeat()}
      <form class="stack" @submit=${this.join}>
        <label for="name">${t('Your name')}</label>
        <input
          id="name"
          class="field"
          dir="auto"
          autocomplete="given-name"
          autocapitalize="words"
          enterkeyhint="go"
          aria-describedby="status"
          ${drafted(this.name)}
        />
        <button class="button big ${yours ? '' : 'primary'} ${this.knock ? 'sent' : ''}">
          ${t('Join')}
        </button>
      </form>
      <p id="status" role="alert" class=${this.refusal || trouble ? 'bad' : ''}>${this.status}</p>
      ${this.awaySeats()}
      <parlour-language-switch></parlour-language-switch>
      <slot name="trouble"></slot>
      <a class="button quiet" href="#" ?hidden=${!trouble}>${t('Type another code')}</a>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host {
        display: grid;
        overflow: auto;
      }
      div.stack {
        width: min(100%, 24em);
        margin: auto;
        padding: 1em 1em 3em;
        text-align: center;
      }
      h1 {
        font-size: min(4em, 72px);
      }
      b {
        color: var(--gold);
        letter-spacing: 0.12em;
      }
      label {
        margin-top: 0.6em;
        font-size: 1.3em;
        font-weight: 600;
      }
      .field {
        font-size: 1.6em;
        text-align: center;
      }
      #status {
        min-height: 2.5em;
        font-size: 1.1em;
        font-weight: 500;
      }
      .bad {
        color: var(--bad);
      }
    `,
  ];
}
