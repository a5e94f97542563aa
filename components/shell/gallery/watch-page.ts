import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { msg } from '../../../src/engine/message.ts';
import type { Cancel } from '../../../src/platform/clock.ts';
import { isKey } from '../../../src/net/gallery/signature.ts';
import { detectNetwork, signallingUrl } from '../../../src/net/signalling/network-config.ts';
import { base, controls } from '../../kit/styles.ts';
import {
  reactionButtons,
  reactionButtonStyles,
  type ParlourReactions,
} from '../audience/reactions.ts';
import '../language/switch.ts';
import '../layout/message.ts';
import '../layout/news.ts';
import '../match/narrator.ts';
import { t } from '../messages.ts';
import { FIXED_LUCK } from '../replay/fixed-luck.ts';
import { RoomProvider, type Provided } from '../context/room-provider.ts';
import { go, type Route } from '../route.ts';
import type { Setup } from '../setup.ts';
import { playSounds } from '../match/sounds.ts';
import '../table/switches.ts';
import { stayAwake } from '../awake/stay-awake.ts';
import { GalleryViewpoint } from './gallery-viewpoint.ts';
import './watch-stage.ts';

const SAYINGS = {
  connecting: [msg('Finding the party…'), msg('You will see the board, and can cheer.')],
  lost: [
    msg('Can’t reach this gallery'),
    msg(
      'Still trying. It may be closed, or this network may keep devices apart: ask for a new link, or try a hotspot.',
    ),
  ],
  closed: [
    msg('The gallery is closed'),
    msg('Thanks for watching. If it opens again, it will have a new link.'),
  ],
  unusable: [
    msg('This gallery link is incomplete'),
    msg('Ask for it again, and open the whole of it.'),
  ],
};

/**
 * A watcher's screen, TV or phone: the board, what is happening, and reactions to send.
 *
 * @element parlour-watch-page
 * @attr {'connecting' | 'watching' | 'lost' | 'closed' | 'unusable'} status - Reflected.
 */
@customElement('parlour-watch-page')
export class ParlourWatchPage extends LitElement {
  @property({ attribute: false }) setup!: Setup;
  @property({ attribute: false }) route!: Extract<Route, { page: 'watch' }>;
  @property({ reflect: true }) status: keyof typeof SAYINGS | 'watching' = 'connecting';
  @state() private provided?: Provided;
  @query('parlour-reactions') private reactions?: ParlourReactions;
  private readonly provider = new RoomProvider(this);
  private gallery?: GalleryViewpoint;
  private cancels: Cancel[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.watch();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const cancel of this.cancels.splice(0)) cancel();
  }

  private async watch(): Promise<void> {
    const { key } = this.route;
    const network = await detectNetwork({ brokered: false });
    if (!this.isConnected) return;
    if (!isKey(key) || !signallingUrl(network)) return void (this.status = 'unusable');

    const gallery = new GalleryViewpoint(network, key, (index) => this.reactions?.float(index));
    const provided = this.provider.provide(gallery, this.setup.games, { watcher: true });
    const changed = (): void => {
      if (gallery.view && !this.provided) {
        this.provided = provided;
        this.cancels.push(...playSounds(provided.room, provided.games));
      }
      this.status = gallery.status;
    };
    this.gallery = gallery;
    this.cancels.push(gallery.subscribe(changed), stayAwake(), () => void gallery.watcher.close());
  }

  protected override render(): TemplateResult {
    const { provided, status } = this;
    if (!provided || status === 'closed') {
      const said = SAYINGS[status === 'watching' ? 'connecting' : status];
      const [heading, line] = said.map((text) => t.of(text));
      const choices = status === 'connecting' ? [] : [[t('Home'), () => go({ page: 'home' })]];
      return html`<parlour-message heading=${heading} .choices=${choices}
        >${line}<parlour-language-switch slot="after"></parlour-language-switch
      ></parlour-message>`;
    }
    const { fixedSeed, phase } = provided.room.view;
    return html`<div class="page" .style=${provided.games.palette}>
      <parlour-watch-stage></parlour-watch-stage>
      <div class="bar">
        <h1>${provided.games.current?.about.title ?? this.setup.title}</h1>
        <div class="news">
          <p role="status">${status === 'lost' ? t('Lost the table. Trying again…') : ''}</p>
          <parlour-narrator ?hidden=${status === 'lost'}></parlour-narrator>
          ${fixedSeed && phase !== 'playing' ? html`<small>${t.of(FIXED_LUCK)}</small>` : ''}
          <parlour-news></parlour-news>
        </div>
        ${reactionButtons((reaction) => this.gallery?.watcher.react(reaction))}
        <div class="switches">
          <parlour-language-switch compact></parlour-language-switch
          ><parlour-switches no-menu></parlour-switches>
        </div>
      </div>
      <parlour-reactions></parlour-reactions>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    reactionButtonStyles,
    css`
      :host {
        display: grid;
        grid-template: 100% / 100%;
      }
      .page {
        position: relative;
        display: grid;
        grid-template: minmax(0, 1fr) auto / 100%;
        background: var(--night);
        font-size: max(16px, min(1.6vw, 2.8vh));
      }
      .bar {
        display: flex;
        align-items: center;
        gap: 0.8em;
        padding: 0.4em 4% max(0.5em, 2.5vh);
        border-top: 0.13em solid var(--accent);
      }
      h1 {
        max-width: 8em;
        color: var(--accent);
        font-size: 1em;
      }
      .news {
        position: relative;
        flex: 1;
        min-width: 0;
      }
      .news p {
        color: var(--bad);
      }
      parlour-news {
        position: absolute;
        inset: auto 0 0;
      }
      .switches {
        display: flex;
        gap: 10px;
        font-size: 0.85em;
      }
      parlour-switches {
        font-size: 1em;
      }
      @media (orientation: portrait) {
        .bar {
          display: grid;
          grid-template: auto 3.6em auto / minmax(0, 1fr) auto;
          padding-top: 0.8em;
        }
        h1 {
          max-width: none;
          font-size: 1.4em;
        }
        .switches {
          grid-area: 1 / 2;
        }
        .news,
        .reactions {
          grid-column: 1 / -1;
          justify-content: space-between;
          font-size: 1.05em;
        }
      }
    `,
  ];
}
