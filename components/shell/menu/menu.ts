import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Command } from '../../../src/room/protocol/commands.ts';
import { HEAVIER_FROM, weightOf } from '../../../src/room/protocol/points.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/sheet.ts';
import { base, controls } from '../../kit/styles.ts';
import type { AddedShelf } from '../added/added-shelf.ts';
import { webkitClip } from '../awake/stay-awake.ts';
import '../results/bracket.ts';
import { nightRanks, ranking, rankingStyles } from '../results/ranking.ts';
import { shellStyles } from '../layout/styles.ts';
import { addedContext } from '../context/added.ts';
import { hostContext, type HostControls } from '../context/host-controls.ts';
import { RoomScreen } from '../context/room-screen.ts';
import '../replay/replays.ts';
import './history.ts';
import './house-rules.ts';
import './keepsakes.ts';
import { menuItems, type MenuItem } from './menu-items.ts';
import { keepsakesLabel, opens, type MenuPage } from './menu-page.ts';
import '../language/switch.ts';
import '../lobby/options.ts';
import '../lobby/presets.ts';
import './people.ts';
import './profile.ts';
import './rules.ts';
import { saveNight } from './save-night.ts';
import { switchRow, switchRowStyles } from './switch-row.ts';
import { t } from './messages.ts';

const loadInvite = (): Promise<unknown> => import('../join/invite.ts');
const loadEvening = (): Promise<unknown> => import('../lobby/evening.ts');
const loadAdding = (): Promise<unknown> => import('../added/add-page.ts');
const loadHall = (): Promise<unknown> => import('../club/room-hall.ts');
const loadComfort = (): Promise<unknown> => import('../comfort/comfort-page.ts');
const loadGallery = (): Promise<unknown> => import('../gallery/gallery-share.ts');

const CAPTAINS_PAGES: MenuPage[] = [
  'people',
  'house-rules',
  'options',
  'evening',
  'end',
  'call-off',
  'leave-knockout',
  'new-knockout',
];

const FIRST_SCREENFUL = 8;

/**
 * Everything that is a tap away, on the TV and on a phone, as one sheet with pages.
 *
 * @element parlour-menu
 * @slot - More buttons for the first page.
 * @slot invite - More for the page with the QR code.
 * @fires menu - Asks for the page in `detail`, or with null to close.
 */
@customElement('parlour-menu')
export class ParlourMenu extends RoomScreen {
  @consume({ context: hostContext }) host?: HostControls;
  @consume({ context: addedContext }) added?: AddedShelf;
  @property() page: MenuPage = 'menu';
  /** Given on a screen that may show the QR code to a friend. */
  @property() joinUrl = '';

  private close(): void {
    this.dispatchEvent(new CustomEvent('menu', { detail: null, bubbles: true, composed: true }));
  }

  private closesWith(deed: Command | (() => void)): () => void {
    return () => {
      if (typeof deed === 'function') deed();
      else void this.ask(deed);
      this.close();
    };
  }

  private async save(host: HostControls): Promise<void> {
    const { remark } = await saveNight(host, this.games.all);
    if (remark) this.toasts.show({ text: remark });
  }

  private item([label, picture, deed]: MenuItem): TemplateResult {
    const onClick = typeof deed === 'string' ? opens(deed) : this.closesWith(deed);
    return html`<button class="button" @click=${onClick}>${icon(picture)} ${label}</button>`;
  }

  private awakeSwitch(): TemplateResult | undefined {
    const clip = webkitClip();
    if (!clip) return undefined;
    const hint = this.host
      ? t('It may pause your music. If this screen locks, everybody has to wait.')
      : t('It may pause your music.');
    return switchRow(t('Keep the screen on'), hint, clip.switchedOn, (on) => {
      clip.switchedOn = on;
      this.requestUpdate();
    });
  }

  private confirm(consequence: string, yes: string, command: Command): TemplateResult {
    return html`<div class="stack">
      <p>${consequence}</p>
      <div class="row">
        <button class="button" @click=${this.close}>${t('Not yet')}</button>
        <button class="button danger" @click=${this.closesWith(command)}>${yes}</button>
      </div>
    </div>`;
  }

  private newKnockout(game: string): TemplateResult {
    const consequence = t('It replaces the unfinished one, whose bracket will be gone.');
    return html`<div class="stack">
      ${this.confirm(consequence, t('Replace it'), { type: 'start', knockout: true })}
      <button class="button primary" @click=${this.closesWith({ type: 'carry-on', game })}>
        ${t('Carry on with that one')}
      </button>
    </div>`;
  }

  private welcome(): TemplateResult {
    return html`
      <parlour-rules brief></parlour-rules>
      <button slot="footer" class="button primary big" @click=${this.close}>${t('Got it')}</button>
    `;
  }

  private scores(): TemplateResult {
    const ranks = nightRanks(this.view);
    // In a crowd, one's own line would be a long scroll away.
    const own = ranks.slice(FIRST_SCREENFUL).filter(({ seat }) => seat === this.room.me?.seat);
    const weights = HEAVIER_FROM.map((count) =>
      t('×{weight} from {count, number} minutes', { weight: weightOf(count), count }),
    );
    return html`<div class="stack">
      ${this.view.knockout && html`<parlour-bracket></parlour-bracket>`}
      ${own.length > 0 ? ranking(this.room, own) : ''} ${ranking(this.room, ranks)}
      <p class="soft">
        ${t('1 point for playing, 2 more for a win, and 1 for backing a winner or playing along best.')}
      </p>
      <p class="soft">
        ${t('A longer game counts for more: {weights}. Waiting about isn’t counted.', { weights })}
      </p>
    </div>`;
  }

  /** Drawn any sooner, it would be in English until its messages came. */
  private once(load: () => Promise<unknown>, body: TemplateResult): TemplateResult {
    return this.loader.loaded(load) ? body : html``;
  }

  private content(page: MenuPage): [heading: string, body: TemplateResult] {
    const about = this.games.current?.about;
    switch (page) {
      case 'menu': {
        const { host } = this;
        const items = menuItems(this.room, {
          game: !!about,
          canInvite: this.joinUrl !== '',
          canAdd: !!this.added,
          saveNight: host && (() => void this.save(host)),
        }).map((item) => this.item(item));
        return [
          t('Menu'),
          html`<parlour-language-switch></parlour-language-switch>${this.awakeSwitch()}
            <div class="items">${items}<slot></slot></div>`,
        ];
      }
      case 'rules':
        return [about?.title ?? t('Rules'), html`<parlour-rules></parlour-rules>`];
      case 'newcomer':
        return [t('You’re in {game}', { game: about?.title ?? '' }), this.welcome()];
      case 'invite':
        return [
          t('Scan to join'),
          this.once(
            loadInvite,
            html`<parlour-invite url=${this.joinUrl}></parlour-invite><slot name="invite"></slot>`,
          ),
        ];
      case 'gallery':
        return [
          t('Gallery'),
          this.once(
            loadGallery,
            html`<parlour-gallery-share .joinUrl=${this.joinUrl}></parlour-gallery-share>`,
          ),
        ];
      case 'history':
        return [t('What happened'), html`<parlour-history></parlour-history>`];
      case 'people':
        return [t('Seats'), html`<parlour-people></parlour-people>`];
      case 'house-rules':
        return [t('House rules'), html`<parlour-house-rules></parlour-house-rules>`];
      case 'options':
        return [
          t('Options'),
          html`<parlour-options></parlour-options
            ><parlour-presets slot="footer" brief></parlour-presets>`,
        ];
      case 'evening':
        return [
          t('Plan the evening'),
          this.once(loadEvening, html`<parlour-evening @close=${this.close}></parlour-evening>`),
        ];
      case 'keepsakes':
        return [
          keepsakesLabel(this.games, this.host)?.replace('…', '') ?? '',
          html`<parlour-keepsakes></parlour-keepsakes>`,
        ];
      case 'add':
        return [
          t('Add a game'),
          this.once(loadAdding, html`<parlour-add-page @close=${this.close}></parlour-add-page>`),
        ];
      case 'comfort':
        return [
          this.room.me ? t('Sound and screen') : t('Volume'),
          this.once(loadComfort, html`<parlour-comfort-page></parlour-comfort-page>`),
        ];
      case 'profile':
        return [t('This is you'), html`<parlour-profile></parlour-profile>`];
      case 'replays':
        return [
          this.host ? t('Replays') : t('Fair luck'),
          html`<parlour-replays></parlour-replays>`,
        ];
      case 'scores':
        return [t('Tonight’s scores'), this.scores()];
      case 'hall':
        return [
          t('Hall of fame'),
          this.once(loadHall, html`<parlour-room-hall></parlour-room-hall>`),
        ];
      case 'end':
        return [
          t('End the game?'),
          this.confirm(
            t('It will be scored as it stands. If its first round isn’t over, nothing is scored.'),
            t('End it'),
            { type: 'end' },
          ),
        ];
      case 'call-off':
        return [
          t('Call it off?'),
          this.confirm(t('The game stops here, and nobody scores.'), t('Yes, call it off'), {
            type: 'call-off',
          }),
        ];
      case 'leave-knockout':
        return [
          t('Leave the knockout?'),
          this.confirm(
            t('The bracket is kept, and you can carry on with it from the lobby.'),
            t('Leave it for now'),
            { type: 'lobby' },
          ),
        ];
      case 'new-knockout':
        return [t('Start a new knockout?'), this.newKnockout(about?.id ?? '')];
      case 'sit-out': {
        const consequence =
          about?.joins && about.joins !== 'never'
            ? t('You stay at the party, and can rejoin later.')
            : t('You stay at the party, and can play the next one.');
        return [
          t('Leave this game?'),
          this.confirm(consequence, t('Leave'), { type: 'sit-out', out: true }),
        ];
      }
      case 'quit':
        return [
          t('Leave the party?'),
          this.confirm(
            t('You give up your seat. Come back tonight, and your points will be waiting.'),
            t('Leave'),
            { type: 'quit' },
          ),
        ];
    }
  }

  protected override render(): TemplateResult {
    const barred = !this.room.inCharge && CAPTAINS_PAGES.includes(this.page);
    const page = barred ? 'menu' : this.page;
    const [heading, body] = this.content(page);
    const sheet = html`<parlour-sheet
      open
      class=${this.room.me ? '' : page}
      heading=${heading}
      ?centred=${!this.room.me}
      @close=${this.close}
    >
      ${body}
    </parlour-sheet>`;
    // A new sheet for each page takes the focus, which went with the button that was pressed.
    return html`${keyed(page, sheet)}`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    rankingStyles,
    switchRowStyles,
    css`
      parlour-language-switch,
      [role='switch'] {
        margin-bottom: 0.5em;
      }
      .hall {
        font-size: 29px;
        --sheet-width: 54em;
      }
      .add,
      .options,
      .evening,
      .rules,
      .keepsakes {
        --sheet-width: 44em;
      }
      parlour-invite {
        max-width: clamp(11em, 62vh, 17em);
      }
      .items {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(8em, 100%), 1fr));
        gap: 0.5em;
      }
      .items .button,
      ::slotted(.button) {
        flex-direction: column;
        gap: 0.3em;
        min-height: 4.8em !important;
        padding-inline: 0.4em;
      }
      .items parlour-icon {
        color: var(--gold);
        font-size: 1.3em;
      }
    `,
  ];
}
