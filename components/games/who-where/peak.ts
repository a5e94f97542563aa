import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { guessersOf } from '../../../src/games/who-where/roles.ts';
import type whoWhere from '../../../src/games/who-where/rules.ts';
import { isRight } from '../../../src/games/who-where/scoring.ts';
import type { Reveal, ShownGuess, Slot } from '../../../src/games/who-where/types.ts';
import { fit } from '../../kit/fit.ts';
import { sizeToFit } from '../../kit/lettering.ts';
import { GamePeak, peakFrame, peakFrameStyles } from '../../kit/peak.ts';
import '../../kit/seat.ts';
import { emblemPicture, theatre, theatreStyles } from './art.ts';
import { t } from './messages.ts';

const scenery = theatre(1920, 1080, 600);
const IN_A_ROW = 5;
const MOST_NAMED = 2;

/** The guesses are held up before a closed curtain, and then it parts on the word. */
export default class WhoWherePeak extends GamePeak<typeof whoWhere> {
  protected override render(): TemplateResult {
    const { event, view } = this;
    if (!event || !('slot' in event) || !('reveals' in view.phase)) return html``;
    const { slot } = event;
    const reveal = view.phase.reveals[slot];
    const teller = this.player(view.teller).name;
    const [question, leadIn] =
      slot === 'who'
        ? [t('Which Who did {teller} hide?', { teller }), t('And the Who was…')]
        : [t('Which Where did {teller} hide?', { teller }), t('And the Where was…')];
    const asking = html`<h2 class="cut" ${fit()}>${reveal.word === null ? question : leadIn}</h2>`;
    return peakFrame(this, {
      scenery,
      stage: keyed(slot, [this.booth(slot, reveal), this.placards(slot, reveal)]),
      buildUp: asking,
      payoff: html`<h2 class="cut lands" ${fit()}>${this.verdict(reveal)}</h2>`,
    });
  }

  private verdict({ guesses }: Reveal): string {
    const right = guesses.filter(isRight).map(({ seat }) => seat);
    if (right.length > MOST_NAMED)
      return t('{count, number} of you got it!', { count: right.length });
    if (right.length > 0)
      return t('{count, plural, one {{names} got it!} other {{names} got it!}}', {
        count: right.length,
        names: this.names(right),
      });
    return guesses.some(({ mark }) => mark === 'near') ? t('Ooh, so close…') : t('Nobody got it!');
  }

  private booth(slot: Slot, { word }: Reveal): TemplateResult {
    return html`<div class="booth tinted ${slot} ${word === null ? '' : 'open'}">
      ${word === null ? nothing : html`<p class="word payoff fill centre" dir="auto" translate="no" style="font-size: ${sizeToFit(word, 1060, 300, 220)}px">${word}</p>`}
      <i class="curtain"></i><i class="curtain second"></i>
      <span class="seal ${word === null ? '' : 'build-up'}">${emblemPicture(slot)}</span>
    </div>`;
  }

  private placards(slot: Slot, { guesses }: Reveal): TemplateResult {
    const count = guessersOf(this.view, slot).length;
    const rows = count > IN_A_ROW ? 2 : 1;
    const width = Math.min(560, 1728 / Math.ceil(count / rows) - 24);
    const height = rows > 1 ? 158 : 280;
    const placard = (guess: ShownGuess): TemplateResult => {
      const { seat, text, mark } = guess;
      const size = Math.max(24, sizeToFit(text || t('no idea'), width - 40, height - 80, 96));
      const ruling = isRight(guess)
        ? t('Right!')
        : mark === 'near'
          ? t.as('a guess that is nearly right', 'Close')
          : '';
      return html`<li class="pops" style="width: ${width}px; height: ${height}px">
        <bdi translate="no" style="font-size: ${size}px"
          >${text || html`<i>${t('no idea')}</i>`}</bdi
        >
        <parlour-seat .player=${this.player(seat)}></parlour-seat>
        ${ruling && html`<span class="ruling payoff fill ${mark}"><b class="pill">${ruling}</b></span>`}
      </li>`;
    };
    return html`<ul class="placards wrap">
      ${guesses.map(placard)}
    </ul>`;
  }

  static override styles = [
    peakFrameStyles,
    theatreStyles,
    css`
      :host {
        background: #8a1233;
      }
      .act {
        justify-content: flex-start;
        padding: 26px 150px 0;
      }
      h2 {
        font-size: 92px;
        line-height: 1.25;
      }
      .booth {
        inset: 205px 380px 505px;
        overflow: hidden;
        border: 12px solid #ffc857;
        border-radius: 40px 40px 12px 12px;
      }
      .word {
        padding: 0 30px;
        font-weight: 700;
        line-height: 1;
        text-align: center;
        overflow-wrap: anywhere;
      }
      .curtain {
        position: absolute;
        inset: 0 50% 0 0;
        background: repeating-linear-gradient(90deg, #6d0e29, #c22650 40px, #6d0e29 80px);
        --aside: -97%;
      }
      .second {
        inset: 0 0 0 50%;
        --aside: 97%;
      }
      .open .curtain {
        transform: translateX(var(--aside));
        animation: part 600ms var(--build-up) var(--ease) backwards;
      }
      .seal {
        position: absolute;
        inset: 0;
        width: 280px;
        height: 280px;
        margin: auto;
        padding: 44px;
        border-radius: 50%;
        background: var(--tint);
      }
      .open .seal svg {
        animation: pulse 200ms 8;
      }
      .placards {
        inset: 600px 96px 140px;
        align-content: center;
        --gap: 24px;
      }
      li {
        position: relative;
        display: grid;
        grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
        place-items: center;
        padding: 8px 16px 12px;
        border-radius: 24px;
        background: var(--paper);
        color: var(--ink);
        font-size: 36px;
        text-align: center;
        --token-size: 50px;
      }
      li bdi {
        font-weight: 650;
        line-height: 1;
        overflow-wrap: anywhere;
      }
      li i {
        font-weight: 400;
      }
      .ruling {
        border-radius: inherit;
        box-shadow: 0 0 0 12px var(--pill);
        --pill: var(--good);
      }
      .near {
        --pill: var(--gold);
      }
      .ruling b {
        position: absolute;
        top: -34px;
        right: 0;
      }
      @keyframes part {
        from {
          transform: none;
        }
      }
    `,
  ];
}
