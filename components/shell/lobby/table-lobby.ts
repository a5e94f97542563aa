import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ChevronDown, ChevronUp, EyeOff, Lock, ScanLine, type IconNode } from 'lucide';
import { fit } from '../../kit/fit.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import '../club/club-line.ts';
import '../home/app-status.ts';
import { dressing, dressingStyles } from '../layout/dressing.ts';
import '../join/invite.ts';
import '../layout/logo.ts';
import { shellStyles } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from '../messages.ts';
import './shelf.ts';
import './circle.ts';
import './table-picked.ts';
import './unfinished.ts';

const GAMES_IN_SIGHT = 12;

/**
 * The TV between games: the way in, the shelf or the picked game, and who is here.
 *
 * @element parlour-table-lobby
 * @slot - Goes under the QR code.
 */
@customElement('parlour-table-lobby')
export class ParlourTableLobby extends RoomScreen {
  @property() joinUrl = '';
  @property() appName = '';
  @query('.games') private shelf!: HTMLElement;
  @state() private atTheEnd = false;

  private sign(picture: IconNode, heading: string, line: string): TemplateResult {
    return html`<div class="sign stack centre">
      ${icon(picture)}
      <h2>${heading}</h2>
      <p class="soft">${line}</p>
    </div>`;
  }

  private wayIn(): TemplateResult {
    const { locked, hideCode } = this.view.settings;
    if (locked) return this.sign(Lock, t('The room is locked'), t('The captain can unlock it.'));
    if (hideCode)
      return this.sign(EyeOff, t('The code is hidden'), t('The captain’s phone has it.'));
    if (!this.joinUrl)
      return this.sign(ScanLine, t('No address to scan'), t('Phones can pair instead.'));
    return html`<parlour-invite fills url=${this.joinUrl}
      ><h2>${t('Scan to join')}</h2></parlour-invite
    >`;
  }

  private get news(): [string, string] {
    const { people, captain, pick } = this.view;
    if (!captain) {
      return people.length
        ? [t('Bots are waiting'), t('Scan the code to play them.')]
        : [t('Pull up a chair'), t('The first to join is the captain, and runs the night.')];
    }
    const name = this.room.nameOf(captain);
    if (pick) return [t('{name} starts the game', { name }), t('There is still time to join.')];
    return [t('{name} is picking a game', { name }), t('Vote for one on your phone.')];
  }

  private noteScroll(): void {
    const { scrollTop, clientHeight, scrollHeight } = this.shelf;
    this.atTheEnd = scrollTop > 0 && scrollTop + clientHeight >= scrollHeight - 1;
  }

  private turnShelf(): void {
    const { scrollTop, clientHeight } = this.shelf;
    this.shelf.scrollTop = this.atTheEnd ? 0 : scrollTop + clientHeight;
  }

  protected override render(): TemplateResult {
    const [heading, line] = this.news;
    const noted = this.view.setAside.length > 0 || Object.keys(this.view.unfinished).length > 0;
    return html`
      ${dressing}
      <div class="listener">
        <h1><parlour-logo name=${this.appName}></parlour-logo></h1>
        ${this.wayIn()}
        <slot></slot>
        <parlour-app-status></parlour-app-status>
      </div>
      <div class="games ${noted ? 'noted' : ''}" @scroll=${this.noteScroll}>
        ${
          this.view.pick
            ? html`<parlour-table-picked></parlour-table-picked>`
            : html`<parlour-unfinished></parlour-unfinished><parlour-shelf staged></parlour-shelf>`
        }
      </div>
      <button
        class="button more"
        data-repeats
        ?hidden=${!!this.view.pick || this.games.all.length <= GAMES_IN_SIGHT}
        @click=${this.turnShelf}
      >
        ${icon(this.atTheEnd ? ChevronUp : ChevronDown)}
        ${this.atTheEnd ? t('First games') : t('More games')}
      </button>
      <parlour-circle
        ><h2 ${fit()}>${heading}</h2>
        <parlour-club-line staged><p>${line}</p></parlour-club-line>
      </parlour-circle>
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    dressingStyles,
    css`
      .listener {
        position: absolute;
        top: 68px;
        inset-inline-start: 120px;
        display: grid;
        grid-template: auto minmax(0, 1fr) auto auto / 100%;
        width: 470px;
        height: 958px;
      }
      h1 {
        font-size: 104px;
      }
      parlour-invite {
        width: 100%;
        max-width: none;
        margin: 16px 0 20px;
        box-shadow:
          0 0 0 8px rgb(255 193 69 / 30%),
          0 0 90px rgb(255 193 69 / 30%);
        font-size: 30px;
      }
      h2 {
        font-size: 42px;
      }
      .sign {
        margin: 16px 0 20px;
        padding: 40px;
        border: 4px dashed var(--line);
        border-radius: 32px;
        background: var(--shade);
      }
      .sign parlour-icon {
        color: var(--gold);
        font-size: 120px;
      }
      .games {
        position: absolute;
        top: 66px;
        inset-inline-start: 640px;
        width: 1160px;
        height: 494px;
        padding: 18px 18px 0;
        overflow: hidden auto;
        scrollbar-width: none;
      }
      .more {
        position: absolute;
        top: 532px;
        inset-inline-end: 120px;
        z-index: 1;
        font-size: 24px;
      }
      .noted parlour-shelf {
        transform: scale(0.78);
        transform-origin: top;
      }
      parlour-unfinished {
        font-size: 26px;
        --unfinished-gap: 18px;
      }
      parlour-circle {
        position: absolute;
        top: 584px;
        inset-inline-start: 640px;
      }
      parlour-circle h2 {
        overflow: hidden;
        font-size: 36px;
        line-height: 1.2;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      parlour-circle p {
        color: #cdeedd;
        font-size: 26px;
      }
    `,
  ];
}
