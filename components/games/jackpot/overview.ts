import { css, html, type TemplateResult } from 'lit';
import { chipsOf, COLOURS, POSITIONS } from '../../../src/games/jackpot/floor.ts';
import type { Colour, Floor, Holder, Position } from '../../../src/games/jackpot/floor.ts';
import { placeAt, whoAt } from '../../../src/games/jackpot/places.ts';
import { leaderOf } from '../../../src/games/jackpot/scoring.ts';
import type { TableView } from '../../../src/games/jackpot/types.ts';
import { fit } from '../../kit/fit.ts';
import type { NameOf } from '../../kit/game.ts';
import { smallChip } from './effect.ts';
import { GUESTS } from './guests.ts';
import { t } from './messages.ts';
import { nameTag } from './name-tag.ts';
import { stars } from './stars.ts';

/** What a lifted card would do: the chips after it is played, or the colour that it votes for. */
export interface Preview {
  floor?: Floor;
  vote?: Colour;
}

/** Everybody's chips at a glance, with the most of each colour picked out, and one's own votes. */
export function overview(
  view: TableView,
  me: Position,
  votes: readonly Colour[],
  name: NameOf,
  { floor = view.floor, vote }: Preview,
): TemplateResult {
  const cells = (holder: Holder): TemplateResult[] =>
    COLOURS.map((colour) => {
      const [now, count] = [chipsOf(view.floor, holder)[colour], chipsOf(floor, holder)[colour]];
      const look = leaderOf(floor, colour) === holder ? 'most' : count === 0 ? 'none' : '';
      return html`<td class=${colour === vote || now !== count ? 'lit' : ''}>
        ${now === count ? '' : html`<s>${now}</s>`}<span
          class=${look}
          style="--colour: ${GUESTS[colour].colour}"
          >${count}</span
        >
      </td>`;
    });
  const row = (position: Position): TemplateResult =>
    html`<tr class=${position === me ? 'me' : ''}>
      <th scope="row">
        <div class="row">
          ${position === me ? t('You') : nameTag(whoAt(view, position), name)}${stars(placeAt(view, position).stars)}
        </div>
      </th>
      ${cells(position)}
    </tr>`;
  return html`<table aria-label=${t('Chips')}>
    <tr>
      <th scope="col" class=${floor.marker === view.floor.marker ? '' : 'lit'}>
        <div ${fit()}>${t('Marker {marker}/13', { marker: floor.marker })}</div>
      </th>
      ${COLOURS.map((colour) => html`<th scope="col" class="colour">${smallChip(colour)}</th>`)}
    </tr>
    ${POSITIONS.map(row)}
    <tr class="pool">
      <th scope="row">${t('Pool')}</th>
      ${cells('pool')}
    </tr>
    <tr class="votes">
      <th scope="row"><div ${fit()}>${t('Your votes')}</div></th>
      ${COLOURS.map((colour) => html`<td class=${colour === vote ? 'lit' : ''}>${votes.filter((vote) => vote === colour).length}</td>`)}
    </tr>
  </table>`;
}

export const overviewStyles = css`
  table {
    width: 100%;
    height: 100%;
    border-collapse: collapse;
    border-radius: var(--radius);
    background: #072d24;
    font-size: min(1em, 22px);
    line-height: 1.15;
    text-align: center;
    table-layout: fixed;
  }
  th:first-child {
    padding-inline-start: 8px;
    font-weight: 550;
    text-align: start;
    white-space: nowrap;
  }
  th .row {
    gap: 4px;
  }
  th .stars {
    font-size: 0.75em;
  }
  .colour {
    width: 12%;
  }
  th .chip {
    font-size: 1.2em;
  }
  td {
    white-space: nowrap;
    font-weight: 650;
  }
  td span {
    display: inline-block;
    min-width: 1.5em;
    border-radius: 1em;
  }
  .most {
    background: var(--colour);
    color: var(--ink);
  }
  .none,
  .pool,
  .pool td {
    color: #9dbdb0;
    font-weight: 400;
  }
  .me {
    background: #14513f;
  }
  .lit {
    background: #6b5410;
    color: var(--text);
  }
  .lit s {
    display: inline-block;
    font-size: 0.75em;
    font-weight: 400;
    text-decoration: none;
  }
  .lit s::after {
    content: '›';
    margin-inline-start: 1px;
    color: var(--gold);
    font-size: 1.4em;
    font-weight: 700;
    line-height: 0;
  }
  .lit span {
    min-width: 1.1em;
  }
  .lit .none,
  .pool .lit {
    color: var(--text);
  }
  .votes {
    border-top: 1px solid var(--line);
    color: var(--accent);
  }
`;
