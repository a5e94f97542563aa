import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../../src/engine/message.ts';
import type { Ask } from '../../../src/room/spare/handover/meeting.ts';
import '../../kit/sheet.ts';
import { base, controls } from '../../kit/styles.ts';
import { shellStyles } from '../layout/styles.ts';
import { go } from '../route.ts';
import type { Asking } from './asking.ts';
import type { Deputy } from './deputy.ts';
import { markOf, successionStyles, tally, typed } from './styles.ts';
import { t } from './messages.ts';

const KEPT = msg('This phone keeps a sealed copy of the night.');
const LOST = {
  table: msg('Has the TV gone for good?'),
  host: msg('Has the host’s phone gone for good?'),
  round: msg('Has the host’s device gone for good?'),
  unknown: msg('Has the host’s screen gone for good?'),
};

/**
 * What a phone offers once its table has long been silent.
 *
 * @element parlour-table-lost
 */
@customElement('parlour-table-lost')
export class ParlourTableLost extends LitElement {
  @property({ attribute: false, hasChanged: () => true }) deputy!: Deputy;

  /** Why no phone can be reached, if none can. */
  private get stranded(): string | undefined {
    const { client, isOnLan } = this.deputy;
    switch (client.trouble) {
      case 'no-server':
      case 'no-far-server':
        return isOnLan
          ? `${t.of(KEPT)} ${t('It can go on when the table is back, or Parlour runs at this address again.')}`
          : `${t.of(KEPT)} ${t('It can go on when the table or the broker is back.')}`;
      case 'needs-pairing':
        return `${t.of(KEPT)} ${t('With no server, it can go on only when the table is back.')}`;
      default:
        return undefined;
    }
  }

  private strip(): TemplateResult {
    const { deputy, stranded } = this;
    const { client, lookout, hasCopy, unloaded } = deputy;
    const { asker, elsewhere: code } = lookout;
    if (code) {
      return html`<p>${t('The night has moved, and has no seat for this phone.')}</p>
        <button class="button primary" @click=${() => go({ page: 'join', code })}>
          ${t('Join {code}', { code })}
        </button>`;
    }
    if (asker && !deputy.asking) {
      return html`<p>${askSentence(asker)}</p>
        <button class="button" ?hidden=${!!lookout.ask} @click=${() => lookout.reconsider()}>
          ${t('Answer')}
        </button>`;
    }
    if (!lookout.tableIsGone) return html`<p>${t('Your seat is safe. Looking for the party…')}</p>`;
    const lost = t.of(LOST[client.view?.hosting ?? 'unknown']);
    if (!hasCopy) return html`<p>${lost} ${t('Another phone may be able to carry on.')}</p>`;
    if (stranded) return html`<p>${stranded}</p>`;
    if (unloaded) {
      return html`<p>${t('That part of the app didn’t load. The copy is safe.')}</p>
        <button class="button" @click=${() => location.reload()}>${t('Reload')}</button>`;
    }
    const captain = client.view?.people.find(({ seat }) => seat === client.view?.captain);
    const leads = !captain || captain.seat === client.seat;
    return html`<p>${lost} ${t('A phone can take its place.')}</p>
      <button class="button ${leads ? 'primary' : ''}" @click=${() => deputy.ask()}>
        ${t('Carry on here')}
      </button>
      <p class="soft">
        ${t.rich('Or on a new TV, choose <b>Take over a party</b> and type {code}.', { code: typed(deputy.code) })}
      </p>`;
  }

  private own(asking: Asking): TemplateResult {
    const stop = (): void => this.deputy.stopAsking();
    return html`<parlour-sheet open centred required heading=${t('Carry on here')}>
      <parlour-asking .asking=${asking}>
        <p>${t('Show the others this number, and ask them to tap Agree.')}</p>
        <p class="soft">
          ${t('More than half of the party must. This phone will then run the party.')}
        </p>
      </parlour-asking>
      <button slot="footer" class="button" @click=${stop}>
        ${asking.isOver ? t('Close') : t('Stop asking')}
      </button>
    </parlour-sheet>`;
  }

  private question(ask: Ask): TemplateResult {
    const { lookout } = this.deputy;

    return html`<parlour-sheet open centred required heading=${t('Carry on there?')}>
      <div class="stack">
        <p><b>${askSentence(ask)}</b> ${t('Check that it shows this number.')}</p>
        ${markOf(ask.mark)}
        ${
          lookout.agreed
            ? html`<p role="status"><b>${tally(ask)}</b></p>`
            : html`<p>${t('That device will then hold everybody’s secrets.')}</p>
                <button class="button primary big" @click=${() => lookout.agree()}>
                  ${t('Agree')}
                </button>`
        }
        <button class="button" @click=${() => lookout.decline()}>
          ${lookout.agreed ? t('Cancel') : t('Not now')}
        </button>
      </div>
    </parlour-sheet>`;
  }

  protected override render(): TemplateResult {
    const { asking, lookout } = this.deputy;
    return html`<div class="strip stack" role="status">${this.strip()}</div>
      ${asking ? this.own(asking) : lookout.ask && this.question(lookout.ask)}`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    successionStyles,
    css`
      .strip {
        padding: 0.7em 0.9em max(0.7em, env(safe-area-inset-bottom));
        border-top: 3px solid var(--gold);
        background: var(--night);
        color: var(--text);
      }
      .strip .soft {
        font-size: 0.85em;
      }
      .strip .button {
        align-self: center;
      }
      parlour-sheet {
        --sheet-width: 22em;
      }
    `,
  ];
}

function askSentence({ name }: Ask): string {
  return name === null
    ? t('Another screen asks to run the party.')
    : t('{name}’s phone asks to run the party.', { name });
}
