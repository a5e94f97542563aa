import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { msg } from '../../../src/engine/message.ts';
import {
  builtInServers,
  ownServers,
  saveServers,
  type ServerFaults,
  serverFaults,
  type WebServers,
} from '../../../src/net/signalling/web-servers.ts';
import { base, controls } from '../../kit/styles.ts';
import { TextDraft } from '../../kit/text-draft.ts';
import { explain } from '../faults/explain.ts';
import { advice } from './advice.ts';
import { t } from './messages.ts';

const FIELDS: [field: keyof WebServers, label: string, purpose: string][] = [
  ['broker', msg('Broker'), msg('A PeerServer, which introduces phones.')],
  ['gallery', msg('Gallery signalling'), msg('A y-webrtc server, for watchers.')],
  ['stun', msg('STUN server'), msg('For guests on other networks.')],
  ['turn', msg('TURN server'), msg('Carries play where a network blocks it.')],
  ['turnUser', msg('TURN user name'), ''],
  ['turnPassword', msg('TURN password'), ''],
];

/**
 * Edits the servers that this device uses when the app comes from the web.
 *
 * @element parlour-server-settings
 * @fires saved
 */
@customElement('parlour-server-settings')
export class ParlourServerSettings extends LitElement {
  /** A password is stored only once it is saved. */
  @state() private password = ownServers().turnPassword;
  private readonly drafts = new Map(
    FIELDS.filter(([field]) => field !== 'turnPassword').map(([field]) => [
      field,
      new TextDraft(this, `server ${field}`, () => ownServers()[field]),
    ]),
  );
  @state() private faults: ServerFaults = {};

  private textOf(field: keyof WebServers): string {
    return this.drafts.get(field)?.text ?? this.password;
  }

  private edit(field: keyof WebServers, text: string): void {
    const draft = this.drafts.get(field);
    if (draft) draft.text = text;
    else this.password = text;
  }

  private reset(): void {
    for (const [field] of FIELDS) this.edit(field, builtInServers()[field]);
    this.faults = {};
  }

  private async save(event: Event): Promise<void> {
    event.preventDefault();
    const servers = { ...ownServers(), turnPassword: this.password };
    for (const [field, { text }] of this.drafts) servers[field] = text.trim();
    this.faults = serverFaults(servers, location.protocol);
    await this.updateComplete;
    const wrong = this.renderRoot.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (wrong) return wrong.focus();
    saveServers(servers);
    for (const draft of this.drafts.values()) draft.clear();
    this.dispatchEvent(new Event('saved'));
  }

  protected override render(): TemplateResult {
    return html`<form class="stack" @submit=${this.save}>
      ${FIELDS.map(
        ([field, label, purpose]) =>
          html`<div>
            <label for=${field}>${t.of(label)}</label>
            <input
              id=${field}
              class="field"
              dir="ltr"
              type=${field === 'turnPassword' ? 'password' : 'text'}
              autocomplete="off"
              autocapitalize="off"
              spellcheck="false"
              aria-describedby="${field}-note"
              aria-invalid=${field in this.faults}
              .value=${live(this.textOf(field))}
              @input=${({ target }: Event) => this.edit(field, (target as HTMLInputElement).value)}
            />
            <p id="${field}-note" class=${field in this.faults ? 'trouble' : 'soft'}>
              ${this.faults[field] ? explain(this.faults[field]) : t.of(purpose)}
            </p>
          </div>`,
      )}
      <div class="row">
        <button class="button primary">${t('Save')}</button>
        <button type="button" class="button quiet" @click=${this.reset}>
          ${t('Use the defaults')}
        </button>
      </div>
    </form>`;
  }

  static override styles = [
    base,
    controls,
    advice,
    css`
      :host {
        display: block;
      }
      form.stack {
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 14em), 1fr));
      }
      .row {
        grid-column: 1 / -1;
      }
      label {
        font-weight: 600;
      }
      .field {
        margin: 0.2em 0;
        font-size: max(16px, 1em);
      }
      p {
        font-size: 0.85em;
        overflow-wrap: anywhere;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-server-settings': ParlourServerSettings;
  }
}
