import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Armchair, FastForward, ListMusic, Lock, PackagePlus, TriangleAlert } from 'lucide';
import { fit } from '../../kit/fit.ts';
import { arrow, icon } from '../../kit/icon.ts';
import '../../kit/qr.ts';
import { base, controls } from '../../kit/styles.ts';
import type { AddedShelf } from '../added/added-shelf.ts';
import { addedContext } from '../context/added.ts';
import { typedParts } from '../join/invite.ts';
import '../match/narrator.ts';
import { storageTrouble } from '../host/storage-trouble.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from '../messages.ts';
import { FIXED_LUCK } from '../replay/fixed-luck.ts';
import { opens } from '../menu/menu-page.ts';
import '../results/next-buttons.ts';
import './switches.ts';

/** A longer one would not fit, and is left to the QR code. */
const LONGEST_ADDRESS = 23;

/**
 * The strip under the board: the title, the narration or the way on, and how to join. In the lobby
 * only its buttons show.
 *
 * @element parlour-bar
 */
@customElement('parlour-bar')
export class ParlourBar extends RoomScreen {
  @consume({ context: addedContext }) added?: AddedShelf;
  @property() joinUrl = '';

  private middle(): TemplateResult {
    const { phase, fixedSeed } = this.view;
    switch (phase) {
      case 'intro':
        return html`<p class="remark">${fixedSeed ? t.of(FIXED_LUCK) : ''}</p>
          <button class="button" @click=${this.asks({ type: 'begin' })}>
            ${arrow(FastForward)} ${t('Skip')}
          </button>`;
      case 'results':
      case 'champion':
        return html`<parlour-next-buttons></parlour-next-buttons>`;
      default:
        return html``;
    }
  }

  private wayIn(): TemplateResult {
    const { locked, hideCode } = this.view.settings;
    if (locked) return html`<p class="way">${icon(Lock)} ${t('Locked')}</p>`;
    if (hideCode || !this.joinUrl) return html``;
    const { address, code } = typedParts(this.joinUrl);
    return html`
      <p class="way" translate="no">
        <span dir="ltr">${address.length > LONGEST_ADDRESS ? '' : address}</span><b>${code}</b>
      </p>
      <parlour-qr value=${this.joinUrl}></parlour-qr>
    `;
  }

  protected override render(): TemplateResult {
    const { phase } = this.view;
    const unsaved = storageTrouble(this.view);
    const trouble = html`<p class="trouble" role="status">
      ${unsaved && html`<span>${icon(TriangleAlert)} ${unsaved}</span>`}
    </p>`;
    if (phase === 'lobby' || phase === 'closing') {
      return html`<div class="corner">
          <button
            class="button quiet"
            ?hidden=${phase !== 'lobby' || this.games.all.length < 2}
            @click=${opens('evening')}
          >
            ${icon(ListMusic)} ${this.view.evening?.next ? t('The plan') : t('Plan the evening')}
          </button>
          <button
            class="button quiet"
            ?hidden=${phase !== 'lobby' || !this.added}
            @click=${opens('add')}
          >
            ${icon(PackagePlus)} ${t('Add a game')}
          </button>
          <button class="button quiet" ?hidden=${phase !== 'lobby'} @click=${opens('people')}>
            ${icon(Armchair)} ${t('Seats and bots')}
          </button>
          <parlour-switches></parlour-switches>
        </div>
        ${trouble}`;
    }
    return html`<div class="bar ${phase}">
        <h1 ${fit()}>${this.games.current?.about.title}</h1>
        <div class="middle">
          <parlour-narrator
            class=${phase === 'playing' ? '' : 'visually-hidden'}
          ></parlour-narrator>
          ${this.middle()}
        </div>
        <parlour-switches></parlour-switches>
        ${this.wayIn()}
      </div>
      ${trouble}`;
  }

  static override styles = [
    base,
    controls,
    css`
      .bar {
        position: absolute;
        inset: 940px 0 0;
        display: flex;
        align-items: center;
        gap: 24px;
        /* The lowest 54 px are the margin that a TV may crop. */
        padding: 0 96px 54px;
        border-top: 4px solid var(--accent);
        background: var(--night);
      }
      h1 {
        flex: none;
        max-width: 230px;
        max-height: 78px;
        color: var(--accent);
        font-size: 30px;
      }
      .middle {
        display: flex;
        flex: 1;
        align-items: center;
        min-width: 0;
        height: 78px;
        padding-inline-start: 24px;
        border-inline-start: 3px solid var(--line);
        font-size: 27px;
      }
      parlour-narrator {
        position: relative;
        font-size: 32px;
        font-weight: 450;
      }
      /* Over the shadow with which the host's caption hides the narration. */
      .playing :is(parlour-switches, .way, parlour-qr) {
        z-index: 7;
      }
      .remark {
        flex: 1;
        margin-inline-end: 24px;
        color: var(--text-soft);
        font-size: 24px;
      }
      .way {
        max-width: 290px;
        color: var(--text-soft);
        font-size: 24px;
        line-height: 1.1;
        text-align: end;
        overflow-wrap: anywhere;
      }
      .way b {
        display: block;
        color: var(--gold);
        font-size: 44px;
        font-kerning: none;
        letter-spacing: 0.12em;
      }
      parlour-qr {
        flex: none;
        align-self: flex-start;
        /* The pattern is inside the margin, and only its white border reaches past it. */
        width: 92px;
        margin-block: -4px 0;
        margin-inline: -8px 0;
      }
      .corner {
        position: absolute;
        inset-inline-end: 96px;
        bottom: 54px;
        display: flex;
        gap: 10px;
        font-size: 24px;
      }
      .corner .button {
        border-radius: 2em;
        color: var(--text-soft);
      }
      .trouble {
        position: absolute;
        inset: 54px 96px auto;
        font-size: 26px;
        text-align: center;
      }
      .trouble span {
        display: inline-block;
        padding: 8px 24px;
        border-radius: 16px;
        background: var(--bad);
        color: var(--ink);
        font-weight: 550;
      }
    `,
  ];
}
