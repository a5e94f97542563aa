import { css, html, type TemplateResult } from 'lit';
import type { Seat } from '../../../src/engine/index.ts';
import type popStar from '../../../src/games/pop-star/rules.ts';
import { personaOf } from '../../../src/games/pop-star/stars.ts';
import { arrangement } from '../../kit/arrangement.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import '../../kit/score-list.ts';
import { base } from '../../kit/styles.ts';
import { car, mansion, palm, policeCar, sun } from './art.ts';
import { t } from './messages.ts';

const RICH_LIST = 6;
const MOST_NAMED = 3;

/** The morning after: a front page with the scandal, the winner and the rich list. */
export default class Tabloid extends GameBoard<typeof popStar> {
  private story(seat: Seat, held: number, broke: boolean): { headline: string; caption: string } {
    const persona = personaOf(this.view.stars[seat]?.persona ?? 0);
    const star = t.of(persona.name);
    const singer = { hit: t.of(persona.hit), name: this.player(seat).name };
    if (held === 0) {
      return {
        // Translators: a tabloid's headlines. {star} is a stage name, of any gender.
        headline: broke
          ? t('{star} bleeds rivals dry!', { star })
          : t('{star} gets away with it!', { star }),
        caption: t('The “{hit}” singer, real name {name}, thanks nobody.', singer),
      };
    }
    const excuse = t(
      'The “{hit}” singer, real name {name}, says the lamp post came out of nowhere.',
      singer,
    );
    const others = t('Also held: {count, plural, one {# other star} other {# other stars}}.', {
      count: held - 1,
    });
    return {
      headline: t('{star} in DUI shock!', { star }),
      caption: held > 1 ? `${excuse} ${others}` : excuse,
    };
  }

  private verdict(winners: Seat[]): string {
    const [names, count] = [this.names(winners), winners.length];
    if (count === 0) return t('Nobody wins');
    return count > MOST_NAMED
      ? t('{count, plural, one {# star wins} other {# stars share the win}}', { count })
      : t('{count, plural, one {{names} wins} other {{names} share the win}}', { count, names });
  }

  private eggStory(): TemplateResult {
    const { street, stars } = this.view;
    const eggsOn = (seat: Seat): number => stars[seat]?.eggs ?? 0;
    const [victim = ''] = [...street].sort((a, b) => eggsOn(b) - eggsOn(a));
    const eggs = eggsOn(victim);
    // Translators: a tabloid's pun, over the story of the house that took the most eggs.
    const headline = eggs ? t('Yolk’s on you') : t('Egg sales slump');
    const story = eggs
      ? t('{name} wakes to {eggs, plural, one {# egg} other {# eggs}}', {
          name: this.player(victim).name,
          eggs,
        })
      : t('Not one house hit. Hens baffled');
    return html`<div class="eggs row">
      <svg viewBox="0 0 120 100" aria-hidden="true">${mansion(this.player(victim), eggs)}</svg>
      <p><b>${headline}</b> ${story}</p>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { racers, phase, race } = this.view;
    const { winners = [], standings = [] } = this.scene.result ?? {};
    const drivers = racers.filter(({ out }) => out === 'dui').map(({ seat }) => seat);
    const [driver] = drivers;
    const star = driver ?? standings[0]?.seat ?? '';

    const broke = phase.name === 'over' && phase.why === 'broke';
    const { headline, caption } = this.story(star, drivers.length, broke);
    const dateline =
      phase.name === 'over'
        ? t('Exclusive: all the shame from race {race}', {
            race: broke ? Math.max(1, race - 1) : race,
          })
        : t('Game ended early: race {race} called off', { race });
    // Translators: the name of an invented tabloid.
    const masthead = t('The Daily Skid');
    const richList = standings
      .slice(0, RICH_LIST)
      .map(({ seat, score }) => ({ who: this.player(seat), score: t.money(score) }));
    return html`<div class="press">
      <article>
        <header class="between">
          <strong class="cut" ${fit()}>${masthead}</strong>
          <span>${dateline}</span>
        </header>
        <h2 class="cut" ${fit()}>${headline}</h2>
        <figure>
          <svg viewBox="0 0 560 220" aria-hidden="true">
            <rect width="560" height="220" fill="#43156b" />
            <g transform="translate(300 150) scale(1.2)">${sun}</g>
            <g transform="translate(510 152)">${palm}</g>
            <rect y="150" width="560" height="70" fill="#170a33" />
            <g transform="translate(10 110)">${driver ? policeCar : ''}</g>
            <g transform="translate(${driver ? 235 : 130} 95) scale(1.4)">
              ${car(this.player(star))}
            </g>
          </svg>
          <figcaption ${fit()}>${caption}</figcaption>
        </figure>
        <section class="column">
          <h3>${this.verdict(winners)}</h3>
          <parlour-score-list label=${t('The rich list')} .rows=${richList}></parlour-score-list>
          ${this.eggStory()}
        </section>
      </article>
    </div>`;
  }

  static override styles = [
    base,
    arrangement,
    css`
      :host {
        display: grid;
        place-items: center;
        background: radial-gradient(#a12d86, #170a33 85%);
      }
      article {
        display: grid;
        grid-template: auto auto minmax(0, 1fr) / 1060px minmax(0, 1fr);
        gap: 12px 32px;
        width: 1700px;
        height: 850px;
        padding: 24px 36px;
        background: #f7f0e1;
        box-shadow: 0 20px 60px #000;
        color: #1a1420;
        transform: rotate(-1deg);
      }
      /* It stops spinning while it is small: a TV is slow to draw a large picture at an angle. */
      .press {
        animation: press 900ms;
      }
      header,
      h2 {
        grid-column: 1 / -1;
      }
      header {
        padding: 0 28px;
        background: #c8102e;
        color: #fff;
      }
      header strong {
        flex: none;
        max-width: 55%;
        padding-right: 12px;
        font-size: 76px;
        font-style: italic;
      }
      h2 {
        font-size: 76px;
        font-weight: 700;
        text-align: center;
        text-transform: uppercase;
      }
      figure svg {
        display: block;
        margin-bottom: 14px;
      }
      figcaption {
        max-height: 135px;
        font-size: 38px;
        line-height: 1.15;
      }
      h3 {
        padding: 10px 16px;
        background: #ffd23f;
        font-size: 36px;
        overflow-wrap: anywhere;
      }
      parlour-score-list {
        flex: 1;
        overflow: hidden;
        --token-size: 44px;
        --row-height: 52px;
        --row-gap: 0;
      }
      ::part(row) {
        border-bottom: 2px solid #1a142033;
        padding: 0;
        border-radius: 0;
        background: none;
      }
      .eggs {
        gap: 16px;
        font-size: 26px;
      }
      .eggs svg {
        flex: 0 0 130px;
      }
      .eggs b {
        display: block;
        font-size: 32px;
        text-transform: uppercase;
      }
      @keyframes press {
        from {
          transform: rotate(-720deg) scale(0);
          animation-timing-function: linear;
        }
        65% {
          transform: rotate(0) scale(0.5);
          animation-timing-function: var(--ease);
        }
      }
    `,
  ];
}
