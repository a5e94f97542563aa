import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { msg, type Seat } from '../../../src/engine/index.ts';
import { frontier, type Spot } from '../../../src/games/supply-lines/map.ts';
import { looseTiles } from '../../../src/games/supply-lines/moves.ts';
import type supplyLines from '../../../src/games/supply-lines/rules.ts';
import { worthOf } from '../../../src/games/supply-lines/supply.ts';
import { tileOf } from '../../../src/games/supply-lines/tiles.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import '../../kit/callout.ts';
import { fit } from '../../kit/fit.ts';
import { framing } from '../../kit/map.ts';
import { GameBoard } from '../../kit/game.ts';
import '../../kit/map.ts';
import { colourOf, type Player } from '../../kit/player.ts';
import { FURTHEST, inset, readablePart } from './board/camera.ts';
import { firstTileNotes } from './board/first-tile.ts';
import { boardStyles, MAP_SIZE } from './board/styles.ts';
import { glow, inline, landscapeStyles, meeples, routes, tilesLayer } from './landscape.ts';
import { FEATURE_MARKS, madeMark, neededMark } from './marks.ts';
import { scoreboard, scoreboardStyles } from './board/scoreboard.ts';
import { t } from './messages.ts';
import { boxOf, onSpot, tileArt } from './tile-art.ts';
import { tradeKey } from './board/trade-key.ts';
import { traffic } from './board/traffic.ts';

const CLOSEST = 3.6;
/** From a scale this small, trees and houses give way to larger goods. */
const BARE_FROM = 1.35;
const HAZARDS = {
  landslide: { hit: msg('Landslide!'), missed: msg('Landslide, but no harm done') },
  strike: { hit: msg('Strike!'), missed: msg('Strike, but no harm done') },
  flood: { hit: msg('Flood!'), missed: msg('Flood, but no harm done') },
};

/** It is the finale too, since the finished map is the picture to keep. */
export default class SupplyBoard extends GameBoard<typeof supplyLines> {
  private readonly playerOf = (seat: Seat): Player => this.player(seat);

  /** Whose supply routes are picked out. */
  private get spotlit(): Seat | undefined {
    const { event, view } = this;
    if (this.scene.result) return this.scene.result.standings[0]?.seat;
    if (event && 'seat' in event && event.seat) return event.seat;
    return 'seat' in view.phase ? view.phase.seat : undefined;
  }

  protected override render(): TemplateResult {
    const { view, event, spotlit } = this;
    const struck = event?.type === 'hazard' ? event.spots : [];
    const bounds = boxOf([...Object.keys(view.map), ...struck], view.laid === 0 ? 1.1 : 0.2);
    const lit = (spotlit && view.companies[spotlit]?.meeples) || [];
    const moved = event && 'spot' in event ? [event.spot] : struck;
    const focus = [moved, lit, [view.latest]].find((spots) => spots.length > 0) ?? [];
    // At the end, and while a landslide is aimed, it is the shape of the whole map that matters.
    const whole = this.scene.result || (view.phase.name === 'landslide' && !event);
    const part = whole ? null : readablePart(bounds, focus);
    const { scale } = framing(part ?? bounds, MAP_SIZE, CLOSEST);
    const bare = scale < BARE_FROM && !this.scene.result;
    // From far off, everybody's numbers together would hide the land.
    const tagged = (seat: Seat): boolean => scale >= FURTHEST * 0.9 || seat === spotlit;
    const rest = this.scene.seats.flatMap((seat) =>
      seat === spotlit ? [] : (view.companies[seat]?.meeples ?? []),
    );
    const roomy = new Set([...this.scene.seats, ...Object.keys(view.leavers)]).size <= 4;
    const stage = html`<parlour-map
        fixed
        max-scale=${CLOSEST}
        label=${t('The map, of {count, plural, one {# tile} other {# tiles}}', { count: Object.keys(view.map).length })}
        .bounds=${bounds}
        .frame=${part}
        style=${bare ? '--marks: 1.5; --scenery: none' : `--marks: ${scale < 2 ? 1.25 : 1}`}
      >
        ${tilesLayer(view)}
        <svg aria-hidden="true">
          ${spotlit ? routes(view, lit, colourOf(this.player(spotlit))) : nothing}${this.marks()}
        </svg>
        ${traffic(view, [...lit, ...rest])}
        <svg aria-hidden="true">
          ${meeples(view, this.playerOf, Math.max(0.9, 1 / scale), tagged)}
          ${keyed(this.scene.beat?.id, this.drama())}
        </svg>
      </parlour-map>
      ${part ? inset(view.map, bounds, part) : nothing}
      ${view.laid === 0 && !this.scene.result ? firstTileNotes() : nothing}
      <div class="top between">
        <h2 class=${this.scene.result ? 'over pops' : ''} ${fit()}>${this.status()}</h2>
        ${this.key(lit)}
      </div>
      ${keyed(this.scene.beat?.id, this.banner())}`;
    const aside = html`<header>
        <div class="between soft">
          <p class="goal">
            ${view.goal > 0 ? keyed(view.goal, t.rich('Goal <b>{goal, number}</b>', { goal: view.goal })) : t('Points')}
          </p>
          <p class="grow" ${fit()}>
            ${t('{count, plural, one {# tile laid} other {# tiles laid}}', { count: view.laid })}<br />${this.outlook()}
          </p>
        </div>
        <p class="rule" ${fit()}>
          ${view.goal > 0 ? t('Top score at the end wins, if it reaches the goal.') : t('Top score at the end wins, if it reaches a rising goal.')}
        </p>
      </header>
      ${scoreboard(this.scene, this.playerOf)} ${roomy ? tradeKey() : nothing}`;
    return boardFrame(this, { aside, stage });
  }

  private outlook(): string {
    const { lastTurns, laid, closingFrom } = this.view;
    if (this.scene.result) return t('Final scores');
    if (lastTurns) return t('Last turns!');
    return laid < closingFrom
      ? t('at least {count, number} to go', { count: closingFrom - laid })
      : t('A flag tile ends it');
  }

  private status(): unknown {
    const { view, event } = this;
    const { result } = this.scene;
    const who = (seat: Seat): { name: string } => ({ name: this.player(seat).name });
    if (result?.winners.length) {
      const names = result.winners.map((seat) => this.player(seat).name);
      return t.rich('{count, plural, one {<em>{names}</em> wins!} other {<em>{names}</em> win!}}', {
        count: names.length,
        names,
      });
    }
    if (result) {
      const met = (result.standings[0]?.score ?? -1) >= view.goal;
      return met
        ? t.rich('<em>Stopped early,</em> ahead of the goal')
        : t.rich('<em>The game wins:</em> the goal was not met');
    }
    switch (event?.type) {
      case 'laid':
        return event.seat
          ? t.rich('<em>{name}</em> lays a tile', who(event.seat))
          : t.rich('<em>The bag</em> lays a tile');
      case 'meeple':
        return t.rich('<em>{name}</em> has a worker who scores {count, number}', {
          ...who(event.seat),
          count: event.worth,
        });
      case 'connected':
        return t.rich('<em>{name}</em> builds a connection', who(event.seat));
      case 'hazard':
        return event.spots.length > 0
          ? t.rich(
              '{hazard, select, landslide {<em>Landslide</em> hits} strike {<em>Strike</em> hits} other {<em>Flood</em> hits}}',
              { hazard: event.hazard },
            )
          : t.rich(
              '{hazard, select, landslide {<em>Landslide</em> misses} strike {<em>Strike</em> misses} other {<em>Flood</em> misses}}',
              { hazard: event.hazard },
            );
    }
    if (view.phase.name === 'idle') return t.rich('<em>Scan the code</em> to play');
    const mover = who(view.phase.seat);
    const doing = {
      choosing: t.rich('<em>{name}</em> to play', mover),
      laying: t.rich('<em>{name}</em> has drawn a tile', mover),
      landslide: t.rich('<em>{name}</em> is aiming the landslide', mover),
    }[view.phase.name];
    const count = view.stopping.length;
    // Translators: so many players have voted to stop the game.
    return count > 0 ? [doing, ' · ', t('{count, number} for stopping', { count })] : doing;
  }

  /** What each of the mover's meeples needs and scores, large; before they have any, a key. */
  private key(lit: readonly Spot[]): TemplateResult | typeof nothing {
    const { view } = this;
    if (this.scene.result || view.laid === 0) return nothing;
    const orders = lit.map((spot) => {
      const laid = view.map[spot];
      return (
        laid && html`<b>${inline(neededMark(tileOf(laid.tile).needs))}${worthOf(view, spot)}</b>`
      );
    });
    return html`<p class="key" aria-hidden="true">
      ${lit.length > 0 ? t.rich('Workers: {scores}', { scores: html`${orders}` }) : t.rich('{disc} makes it, {bubble} needs it', { disc: inline(madeMark('wood')), bubble: inline(neededMark('wood')) })}
    </p>`;
  }

  private marks(): unknown {
    const { view } = this;
    if (view.phase.name === 'landslide' && !this.event) {
      return looseTiles(view, view.phase.from).map((spot) => glow(spot, 'open'));
    }
    if (view.laid === 0) {
      return frontier(view.map).map((spot) => svg`<g opacity=".3">${glow(spot, 'open')}</g>`);
    }
    const fresh = view.map[view.latest] && !this.scene.result;
    return fresh ? glow(view.latest, 'picked') : nothing;
  }

  private drama(): unknown {
    const { event } = this;
    if (event?.type === 'hazard') {
      return event.spots.map((spot) => svg`<g class="hit">${glow(spot, 'doomed')}</g>`);
    }
    if (!event || !('spot' in event)) return nothing;
    const laid = event.type === 'laid' && this.view.map[event.spot];
    return onSpot(
      event.spot,
      svg`<rect class="ripple" width="100" height="100" rx="14" />
        ${laid ? svg`<g class="dropping">${tileArt(laid)}</g>` : nothing}`,
    );
  }

  private banner(): TemplateResult | typeof nothing {
    const { event } = this;
    const announce = (feature: keyof typeof FEATURE_MARKS, words: string): TemplateResult =>
      html`<parlour-callout>${inline(FEATURE_MARKS[feature], 20)} ${words}</parlour-callout>`;
    if (event?.type === 'closing') return announce('closing', t('One more turn each'));
    if (event?.type !== 'hazard') return nothing;
    const { hit, missed } = HAZARDS[event.hazard];
    return announce(event.hazard, t.of(event.spots.length > 0 ? hit : missed));
  }

  static override timed = ['.ripple', '.dropping'];
  static override styles = [boardFrameStyles, landscapeStyles, scoreboardStyles, boardStyles];
}
