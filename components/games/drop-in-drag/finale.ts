import { css, html, nothing, type TemplateResult } from 'lit';
import type { Seat, Standing } from '../../../src/engine/index.ts';
import { statsOf } from '../../../src/games/drop-in-drag/car.ts';
import type drag from '../../../src/games/drop-in-drag/rules.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import '../../kit/seat.ts';
import { t } from './messages.ts';
import { desert } from './scenery.ts';
import { vehicle } from './vehicle-art.ts';
import { meritText, placeText, vehicleName } from './words.ts';

const ON_SHOW = 3;

/** The winners' circle: each car as it finished, and what its score is made of. */
export default class DragFinale extends GameBoard<typeof drag> {
  private entry({ seat, score }: Standing, place: number, onShow: boolean): TemplateResult {
    const { cars, tallies, goal } = this.view;
    const player = this.player(seat);
    const own = cars[seat];
    // The wins that count may be those of a vehicle that has since been wrecked.
    const wrecked = goal === 'wins' && score > (own?.wins ?? 0);
    const id = wrecked ? tallies.find((tally) => tally.seat === seat)?.vehicle : own?.vehicle;
    const stats = goal === 'car' && own && statsOf(own);
    const reason = stats
      ? t('{speed} speed + {acceleration} acceleration', {
          speed: stats.speed,
          acceleration: stats.acceleration,
        })
      : wrecked
        ? t('Since wrecked')
        : t('Still running');
    return html`<li style="--place:${Math.min(place, ON_SHOW)}">
      <svg viewBox="0 0 200 90" aria-hidden="true">
        ${id ? vehicle(id, player, wrecked ? [] : own?.fitted) : nothing}
      </svg>
      <div class="step">
        <h3 class="cut">${placeText(place)} <bdi>${player.name}</bdi></h3>
        ${onShow && id ? html`<p class="cut" ${fit()}>${vehicleName(id)}</p>` : nothing}
        <b class="cut" ${fit()}>${meritText(goal, score)}</b>
        ${onShow ? html`<p class="cut" ${fit()}>${reason}</p>` : nothing}
      </div>
    </li>`;
  }

  private headline(winners: Seat[]): string {
    const [name, count] = [this.names(winners), winners.length];
    if (count === 0) return t('Nobody takes the cup');
    if (count > 1)
      return t('{count, plural, one {{names} takes} other {{names} share}} the cup!', {
        names: name,
        count,
      });
    return this.view.goal === 'car'
      ? t('{name} has the best car!', { name })
      : t('{name} has the most wins!', { name });
  }

  protected override render(): TemplateResult {
    const { standings = [], winners = [] } = this.scene.result ?? {};
    const entries = standings.map((standing, nth) => {
      const place = 1 + standings.findIndex(({ score }) => score === standing.score);
      return this.entry(standing, place, nth < ON_SHOW);
    });

    return boardFrame(this, {
      stage: html`<div class="sky">${desert}</div>
        <h2 class="headline cut" ${fit()}>${this.headline(winners)}</h2>
        <ol class="podium">
          ${entries.slice(0, ON_SHOW)}
        </ol>
        <ol class="field wrap">
          ${entries.slice(ON_SHOW)}
        </ol>`,
    });
  }

  static override styles = [
    boardFrameStyles,
    css`
      :host {
        background: #554f66;
      }
      .sky {
        inset: 0 0 auto;
        height: 660px;
        overflow: hidden;
        border-bottom: 10px solid #fff4e0;
        background: linear-gradient(#ff8a47, #ffc16b);
      }
      .desert {
        position: absolute;
        bottom: 0;
        width: 1920px;
      }
      .headline {
        top: 44px;
        color: #25122b;
        font-size: 84px;
        font-style: italic;
      }
      .podium {
        inset: auto 96px 280px;
        display: flex;
        align-items: flex-end;
        justify-content: center;
        gap: 14px;
      }
      .podium li {
        width: 540px;
        text-align: center;
        animation: rise 0.5s calc(0.9s - var(--place) * 0.25s) var(--spring) backwards;
      }
      .podium li:nth-child(2) {
        order: -1;
      }
      .podium svg {
        display: block;
        width: calc(480px - var(--place) * 50px);
        margin: 0 auto -4px;
      }
      .podium .step {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: center;
        height: calc(330px - var(--place) * 32px);
        padding: 0 20px;
        border-radius: 22px 22px 0 0;
        background: #25122b;
        font-size: 36px;
        line-height: 1.15;
      }
      .podium h3 {
        font-size: 48px;
        line-height: 1.2;
      }
      b {
        color: var(--gold);
      }
      .podium b {
        font-size: 68px;
      }
      .field {
        inset: 672px 96px 16px;
        align-content: center;
        gap: 10px 12px;
      }
      .field li {
        display: grid;
        grid-template-columns: 150px minmax(0, 1fr);
        align-items: center;
        gap: 8px;
        width: 420px;
        line-height: 1.1;
      }
      .field h3 {
        font-size: inherit;
        line-height: 1.2;
      }
    `,
  ];
}
