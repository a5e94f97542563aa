import {
  html,
  nothing,
  svg,
  type PropertyValues,
  type SVGTemplateResult,
  type TemplateResult,
} from 'lit';
import { state } from 'lit/decorators.js';
import { Check } from 'lucide';
import { HANDFUL, has, holderOf, SETS, SIDES, split } from '../../../src/games/voice-calm/row.ts';
import type calm from '../../../src/games/voice-calm/rules.ts';
import type { CalmAction } from '../../../src/games/voice-calm/rules.ts';
import type { Fists, Side } from '../../../src/games/voice-calm/types.ts';
import { actionButton } from '../../kit/action-button.ts';
import { fist } from '../../kit/fist.ts';
import { GameHand } from '../../kit/game.ts';
import { handFrame, handFrameStyles, type HandParts } from '../../kit/hand-frame.ts';
import { icon } from '../../kit/icon.ts';
import { colourOf } from '../../kit/player.ts';
import '../../kit/secret.ts';
import { handful, stones } from '../../kit/stone.ts';
import { arrow } from './art.ts';
import { styles } from './hand-styles.ts';
import { t } from './messages.ts';
import { sideName } from './words.ts';

const pointer = (side: Side): TemplateResult =>
  html`<svg class="pointer" viewBox="-28 -22 56 44" aria-hidden="true">${arrow(side)}</svg>`;

/** Marks the fist that was named, as the TV does, for a caller who did not know the spoken word. */
const claimTag = (set: number): SVGTemplateResult =>
  svg`<rect x="-52" y="-30" width="104" height="64" rx="32" fill="#25122b" />
    <text y="18" fill="#fff4e0" font-size="46" font-weight="700" text-anchor="middle">${set}?</text>`;

/** The caller's row and two closed fists, or the holder's open palms. */
export default class CalmHand extends GameHand<typeof calm> {
  /** What has been tapped, and not yet confirmed. */
  @state() private set: number | null = null;
  @state() private side: Side | null = null;
  /** Kept here, so that palms which were covered once stay covered in later turns. */
  @state() private covered = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { suggestedMove: move, view } = this;
    if (changed.has('prompt')) this.side = null;
    // A number that was tapped while waiting stays, until it has been asked for.
    if (view.caller === this.seat && view.phase.name !== 'calling') this.set = null;
    if (!changed.has('suggestedMove')) return;
    if (move?.type === 'call') this.set = move.set;
    if (move?.type === 'hide' || move?.type === 'pick') this.side = move.side;
  }

  protected override render(): TemplateResult {
    return handFrame(this, this.view.caller === this.seat ? this.asCaller() : this.asHolder());
  }

  private asCaller(): HandParts {
    const { phase } = this.view;
    const { set, side } = this;
    const holder = html`<bdi>${this.player(holderOf(this.view)).name}</bdi>`;
    if (phase.name === 'calling') {
      return {
        title: t('Ask for a number'),
        hint: set ? this.otherFist(set) : t('The first to collect all ten wins.'),
        stage: this.row(),
        footer: this.button(
          set ? t('Ask for the {set}', { set }) : t('Tap a number'),
          set ? { type: 'call', set } : null,
        ),
      };
    }
    if (phase.name !== 'picking') {
      const hiding = phase.name === 'hiding';
      return {
        title: hiding ? t('You asked for the {set}', { set: phase.called }) : t('Listen closely'),
        hint: html`${hiding ? t.rich('{holder} is filling two fists.', { holder }) : t.rich('{holder} will say where the {set} is.', { holder, set: phase.called })}
        ${this.record()}`,
        stage: this.fists(null),
      };
    }
    return {
      title: t.rich('“The {set} is on the <em>{side, select, left {left} other {right}}</em>”', {
        set: phase.called,
        side: phase.claim,
      }),
      hint: html`${t.rich('Is {holder} lying?', { holder })} ${this.otherFist(phase.called)}`,
      stage: this.fists(null, () => nothing),
      footer: html`${this.button(t('Say that again'), { type: 'ask' }, 'quiet')}
      ${this.button(side ? t('Open the {side, select, left {left} other {right}} fist', { side }) : t('Tap a fist'), side && { type: 'pick', side })}`,
    };
  }

  private asHolder(): HandParts {
    const { phase } = this.view;
    const { side } = this;
    const caller = html`<bdi>${this.player(this.view.caller).name}</bdi>`;
    if (phase.name === 'calling') {
      return {
        title: t('You hide the stones next'),
        hint: this.set
          ? t('On your turn, you will ask for the {set}.', { set: this.set })
          : t.rich('{caller} is choosing a number. You have the ticked ones.', { caller }),
        stage: this.row(),
      };
    }
    const { called } = phase;
    if (phase.name === 'hiding') {
      const palms = side ? split(called, side) : { left: 0, right: 0 };
      return {
        title: t.rich('Hide the <em>{set}</em>', { set: called }),
        hint: t(
          'Tap a hand for it. The other gets {count, plural, one {# stone} other {# stones}}.',
          { count: HANDFUL - called },
        ),
        stage: this.fists(palms, (side) =>
          t('Put the {set} on the {side, select, left {left} other {right}}', {
            set: called,
            side,
          }),
        ),
        footer: this.button(t('Close your fists'), side && { type: 'hide', side }),
      };
    }
    const stage = html`<parlour-secret
      class="grow"
      label=${t('your palms')}
      ?covered=${this.covered}
      @cover=${(event: CustomEvent<boolean>) => (this.covered = event.detail)}
      >${this.fists(this.hand.fists)}</parlour-secret
    >`;
    if (phase.name === 'picking') {
      return {
        title: t('Keep your voice calm'),
        hint: t.rich('You said {side, select, left {left} other {right}}. {caller} is choosing.', {
          side: phase.claim,
          caller,
        }),
        stage,
      };
    }
    return {
      title: phase.asked > 0 ? t('Say it again!') : t('Say it aloud, and tap it'),
      hint: phase.claim
        ? t('You said {side, select, left {left} other {right}}. You may change your story.', {
            side: phase.claim,
          })
        : t('The truth or a lie: it’s up to you.'),
      stage,
      footer: SIDES.map((side) => {
        // Translators: what the player says aloud, on a button half a phone wide. What is in <b> is large, on a line of its own.
        const claim = t.rich(
          'The {set} is on the <b>{side, select, left {left} other {right}}</b>',
          { set: called, side },
        );
        const label = html`<span dir="auto">${claim}${pointer(side)}</span>`;
        return this.button(label, { type: 'claim', side }, 'primary claim');
      }),
      footerClass: 'abreast',
    };
  }

  /** Something to weigh the claim by, while it is awaited. */
  private record(): string {
    const { held = 0, lied = 0 } = this.view.tells[holderOf(this.view)] ?? {};
    return held > 0
      ? t('Lies so far: {lied, number} in {held, plural, one {# turn} other {# turns}}.', {
          lied,
          held,
        })
      : '';
  }

  private otherFist(set: number): string {
    const other = HANDFUL - set;
    const have = has(this.view.rows[this.seat] ?? [], other);
    return have
      ? t('The other fist has {count, number}, which you have already.', { count: other })
      : t('The other fist has {count, number}, which you need too.', { count: other });
  }

  private button(label: unknown, action: CalmAction | null, look = 'primary big'): TemplateResult {
    return actionButton(this, label, !this.held && action, look);
  }

  private row(): TemplateResult {
    return html`<div class="sets fill" role="group" aria-label=${t('Your row')}>
      ${SETS.map((set) => {
        const have = has(this.view.rows[this.seat] ?? [], set);
        return html`<button
          class=${have ? 'have' : ''}
          aria-label=${have ? t('Number {set}, which you have', { set }) : t('Number {set}', { set })}
          aria-pressed=${this.set === set}
          ?disabled=${have}
          @click=${() => (this.set = set)}
        >
          <b>${set}${have ? icon(Check) : nothing}</b>
          <span class="picture">
            <svg viewBox="-86 -58 172 116" aria-hidden="true">${stones(handful(set, 0, 0))}</svg>
          </span>
        </button>`;
      })}
    </div>`;
  }

  /** Both hands: open if `palms` is given, and buttons if `label` is. With `nothing`, their sides name them. */
  private fists(
    palms: Fists | null,
    label?: (side: Side) => string | typeof nothing,
  ): TemplateResult {
    const { phase } = this.view;
    const colour = colourOf(this.player(holderOf(this.view)));
    const drawn = (side: Side): TemplateResult =>
      html`<span class="picture">
          <svg viewBox=${palms ? '-120 -155 240 290' : '-105 -110 210 245'} aria-hidden="true">
            <g transform="translate(${palms ? (side === 'left' ? -14 : 14) : 0})">
              ${fist({ colour, open: !!palms, mirrored: side === 'left', reach: 600 })}
              ${stones(handful(palms?.[side] ?? 0, 0, 4, 0.85))}
            </g>
            ${!palms && phase.name === 'picking' && phase.claim === side ? claimTag(phase.called) : nothing}
          </svg>
        </span>
        <b dir="auto"
          >${palms?.[side] ? t('{side}: {count, number}', { side: sideName(side), count: palms[side] }) : sideName(side)}</b
        >`;
    return html`<div class="fists abreast fill" dir="ltr">
      ${SIDES.map((side) =>
        label
          ? html`<button
              aria-label=${label(side)}
              aria-pressed=${this.side === side}
              @click=${() => (this.side = side)}
            >
              ${drawn(side)}
            </button>`
          : html`<div>${drawn(side)}</div>`,
      )}
    </div>`;
  }

  static override styles = [handFrameStyles, styles];
}
