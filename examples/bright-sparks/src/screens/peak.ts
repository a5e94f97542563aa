import { css, html, nothing, type TemplateResult } from 'lit';
import { highest } from 'parlour-kit';
import { fit } from 'parlour-kit/kit';
import { GamePeak, peakFrame, peakFrameStyles } from 'parlour-kit/kit/peak';
import { t } from '../messages.ts';
import type sparks from '../rules.ts';
import type { Surge } from '../types.ts';
import { bulb, festoon } from './art.ts';

const CONTENDERS = 5;

/** The leaders' bets are shown under their dark bulbs. Then the switch is thrown. */
export default class SparksPeak extends GamePeak<typeof sparks> {
  protected override render(): TemplateResult | typeof nothing {
    const { event } = this;
    if (event?.type !== 'surged') return nothing;
    const best = highest(event.surges, ({ after }) => after).filter(({ after }) => after > 0);
    const byBefore = (a: Surge, b: Surge): number => b.before - a.before;
    // Those who led are there beside those who win, so that the line-up gives nothing away.
    const leaders = [...event.surges].sort(byBefore);
    const shown = [...new Set([...best.slice(0, 3), ...leaders])].slice(0, CONTENDERS);
    const contenders = leaders.filter((surge) => shown.includes(surge));
    const [winner] = best;
    const headline =
      best.length > 1
        ? t('{count, plural, one {# winner} other {# winners}}!', { count: best.length })
        : winner
          ? t('{name} lights up the room!', { name: this.player(winner.seat).name })
          : t('A power cut!');
    return peakFrame(this, {
      scenery: festoon(24, 24, 1920),
      buildUp: html`<h2 class="looms" ${fit()}>${t('Throwing the big switch…')}</h2>
        <div class="bulbs">
          ${contenders.map((one) => this.contender(one, false, one.before, t('bets {watts, number}', { watts: one.staked })))}
        </div>`,
      payoff: html`<h2 class="lands" ${fit()}>${headline}</h2>
        <div class="bulbs">
          ${contenders.map((one) => {
            const change = one.after - one.before;
            const note =
              change === 0
                ? t('no change')
                : change > 0
                  ? t('up {watts, number}', { watts: change })
                  : t('down {watts, number}', { watts: -change });
            return this.contender(one, best.includes(one), one.after, note);
          })}
        </div>`,
    });
  }

  private contender({ seat }: Surge, lit: boolean, score: number, note: string): TemplateResult {
    const player = this.player(seat);
    return html`<div class="contender ${lit ? 'lit' : ''}">
      <svg viewBox="-90 -90 180 180" aria-hidden="true">${bulb(lit, player)}</svg>
      <bdi class="cut">${player.name}</bdi> <b>${score}</b> <span class="soft">${note}</span>
    </div>`;
  }

  static override styles = [
    peakFrameStyles,
    css`
      .act {
        padding-bottom: 90px;
      }
      h2 {
        max-width: 1728px;
        color: var(--accent);
        font-size: 104px;
        white-space: nowrap;
      }
      .bulbs {
        display: flex;
        gap: 20px;
      }
      .contender {
        display: grid;
        grid-template-columns: 326px;
      }
      .contender b {
        font-size: 88px;
        line-height: 1.1;
      }
      .lit b {
        color: var(--accent);
      }
      .build-up svg {
        animation: pulse 0.7s ease-in-out infinite;
      }
    `,
  ];
}
