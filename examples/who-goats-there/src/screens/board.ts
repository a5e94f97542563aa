import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Seat } from 'parlour-kit';
import { boardFrame, boardFrameStyles, fit, GameBoard } from 'parlour-kit/kit';
import { timerRing } from 'parlour-kit/kit/timer';
import { shearsFor } from '../flock.ts';
import { t } from '../messages.ts';
import type game from '../rules.ts';
import type { Count } from '../types.ts';
import { fence, fleece, MOON, placed, portrait } from './art.ts';
import { styles } from './board-styles.ts';

const FLEECE = svg`<path d="M-44 30v42M-20 34v42M20 34v42M44 30v42" stroke="#3b2f3f" stroke-width="13" stroke-linecap="round" />
  ${fleece(66, 34, 24)}`;
const HILL = 'M0 270H1250Q1620 130 1920 200V940H0z';
const FENCE = fence(1350);
const ON_THE_HILL = { butted: 'sheep', sheep: 'shorn', goat: 'goat' } as const;

/** The pen, with everybody in a fleece, and beside it the hill. */
export default class Board extends GameBoard<typeof game> {
  protected override render(): TemplateResult {
    const { phase, pen } = this.view;
    const night = phase === 'night' || phase === 'meeting';
    const [headline, line] = this.words();
    const size = pen.length > 15 ? 'packed' : pen.length > 8 ? 'full' : pen.length > 6 ? '' : 'few';
    return boardFrame(this, {
      scenery: svg`<g class=${night ? 'night' : 'day'}>
        <rect width="1920" height="940" fill="#1f5f8b" /><path d=${HILL} fill="#2c6a45" />
        <g class="dusk"><rect width="1920" height="940" fill="#141b3f" /><path d=${HILL} fill="#15332b" /></g>
        ${placed(night ? MOON : svg`<circle r="44" fill="#ffdf6b" />`, 1270, 90)}
        ${placed(FENCE, 0, 286, 1)}
      </g>`,
      headline,
      aside: this.aside(),
      stage: html`<p class="line" dir="auto" ${fit()}>${line}</p>
        <ul class="pen ${size}" aria-label=${t('In the pen')}>
          ${repeat(pen, String, (seat) => this.sheep(seat))}
        </ul>`,
    });
  }

  private words(): [headline: unknown, line: unknown] {
    const { event, view } = this;
    const named = (seat: Seat): { name: TemplateResult } => ({
      name: html`<em><bdi>${this.player(seat).name}</bdi></em>`,
    });
    switch (event?.type) {
      case 'dusk':
        return [t('Night falls'), t('Hush, and keep your phone to yourself.')];
      case 'dawn':
        return [
          event.butted
            ? t.rich('{name} was butted out!', named(event.butted))
            : t('All safe this morning'),
          event.dreamt
            ? t.rich('The flock had bad dreams about {name}.', named(event.dreamt))
            : nothing,
        ];
      case 'counted': {
        const names = event.chosen.map((seat) => this.player(seat).name);
        return names.length > 0
          ? [t('The votes are in'), t('Fetch the shears for {names}.', { names })]
          : [t('Nobody voted'), t('The shears stay in the shed.')];
      }
      case 'sheared': {
        const who = named(event.seat);
        return [
          event.goat ? t.rich('{name} is a goat!', who) : t.rich('{name} is no goat', who),
          nothing,
        ];
      }
      case 'strayed':
        return [
          t.rich('{name} has left', named(event.seat)),
          event.goat ? t('That was a goat!') : t('That was no goat.'),
        ];
    }
    switch (view.phase) {
      case 'meeting':
        return [t('Who goats there?'), t('Look at your phone, and let nobody else see it.')];
      case 'night':
        return [
          t('Everybody, pick a name'),
          view.day > 1
            ? t('The goats are choosing whom to butt.')
            : t('Nobody is butted on the first night.'),
        ];
      case 'day': {
        const count = shearsFor(view.pen.length);
        return [
          count > 1
            ? t('Talk and vote: up to {count, number} are sheared', { count })
            : t('Talk, then vote: who is a goat?'),
          view.question && t.of(view.question),
        ];
      }
      case 'over':
        return [view.hiding > 0 ? t('The goats take the pen') : t('Every goat is found'), nothing];
    }
  }

  private sheep(seat: Seat): TemplateResult {
    const { event, view } = this;
    const count = event?.type === 'counted' ? event : null;
    const chosen = !!count?.chosen.includes(seat);
    return html`<li class=${classMap({ chosen })}>
      <svg viewBox="-100 -62 200 146" aria-hidden="true">${FLEECE}</svg>
      <parlour-seat
        layout="column"
        .player=${this.player(seat)}
        ?ready=${this.hasMoved(seat)}
      ></parlour-seat>
      ${count ? this.votesFor(seat, count) : nothing}
      ${!count && view.morning?.dreamt === seat ? html`<span class="pill dreamt">${t('dreamt of')}</span>` : nothing}
    </li>`;
  }

  private votesFor(seat: Seat, { votes, hill }: Count): TemplateResult | typeof nothing {
    const voters = this.view.pen.filter((voter) => votes[voter] === seat);
    const total = voters.length + Number(hill === seat);
    if (total === 0) return nothing;
    return html`<span class="votes pops">
      <b class="pill" aria-hidden="true">${total}</b>
      <span class="visually-hidden"
        >${t('{total, plural, one {# vote} other {# votes}}', { total })}</span
      >
      ${voters.map((voter) => html`<parlour-seat layout="token" .player=${this.player(voter)}></parlour-seat>`)}
      ${hill === seat ? html`<span class="pill good">${t('hill')}</span>` : nothing}
    </span>`;
  }

  private hasMoved(seat: Seat): boolean {
    return !this.event && !this.scene.result && !this.isAwaited(seat);
  }

  private aside(): TemplateResult {
    const { view, scene } = this;
    const { phase, day, round, rounds, hiding, hill } = view;
    const out = scene.seats.flatMap((seat) => (hill[seat] ? [[seat, hill[seat]] as const] : []));
    const time = phase === 'night' ? t('Night {day}', { day }) : t('Day {day}', { day });
    const among = t.rich(
      '<b>{hiding, plural, one {# goat} other {# goats}}</b> among {pen, number}',
      { hiding, pen: view.pen.length },
    );
    return html`<div class="between">
        <h3 ${fit()}>
          ${day === 0 ? t('Evening') : time}
          ${rounds > 1 ? html`<small class="soft">${t('Round {round} of {rounds}', { round, rounds })}</small>` : nothing}
        </h3>
        ${this.event ? nothing : timerRing(scene.timer('phase'))}
      </div>
      <p class="hiding row plate">${portrait('jumper')}<span>${among}</span></p>
      <h4>${t('On the hill')}</h4>
      <p class="soft" ?hidden=${out.length > 12}>${t('Whoever is out plays on from here.')}</p>
      <ul class="hill ${out.length > 6 ? 'crowded' : ''}">
        ${out.map(
          ([seat, fate]) =>
            html`<li class="row">
              ${portrait(ON_THE_HILL[fate])}
              <parlour-seat
                .player=${this.player(seat)}
                ?ready=${this.hasMoved(seat)}
              ></parlour-seat>
              <span class="visually-hidden">${fate === 'goat' ? t('a goat') : t('no goat')}</span>
            </li>`,
        )}
      </ul>`;
  }

  static override timed = [];
  static override styles = [boardFrameStyles, styles];
}
