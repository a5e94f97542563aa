import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Pause, Play, ShieldCheck, ShieldQuestionMark, StepBack, StepForward, X } from 'lucide';
import { directionOf } from '../../../src/language/tags.ts';
import { messagesArrived } from '../../../src/language/catalogue.ts';
import { sentence } from '../../../src/language/sentence.ts';
import { WordedError } from '../../../src/language/worded-error.ts';
import { systemClock, type Cancel } from '../../../src/platform/clock.ts';
import { ReplayPlayer } from '../../../src/room/replay/player.ts';
import { openReplay, type OpenedReplay } from '../../../src/room/replay/replay.ts';
import { ClosesOnBack } from '../../kit/back.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import '../match/board.ts';
import '../match/narrator.ts';
import { headline } from '../results/outcome.ts';
import { shellStyles } from '../layout/styles.ts';
import '../layout/stage.ts';
import type { LiveRoom } from '../context/live-room.ts';
import { RoomProvider, type Provided } from '../context/room-provider.ts';
import type { ShelvedGame } from '../shelved-game.ts';
import { steer } from '../layout/arrow-keys.ts';
import { playSounds } from '../match/sounds.ts';
import { shortSeal } from './short-seal.ts';
import { verdictOf } from './verdict.ts';
import { t } from '../menu/messages.ts';
import { fit } from '../../kit/fit.ts';

const SPEEDS = [1, 2, 4];

/**
 * Verifies a replay and shows it over the whole page, or throws a sentence. It gives way by itself
 * when the `live` room moves on to another game.
 */
export async function watchReplay(
  text: string,
  games: readonly ShelvedGame[],
  live?: LiveRoom,
): Promise<void> {
  const [opened] = await Promise.all([openReplay(text, games), messagesArrived()]);
  if (opened.unverifiable === 'unknown-game') {
    throw new WordedError(
      sentence('This replay needs the game "{game}", which is not here.', {
        game: opened.replay.game,
      }),
    );
  }
  const player = new ReplayPlayer(opened, systemClock);
  const viewer = Object.assign(new ParlourReplay(), {
    opened,
    player,
    games,
  });
  const match = live?.view.match?.bouts[0]?.number;
  const stop = live?.subscribe(() => {
    if (live.view.match && live.view.match.bouts[0]?.number !== match) viewer.close();
  });
  viewer.addEventListener('close', () => stop?.());
  document.body.append(viewer);
}

/**
 * A finished match on the game's own board, with a scrubber.
 *
 * @element parlour-replay
 * @fires close
 */
@customElement('parlour-replay')
export class ParlourReplay extends LitElement {
  @property({ attribute: false }) opened!: OpenedReplay;
  @property({ attribute: false }) player!: ReplayPlayer;
  @property({ attribute: false }) games: readonly ShelvedGame[] = [];
  private readonly provider = new RoomProvider(this);
  private provided!: Provided;
  private cancels: Cancel[] = [];

  constructor() {
    super();
    new ClosesOnBack(this, () => this.close());
  }

  close(): void {
    this.player.pause();
    // Closing the dialog first hands the focus back to whatever opened it.
    this.renderRoot.querySelector('dialog')?.close();
    this.remove();
    this.dispatchEvent(new Event('close'));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.provided = this.provider.provide(this.player, this.games);
    this.cancels = playSounds(this.provided.room, this.provided.games);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const cancel of this.cancels.splice(0)) cancel();
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
    this.player.play();
  }

  private step(by: number): void {
    this.player.pause();
    this.player.seek(this.player.at + by);
  }

  private faster(): void {
    this.player.speed = SPEEDS[(SPEEDS.indexOf(this.player.speed) + 1) % SPEEDS.length] ?? 1;
    this.requestUpdate();
  }

  private controls(): TemplateResult {
    const { player } = this;
    const round = (label: string, picture: typeof X, press: () => void): TemplateResult =>
      html`<button class="button round" aria-label=${label} @click=${press}>
        ${icon(picture)}
      </button>`;
    return html`
      ${round(t('Step back'), StepBack, () => this.step(-1))}
      <button
        class="button round primary"
        autofocus
        aria-label=${player.playing ? t('Pause') : t.as('to run a replay', 'Play')}
        @click=${() => (player.playing ? player.pause() : player.play())}
      >
        ${icon(player.playing ? Pause : Play)}
      </button>
      ${round(t('Step forward'), StepForward, () => this.step(1))}
      <button
        class="button round"
        aria-label=${t('Speed {speed}×', { speed: player.speed })}
        @click=${this.faster}
      >
        ${player.speed}×
      </button>
      ${round(t('Close the replay'), X, () => this.close())}
    `;
  }

  private verdict(): TemplateResult {
    const { fair, headline: words, caveats } = verdictOf(this.opened);
    const steps = this.opened.replay.tableChanges;
    const changed =
      steps && html`<span class="soft">${t('New table after step {steps}', { steps })}</span>`;
    return html`<p class="verdict ${fair ? 'good' : ''}" dir="auto" ${fit()}>
      <b>${icon(fair ? ShieldCheck : ShieldQuestionMark)} ${words}</b>
      ${caveats.map((caveat) => html`<span>${caveat}</span>`)}
      <span class="soft"
        >${t.rich('Seal {seal}', { seal: html`<bdi dir="ltr">${shortSeal(this.opened.seal)}</bdi>` })}</span
      >
      ${changed}
    </p>`;
  }

  protected override render(): TemplateResult {
    const { player } = this;
    const { room, games } = this.provided;
    const result = player.stage?.result;
    return html`<dialog
      aria-label=${t('Replay of {game}', { game: games.current?.about.title ?? '' })}
      @cancel=${this.close}
      @keydown=${(event: KeyboardEvent) => steer(this, event)}
    >
      <parlour-stage turns>
        <div .style=${games.palette}>
          <parlour-board></parlour-board>
          <div class="bar" dir="ltr">
            <input
              type="range"
              aria-label=${t('Place in the replay')}
              max=${player.length - 1}
              .value=${String(player.at)}
              @input=${({ target }: Event) => player.seek((target as HTMLInputElement).valueAsNumber)}
            />
            ${this.verdict()}
            <div class="said" dir=${directionOf(t.language)}>
              <parlour-narrator class=${result ? 'visually-hidden' : ''}></parlour-narrator>
              ${result ? html`<b role="status">${headline(room, games, result)}</b>` : ''}
            </div>
            ${this.controls()}
          </div>
        </div>
      </parlour-stage>
    </dialog>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      dialog {
        width: 100%;
        max-width: none;
        height: 100%;
        max-height: none;
        padding: 0;
        border: 0;
        background: #0c0410;
        color: var(--text);
      }
      parlour-stage {
        height: 100%;
      }
      .bar {
        position: relative;
        display: flex;
        align-items: center;
        gap: 14px;
        height: 140px;
        padding: 4px 96px 54px;
        background: var(--night);
        font-size: 28px;
      }
      input {
        position: absolute;
        top: -42px;
        left: 96px;
        width: 864px;
        height: 24px;
        margin: 0;
        accent-color: var(--accent);
        /* The browser's own slider, at a size for a sofa. */
        transform: scale(2);
        transform-origin: 0 0;
      }
      .verdict {
        display: grid;
        width: 560px;
        max-height: 104px;
        font-size: 24px;
        line-height: 1.05;
      }
      .good b {
        color: var(--good);
      }
      .said {
        position: relative;
        flex: 1;
        min-width: 0;
      }
    `,
  ];
}
