import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { X } from 'lucide';
import type { Action } from '../../../src/engine/action.ts';
import { onNewLanguage } from '../../../src/language/catalogue.ts';
import type { Cancel } from '../../../src/platform/clock.ts';
import { actionButton } from '../../kit/action-button.ts';
import type { GameHand } from '../../kit/game.ts';
import { icon } from '../../kit/icon.ts';
import type { Advice, Learner, Tip } from '../../kit/lesson.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { findIn, Ring } from '../../kit/deep.ts';
import { t } from '../messages.ts';
import { lessonOf } from './lessons.ts';
import { plainAdvice } from './plain-advice.ts';
import { tutorOf } from './tutor.ts';

/** After any of these, a part of the hand may have redrawn itself without the hand knowing. */
const STIRS = ['click', 'input', 'keyup', 'pointerup', 'focusin', 'focusout'];

/**
 * A tip or a suggested move, in a speech bubble that points at its control. It takes room of its
 * own, in the hand's `coach` slot or else under the hand, and so covers nothing.
 *
 * @element parlour-coach
 */
@customElement('parlour-coach')
export class ParlourCoach extends RoomScreen {
  @property({ attribute: false }) hand!: GameHand;
  @state() private tip?: Tip;
  private readonly ring = new Ring();
  private advised?: Advice;
  private frame = 0;

  private readonly lookSoon = (): void => {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.look());
  };

  protected override follow(): Cancel[] {
    const { hand, lookSoon } = this;
    const watcher = { hostUpdated: lookSoon };
    hand.addController(watcher);
    for (const type of STIRS) hand.addEventListener(type, lookSoon, true);
    const letGo = (): void => {
      hand.removeController(watcher);
      for (const type of STIRS) hand.removeEventListener(type, lookSoon, true);
      cancelAnimationFrame(this.frame);
      this.ring.put(undefined);
      this.makeRoom(false);
    };
    return [
      ...super.follow(),
      tutorOf(this.room).changes.add(this.redraw),
      onNewLanguage(() => (this.tip = this.advised = undefined)),
      letGo,
    ];
  }

  private get learner(): Learner {
    const { seat, view, hand, myMove } = this.hand;
    return { seat, table: view, hand, awaited: myMove, name: this.room.nameOf };
  }

  private get advice(): Advice | undefined {
    const { suggestion } = tutorOf(this.room);
    const lesson = suggestion && lessonOf(this);
    if (!suggestion || !lesson) return undefined;
    if (!suggestion.action)
      return { move: t('There is nothing that you need to do just now.'), byHand: true };
    // Words for a move are made from the view that it was suggested for, and never a later one.
    if (suggestion.view !== this.hand.view) return this.advised;
    const names = this.hand.scene.seats.map((seat) => [seat, this.room.nameOf(seat)]);
    return (this.advised =
      lesson.advise?.(suggestion.action, this.learner) ??
      plainAdvice(suggestion.action, Object.fromEntries(names)));
  }

  private dueTip(): Tip | undefined {
    const { hand, learner } = this;
    const tutor = tutorOf(this.room);
    const lesson = tutor.coached ? lessonOf(this) : undefined;
    const turn = String(lesson?.turn?.(learner) ?? hand.prompt);
    const fits = ({ at, when = at }: Tip): boolean => !!findIn(hand, at) && !!findIn(hand, when);
    // One that has had its turns is not replaced by the next, which was written for another moment.
    const tip = lesson?.coach?.(learner).find((one): one is Tip => !!one && fits(one));
    if (!tip || !tutor.isDue(tip, turn)) return undefined;
    tutor.noteShown(tip, turn);
    return tip;
  }

  /** Runs once the hand has drawn itself, since a tip depends on what is there. */
  private look(): void {
    if (!this.room.hasView) return;
    const { hand, advice } = this;
    if (!hand.busy) {
      const tip = advice ? undefined : this.dueTip();
      if (tip?.say !== this.tip?.say || tip?.at !== this.tip?.at) this.tip = tip;
    }
    const said = advice ?? this.tip;
    const control = said?.at && !hand.busy ? findIn(hand, said.at) : undefined;
    this.toggleAttribute('hushed', hand.busy);
    this.makeRoom(!!said);
    this.ring.put(control?.matches(':focus-visible') ? undefined : control);
    this.pointAt(control);
  }

  private makeRoom(wanted: boolean): void {
    const { hand } = this;
    this.toggleAttribute('speaking', wanted);
    hand.toggleAttribute('coached', wanted && this.parentNode === hand);
    const taken = wanted && !hand.hasAttribute('wide') ? this.offsetHeight : 0;
    hand.style.setProperty('--coach-height', `${taken}px`);
  }

  private pointAt(control: Element | undefined): void {
    const own = this.getBoundingClientRect();
    const { left = 0, width = 0, top = 0 } = control?.getBoundingClientRect() ?? {};
    const across = (left + width / 2 - own.left) / own.width;
    const way = across < 0 ? 'left' : across > 1 ? 'right' : top >= own.top ? 'down' : 'up';
    this.setAttribute('points', control ? way : 'nowhere');
    this.style.setProperty('--across', `${Math.min(0.92, Math.max(0.08, across)) * 100}%`);
  }

  protected override updated(): void {
    this.lookSoon();
  }

  private take(action: Action): Promise<boolean> {
    return this.hand.act(action as never);
  }

  protected override render(): TemplateResult {
    const { advice, tip } = this;
    const tutor = tutorOf(this.room);
    const action = !advice?.byHand && advice && tutor.suggestion?.action;
    // The live region is there from the start, or a screen reader would miss its first words.
    return html`<div class=${(advice ?? tip) ? 'bubble' : 'visually-hidden'}>
      <p role="status">${advice ? html`<b>${advice.move}</b> ${advice.why}` : tip?.say}</p>
      ${action ? actionButton(this.hand, t('Do it'), () => this.take(action), 'take') : ''}
      <button
        class="close"
        ?hidden=${!advice && !tip}
        aria-label=${advice ? t('No thanks') : t('No more tips')}
        @click=${() => (advice ? tutor.dropSuggestion() : tutor.coach(false))}
      >
        ${icon(X)}
      </button>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        position: relative;
        display: block;
        flex: none;
        grid-area: coach;
      }
      :host([hushed]) {
        visibility: hidden;
      }
      :host(:not([speaking])) {
        position: absolute;
        grid-area: auto;
      }
      .bubble {
        position: relative;
        display: flex;
        align-items: center;
        /* Three lines, so that the controls stay put as the words change. */
        min-height: calc(3.45em + 10px);
        padding-block: 5px;
        padding-inline: 10px 0;
        border-radius: 12px;
        background: var(--paper);
        color: var(--ink);
        font-size: 0.92em;
        font-weight: 480;
        line-height: 1.15;
        text-align: start;
      }
      p {
        flex: 1;
        overflow-wrap: anywhere;
      }
      .bubble::before {
        position: absolute;
        left: calc(var(--across) - 7px);
        width: 14px;
        height: 14px;
        background: inherit;
        transform: rotate(45deg);
      }
      :host([points='up']) .bubble::before {
        content: '';
        top: -6px;
      }
      :host([points='down']) .bubble::before {
        content: '';
        bottom: -6px;
      }
      :host([points='left']) .bubble::before {
        content: '';
        left: -6px;
      }
      :host([points='right']) .bubble::before {
        content: '';
        left: calc(100% - 8px);
      }
      .take {
        flex: none;
        margin-inline-start: 6px;
        padding-inline: 0.6em;
      }
      .close {
        flex: none;
        width: 44px;
        height: 44px;
        margin-inline-start: -6px;
      }
      .take + .close {
        margin-inline-start: 0;
      }
      :focus-visible {
        outline-color: var(--ink);
        outline-offset: 0;
      }
    `,
  ];
}
