import { html, svg, type TemplateResult } from 'lit';
import type { Seat } from '../../../src/engine/index.ts';
import type popStar from '../../../src/games/pop-star/rules.ts';
import { personaOf } from '../../../src/games/pop-star/stars.ts';
import { lengthsOf } from '../../../src/games/pop-star/track.ts';
import '../../kit/coin.ts';
import { fit } from '../../kit/fit.ts';
import { GamePeak, peakFrame, peakFrameStyles, type PeakParts } from '../../kit/peak.ts';
import { token } from '../../kit/player.ts';
import { car, palm, sun } from './art.ts';
import { t } from './messages.ts';
import { peakStyles } from './peak-styles.ts';

const MOST_NAMED = 2;
const MOST_PICTURED = 3;

const horizon = svg`<g transform="translate(960 420) scale(3.6)" opacity=".45">${sun}</g>
  <g transform="translate(120 424) scale(2.8)">${palm}</g>
  <g transform="translate(1800 424) scale(-2.8 2.8)">${palm}</g>`;

/** The finish line's camera: a strip of film for a tie, a print for the winner, a mugshot for a DUI. */
export default class PopStarPeak extends GamePeak<typeof popStar> {
  protected override render(): TemplateResult {
    return peakFrame(this, { scenery: horizon, ...this.parts() });
  }

  private parts(): PeakParts {
    const { event } = this;
    switch (event?.type) {
      case 'photo-finish':
        return {
          buildUp: html`<h2 class="pops" ${fit()}>${t('Photo finish!')}</h2>
            ${this.film(event.seats)}
            <p>${t('Dead level. Flip again: heads stays in.')}</p>`,
        };
      case 'flipped':
        return this.decider(event.heads, event.tails);
      case 'won':
        return this.finish(event.seat, event.pot);
      case 'dui':
        return { payoff: this.mugshots(event.seats) };
      default:
        return {};
    }
  }

  private verdict(heads: Seat[], tails: Seat[]): string {
    const [names, count] = [this.names(heads), heads.length];
    if (count === 0 || tails.length === 0) return t('Still level!');
    if (count === 1) return t('{name}, by a nose!', { name: names });
    return count > MOST_NAMED
      ? t('{count, plural, one {# star goes} other {# stars go}} again!', { count })
      : t('{count, plural, one {{names} goes} other {{names} go}} again!', { count, names });
  }

  /** A frame for each car. Once the coins are down, those with `heads` have their noses in front. */
  private film(seats: Seat[], heads?: Seat[]): TemplateResult {
    const frame = (seat: Seat): TemplateResult => {
      const ahead = heads?.includes(seat);
      return html`<li class=${ahead ? 'ahead' : heads?.length ? 'behind' : ''}>
        <svg viewBox="0 0 220 80" aria-hidden="true">${car(this.player(seat))}</svg>
        <p class="between">
          <bdi class="cut">${this.player(seat).name}</bdi>
          ${heads ? html`<parlour-coin side=${ahead ? 'heads' : 'tails'}></parlour-coin>` : html`<b class="toss" aria-hidden="true">?</b>`}
        </p>
      </li>`;
    };
    const size = seats.length <= 3 ? 52 : seats.length <= 4 ? 40 : seats.length <= 10 ? 32 : 24;
    return html`<ul class="film wrap" style="font-size: ${size}px">
      ${this.view.racers.filter(({ seat }) => seats.includes(seat)).map(({ seat }) => frame(seat))}
    </ul>`;
  }

  private decider(heads: Seat[], tails: Seat[]): PeakParts {
    const seats = [...heads, ...tails];
    return {
      // Translators: as a photograph is developed.
      buildUp: html`<h2 ${fit()}>${t('Developing…')}</h2>
        ${this.film(seats)}
        <p>${t('Heads stays in.')}</p>`,
      payoff: html`<h2 class="cut" ${fit()}>${this.verdict(heads, tails)}</h2>
        ${this.film(seats, heads)}
        <p>
          ${heads.length === 1 ? t('The camera never lies.') : t('Flip again: heads stays in.')}
        </p>
        <i class="flash"></i>`,
    };
  }

  private finish(winner: Seat, pot: number): PeakParts {
    const { racers, stars } = this.view;
    const chasers = racers
      .filter(({ seat, out }) => seat !== winner && (out === null || out === 'pipped'))
      .sort((a, b) => lengthsOf(b.flips) - lengthsOf(a.flips))
      .map(({ seat }) => seat);
    const field = [...chasers.slice(0, 1), winner, ...chasers.slice(1, MOST_PICTURED - 1)];
    const player = this.player(winner);
    const { persona = 0, wallet = 0 } = stars[winner] ?? {};
    return {
      buildUp: html`<h2 class="top" ${fit()}>${t('Here they come…')}</h2>
        <div class="straight" aria-hidden="true">
          ${field.map((seat) => html`<svg viewBox="0 0 220 80" class=${seat === winner ? 'first' : ''}>${car(this.player(seat))}</svg>`)}
        </div>`,
      payoff: html`<figure class="print lands">
          <div><svg viewBox="0 0 220 80" aria-hidden="true">${car(player)}</svg></div>
          <figcaption>
            <b class="cut" ${fit()}>${t('{name} takes the pot!', { name: player.name })}</b>
            ${t('{star} now has {money}', { star: t.of(personaOf(persona).name), money: t.money(wallet) })}
          </figcaption>
          <strong>${t('+{money}', { money: t.money(pot) })}</strong>
        </figure>
        <i class="flash"></i>`,
    };
  }

  private mugshots(seats: Seat[]): TemplateResult {
    const mugshot = (seat: Seat): TemplateResult =>
      html`<li class="lands">
        <svg viewBox="0 0 100 100" aria-hidden="true">${token(this.player(seat))}</svg>
        <bdi class="cut">${this.player(seat).name}</bdi>
      </li>`;
    return html`<h2 class="law" ${fit()}>${t('Caught drink-driving!')}</h2>
      <ul class="line-up row">
        ${seats.slice(0, MOST_PICTURED).map(mugshot)}
      </ul>
      <p>${t('The party is over, and the richest star wins.')}</p>
      <i class="flash"></i>`;
  }

  static override styles = [peakFrameStyles, peakStyles];
}
