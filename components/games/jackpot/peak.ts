import { html, nothing, svg, type TemplateResult } from 'lit';
import { Bot } from 'lucide';
import { COLOURS, type Colour } from '../../../src/games/jackpot/floor.ts';
import { placeAt, whoAt } from '../../../src/games/jackpot/places.ts';
import type jackpot from '../../../src/games/jackpot/rules.ts';
import { leaderOf } from '../../../src/games/jackpot/scoring.ts';
import type { Event, Phase, Who } from '../../../src/games/jackpot/types.ts';
import { chip } from '../../kit/chips.ts';
import '../../kit/confetti.ts';
import { fit } from '../../kit/fit.ts';
import { icon } from '../../kit/icon.ts';
import { GamePeak, peakFrame, peakFrameStyles, type PeakParts } from '../../kit/peak.ts';
import '../../kit/seat.ts';
import { colourName, colourTitle } from './colours.ts';
import { guest, GUESTS } from './guests.ts';
import { t } from './messages.ts';
import { peakStyles } from './peak-styles.ts';
import { stars, starStyles } from './stars.ts';
import { nameAt } from './words.ts';

type Scoring = Extract<Phase, { name: 'scoring' }>;
type StarEvent = Extract<Event, { type: 'star-gained' | 'star-lost' }>;

const rays = Array.from(
  { length: 18 },
  (_, ray) => svg`<path d="M0 0l1400-122v244z" fill="#ffd34d" opacity=".1"
    transform="translate(960 540) rotate(${ray * 20})" />`,
);

/** The votes are turned up on the five reels of a slot machine, and it pays out a Star. */
export default class JackpotPeak extends GamePeak<typeof jackpot> {
  protected override render(): TemplateResult {
    return peakFrame(this, { scenery: rays, ...this.parts() });
  }

  private parts(): PeakParts {
    const { event, view } = this;
    if (event?.type === 'star-gained' || event?.type === 'star-lost') return this.payout(event);
    if (event?.type === 'jackpot') {
      return {
        buildUp: html`<h2 class="sign huge pops" ${fit()}>
            ${event.why === 'marker' ? t('JACKPOT!') : t('Votes up!')}
          </h2>
          <p class="ask">${t('Which colour got the most secret votes?')}</p>`,
      };
    }
    return view.phase.name === 'scoring' ? { stage: this.machine(view.phase) } : {};
  }

  private name(who: Who): string {
    return nameAt(who, (seat) => this.player(seat).name);
  }

  private machine(phase: Scoring): TemplateResult {
    return html`<h2 class="sign top" ${fit()}>${this.verdict(phase)}</h2>
      <ul class="machine abreast" aria-label=${t('Votes')}>
        ${COLOURS.map((colour) => this.reel(colour, phase))}
      </ul>`;
  }

  private verdict({ turned, judgement }: Scoring): string {
    const left = this.view.votes - turned.length;
    if (!judgement)
      return left > 0
        ? t('{count, plural, one {# vote} other {# votes}} to go…', { count: left })
        : t('The votes are in…');
    if (this.event?.type === 'no-star') return t('A tie: nobody wins a Star');
    const [first] = judgement.ranking;
    return first
      ? t('{colour} wins the vote!', { colour: colourTitle(first) })
      : t('The vote is tied');
  }

  private reel(colour: Colour, { turned, judgement }: Scoring): TemplateResult {
    const { floor } = this.view;
    const votes = turned.filter((vote) => vote === colour);
    const won = judgement?.ranking[0] === colour;
    const last = judgement?.fewest === colour;
    const tied = judgement && !last && !judgement.ranking.includes(colour);
    // Translators: "Wins", "Last" and "Tied: out" are small tags for how a colour did in the vote.
    const verdict = won ? t('Wins') : last ? t('Last') : tied ? t('Tied: out') : '';
    const step = Math.min(44, 160 / Math.max(1, votes.length - 1));
    const leader = leaderOf(floor, colour);
    // Translators: a caption under a player's name.
    const leads = t('has the most chips');
    return html`<li
      class=${won ? 'first' : last ? 'last' : judgement ? 'out' : ''}
      style="--colour: ${GUESTS[colour].colour}"
    >
      <p class="tally row">
        <svg viewBox="0 0 100 100" role="img" aria-label=${colourName(colour)}>
          ${chip(GUESTS[colour])}
        </svg>
        <b>${votes.length}</b>
      </p>
      <div class="reel">
        ${votes.map(
          (_, level) =>
            html`<svg
              viewBox="8 -8 54 70"
              aria-hidden="true"
              style="bottom: ${12 + level * step}px"
            >
              ${guest(colour, level)}
            </svg>`,
        )}
        ${verdict ? html`<b class="pill pops" ${fit()}>${verdict}</b>` : nothing}
      </div>
      ${
        leader === null
          ? html`<p class="holder soft" ${fit()}>${t('Nobody has the most chips')}</p>`
          : html`<p class="holder">
              ${this.holder(whoAt(this.view, leader), 'row')}
              <span ${fit()}>${leads}</span>
            </p>`
      }
    </li>`;
  }

  private holder(who: Who, layout: 'row' | 'token'): TemplateResult {
    return who.seat === null
      ? html`<b class="house ${layout}">${icon(Bot)} ${layout === 'row' ? this.name(who) : ''}</b>`
      : html`<parlour-seat layout=${layout} .player=${this.player(who.seat)}></parlour-seat>`;
  }

  private payout(event: StarEvent): PeakParts {
    const { by, colour } = event;
    const { goal } = this.view;
    const gained = event.type === 'star-gained';
    const held = placeAt(this.view, by.position).stars;
    const name = this.name(by);
    const named = { name, colour: colourName(colour) };
    const why = !gained
      ? t('{colour} came last in the vote.', { colour: colourTitle(colour) })
      : event.tieBreak
        ? t('It is level on chips, so {colour} breaks the tie.', named)
        : t('{colour} won the vote.', { colour: colourTitle(colour) });
    const line = !gained
      ? t('{name} loses a Star', { name })
      : held >= goal
        ? t('{name} breaks the bank!', { name })
        : t('{name} wins a Star!', { name });
    return {
      buildUp: html`<p class="ask">${why}</p>
        <svg class="prize looms" viewBox="0 0 100 100" aria-hidden="true">
          ${chip(GUESTS[colour])}
        </svg>
        <p class="ask">${t('Who holds the most {colour} chips?', named)}</p>`,
      payoff: html`<div class="winner lands">${this.holder(by, 'token')}</div>
        <h2 class="sign ${gained ? '' : 'dark'}" ${fit()}>${line}</h2>
        <p class="purse">${stars(held, goal)}</p>
        <p>${why} ${t('{name} held the most {colour} chips.', named)}</p>
        ${gained ? html`<parlour-confetti></parlour-confetti>` : nothing}`,
    };
  }

  static override styles = [peakFrameStyles, starStyles, peakStyles];
}
