import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Eye, Globe, Link, Sofa } from 'lucide';
import { msg } from '../../../src/engine/message.ts';
import { askAsHost } from '../../../src/net/host-secret.ts';
import { ROUTES, type TunnelState, type TunnelTool } from '../../../src/net/wire.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { advice, type Cure, cureList } from './advice.ts';
import './copy.ts';
import './let-in.ts';
import { t } from './messages.ts';

const WHO_SEES_WHAT: Cure[] = [
  {
    icon: Eye,
    cause: msg('Cloudflare carries it, under its own terms.'),
    cure: msg(
      'It sees the laptop’s internet address, and could read all that far guests send and see, their hands included.',
    ),
  },
  {
    icon: Link,
    cause: msg('Anybody with the link can join.'),
    cure: msg(
      'With only the four letters they must knock. No guest can read your saved nights or files.',
    ),
  },
  {
    icon: Sofa,
    cause: msg('People here keep to this network.'),
    cure: msg('Their hands stay out of the tunnel.'),
  },
];

const PROGRAM = 'cloudflared';
const DOWNLOADS = 'https://github.com/cloudflare/cloudflared/releases';

const INSTALL: Partial<Record<string, string>> = {
  darwin: 'brew install cloudflared',
  // eslint-disable-next-line parlour/screen-text -- a command
  win32: 'winget install --id Cloudflare.cloudflared',
};

const TROUBLE: Partial<Record<TunnelState['status'], string>> = {
  failed: msg('The tunnel did not open. Is the laptop online? Parlour’s window has the cause.'),
  died: msg(
    'The tunnel has stopped. A new one has a new link, by which friends can ask for their seats back.',
  ),
};

/**
 * Opens and closes a tunnel to the laptop, after saying who could see what.
 *
 * @element parlour-tunnel-choice
 */
@customElement('parlour-tunnel-choice')
export class ParlourTunnelChoice extends LitElement {
  @property({ attribute: false }) status?: TunnelState['status'];
  @state() private tool?: TunnelTool | 'not-let-in' | 'no-server';
  @state() private lookedAgain = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated || changed.has('status')) void this.ask('GET');
  }

  private async ask(method: 'GET' | 'PUT' | 'DELETE'): Promise<void> {
    try {
      const answer = await askAsHost(ROUTES.tunnel, { method });
      this.tool = answer.status === 403 ? 'not-let-in' : ((await answer.json()) as TunnelTool);
    } catch {
      this.tool = 'no-server';
    }
  }

  private button(label: unknown, method: 'GET' | 'PUT' | 'DELETE', look = ''): TemplateResult {
    const press = async (): Promise<void> => {
      await this.ask(method);
      this.lookedAgain = method === 'GET';
    };
    return html`<div class="row">
      <button class="button ${look}" @click=${press}>${label}</button>
    </div>`;
  }

  private shortestWay({ platform }: TunnelTool): TemplateResult {
    const command = INSTALL[platform];
    return html`<p>
        ${t.rich('Friends far away need a tunnel to the laptop. Parlour can open one with <b>{program}</b>, a free program from Cloudflare that needs no account.', { program: html`<span translate="no">${PROGRAM}</span>` })}
      </p>
      ${
        command
          ? html`<p>${t('To install it, paste this into a terminal on the laptop:')}</p>
              <parlour-copy label=${t('The command')} .value=${command}></parlour-copy>`
          : nothing
      }
      <p>
        <a href=${DOWNLOADS} target="_blank" rel="noreferrer"
          >${t('It can be downloaded from Cloudflare’s page on GitHub.')}</a
        >
      </p>
      ${this.button(t('I have installed it'), 'GET', 'primary')}
      <p class="trouble" role="status">
        ${this.lookedAgain ? t('Parlour cannot find cloudflared on the laptop yet.') : nothing}
      </p>`;
  }

  private step(): TemplateResult | typeof nothing {
    const { tool, status = 'closed' } = this;
    if (!tool) return nothing;
    if (tool === 'no-server') {
      return html`<p class="trouble">${t('Parlour isn’t answering. Is it still running?')}</p>
        ${this.button(t('Try again'), 'GET')}`;
    }
    if (tool === 'not-let-in') {
      if (status === 'open') return nothing;
      return html`<p>
          ${t('Friends far away need a tunnel to the laptop, which only the host may open.')}
        </p>
        <parlour-let-in @let-in=${() => this.ask('GET')}></parlour-let-in>`;
    }
    if (status === 'open') {
      return html`<p class="soft">
          ${t('The link may take a minute to start working. It lasts while Parlour runs.')}
        </p>
        ${this.button(t('Close the tunnel'), 'DELETE', 'quiet')}`;
    }
    if (status === 'opening') {
      return html`<p role="status">${t('Opening a tunnel… This takes a few seconds.')}</p>
        ${this.button(t('Never mind'), 'DELETE', 'quiet')}`;
    }
    if (!tool.installed) return this.shortestWay(tool);
    return html`<p class="trouble" role="alert">
        ${TROUBLE[status] ? t.of(TROUBLE[status]) : nothing}
      </p>
      <p>${t('Parlour can open a tunnel from the internet to the laptop.')}</p>
      ${cureList(WHO_SEES_WHAT)}
      ${this.button(html`${icon(Globe)} ${t('Open a tunnel')}`, 'PUT', 'primary')}`;
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">${this.step()}</div>`;
  }

  static override styles = [
    base,
    controls,
    advice,
    css`
      :host {
        display: block;
      }
      a {
        color: var(--gold);
      }
    `,
  ];
}
