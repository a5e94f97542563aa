import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Action } from '../../../src/engine/action.ts';
import type { Cancel } from '../../../src/platform/clock.ts';
import type { Client } from '../../../src/room/client/client.ts';
import type { HandStage } from '../../../src/room/protocol/views.ts';
import type { KeepsakeId } from '../../../src/engine/table.ts';
import type { GameHand } from '../../kit/game.ts';
import { base } from '../../kit/styles.ts';
import { t } from '../messages.ts';
import './pause.ts';
import { loadedPart, Mount, sceneOf, speakAsHand } from './scene.ts';
import { RoomScreen } from '../context/room-screen.ts';
import type { ParlourCoach } from '../learn/coach.ts';
import { tutorOf } from '../learn/tutor.ts';
import { opens } from '../menu/menu-page.ts';

const BUZZ_MS = 80;

const loadCoach = (): Promise<typeof import('../learn/coach.ts')> => import('../learn/coach.ts');

/**
 * The game's own hand, with its actions sent and their refusals put into words.
 *
 * @element parlour-playing
 */
@customElement('parlour-playing')
export class ParlourPlaying extends RoomScreen {
  @property({ attribute: false }) client!: Client;
  @property({ type: Number }) width = 0;
  @property({ type: Number }) height = 0;
  @property({ type: Boolean }) wide = false;
  /** This phone has no TV to look at, so its hand is given the board view. */
  @property({ type: Boolean }) withBoard = false;
  private readonly mount = new Mount<GameHand>();
  private readonly coaches = new Mount<ParlourCoach>();
  private coach?: ParlourCoach;
  private wasAwaited = false;
  private board: unknown;
  private stopShowingBoard?: Cancel;

  private readonly act = async (action: Action): Promise<boolean> => {
    const doubled = this.client.busy;
    tutorOf(this.room).dropSuggestion();
    const refusal = await this.client.act(action);
    if (doubled && refusal === 'too-late') return false;
    if (refusal) this.explain(refusal);
    else this.toasts.clear();
    return !refusal;
  };

  private readonly stream = (piece: Action): void => this.client.stream(piece);

  private readonly askFor = ({ shelf, key }: KeepsakeId): void =>
    void this.ask({ type: 'ask-for', shelf, key });

  protected override follow(): Cancel[] {
    const { changes } = tutorOf(this.room);
    return [...super.follow(), changes.add(this.redraw), () => this.showBoard(false)];
  }

  private showBoard(shown: boolean): void {
    if (shown) return void (this.stopShowingBoard ??= this.client.showBoard());
    this.stopShowingBoard?.();
    this.stopShowingBoard = undefined;
  }

  protected override willUpdate(): void {
    tutorOf(this.room).review(this.client);
    this.showBoard(this.withBoard);
    // Like its other views, a hand keeps this one until the beats are over.
    if (!this.client.held) this.board = this.withBoard ? this.client.stage?.board : undefined;
  }

  /** Only a player who is being taught has a coach, which stays for the rest of the match. */
  private async seatCoach(): Promise<void> {
    const hand = this.renderRoot.querySelector<GameHand>('.box > [data-drafts]');
    const { coached, suggestion } = tutorOf(this.room);
    const Made =
      (coached || suggestion || this.coach) && this.loader.loaded(loadCoach)?.ParlourCoach;
    const coach = hand && Made && this.coaches.of(Made, hand.dataset.drafts);
    if (coach !== this.coach) this.coach?.remove();
    if (!coach) return;
    this.coach = Object.assign(coach, { hand, slot: 'coach' });
    await hand.updateComplete;
    const home = hand.shadowRoot?.querySelector('slot[name=coach]') ? hand : hand.parentNode;
    if (coach === this.coach && coach.parentNode !== home) home?.append(coach);
  }

  private get awaited(): boolean {
    // The stage has only those who are waited on in public: the whole sofa can hear a buzz.
    const { stage, seat, held } = this.client;
    return !held && !!seat && !!stage?.waitingOn.includes(seat);
  }

  protected override updated(): void {
    const { awaited } = this;
    // Chromium logs an error for a buzz before the first tap, and Safari cannot buzz at all.
    const allowed = navigator.userActivation?.hasBeenActive && 'vibrate' in navigator;
    if (awaited && !this.wasAwaited && allowed) navigator.vibrate(BUZZ_MS);
    this.wasAwaited = awaited;
    void this.seatCoach();
  }

  private gameHand(stage: HandStage): GameHand | undefined {
    const { client, act } = this;
    const Made = loadedPart(this.games, this.loader, 'hand', this.games.ui?.hand);
    const element = this.mount.of(Made, `${stage.match} ${client.seat}`);
    element?.toggleAttribute('wide', this.wide);
    speakAsHand(element, this.games.ui);
    const { seat, busy, held } = client;
    const scene = sceneOf(this.room, { ...stage, board: this.board });
    if (element) element.dataset.drafts ??= `${scene.id}/${seat}`;
    const { hand, prompt } = stage;
    return (
      element &&
      Object.assign(element, {
        scene,
        seat,
        hand,
        prompt,
        busy,
        held,
        act,
        stream: this.stream,
        streaming: client.streaming,
        suggestedMove: tutorOf(this.room).suggestion?.action ?? null,
        belongings: client.belongings,
        askFor: this.askFor,
      })
    );
  }

  private get aside(): string {
    const { holdups = [], standIns = [] } = this.view.match ?? {};
    if (standIns.includes(this.client.seat ?? '')) return t('A bot is playing for you.');
    if (holdups.length === 0 || this.room.inCharge) return '';
    return t(
      '{count, plural, one {Waiting for {names} to come back.} other {Waiting for {names} to come back.}}',
      { count: holdups.length, names: holdups.map(this.room.nameOf) },
    );
  }

  protected override render(): TemplateResult {
    const { hand } = this.client;
    const element = hand?.match === this.view.match?.number && hand && this.gameHand(hand);
    return html`
      <div
        class="box"
        .style=${`--hand-width: ${this.width}px; --hand-height: ${this.height}px`}
        @leave=${opens('sit-out')}
      >
        ${element || html`<p class="waiting">${t('Dealing you in…')}</p>`}
      </div>
      <p role="status" class=${this.aside ? 'aside' : ''}>${this.aside}</p>
      <p role="status" class="visually-hidden">${this.awaited ? t('It is your go.') : ''}</p>
      <parlour-pause></parlour-pause>
    `;
  }

  static override styles = [
    base,
    css`
      :host,
      .box {
        position: absolute;
        inset: 0;
      }
      .box {
        /* Whatever moves for ever keeps a waiting phone drawing frames. */
        --bobs: 0;
        display: grid;
        grid-template: 'hand' minmax(0, 1fr) 'coach' auto / min(100%, var(--hand-width));
        justify-content: center;
        overflow: hidden auto;
      }
      .box > parlour-coach[speaking] {
        margin: 0 12px 8px;
      }
      .waiting {
        margin: auto;
        color: var(--text-soft);
      }
      .aside {
        position: absolute;
        inset: 0 0 auto;
        padding: 0.3em;
        background: var(--paper);
        color: var(--ink);
        font-weight: 550;
        text-align: center;
      }
    `,
  ];
}
