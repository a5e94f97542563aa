import { html, nothing, type TemplateResult } from 'lit';
import { Trophy } from 'lucide';
import type { CareerView, Figures, Hall, Rivalry } from '../../../src/room/protocol/club.ts';
import type { GameUi } from '../../kit/game.ts';
import { icon } from '../../kit/icon.ts';
import { tokenOf } from '../layout/styles.ts';
import { t } from './messages.ts';

/** The lists that the hall of fame is made of, whether it is the host's whole one or a phone's part. */

/** Turns the hall's ids and codes into words. */
export interface Names {
  person(id: string): { name: string; look: number };
  game(id: string): string;
  /** Undefined until that game has loaded. */
  awards(game: string): GameUi['awards'];
}

type Part = TemplateResult | typeof nothing;

export function section(heading: string, lines: unknown[]): Part {
  if (lines.length === 0) return nothing;
  return html`<section>
    <h3>${heading}</h3>
    <ul>
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ul>
  </section>`;
}

function namesOf(ids: readonly string[], names: Names): string {
  return t.list(ids.map((id) => names.person(id).name));
}

function line(
  ids: readonly string[],
  names: Names,
  title: string,
  note: string,
  figure = '',
): TemplateResult {
  return html`<div class="line">
    ${ids.map((id) => tokenOf(names.person(id)))}
    <span class="words"><b>${title}</b> <span class="soft">${note}</span></span>
    <b class="figure">${figure}</b>
  </div>`;
}

export function crownOf({ crown }: Pick<Hall, 'crown'>, names: Names): Part {
  if (!crown) return nothing;
  const { seats, reign } = crown;
  const note =
    reign > 1
      ? t('Champion, {count, number} nights running', { count: reign })
      : t('Reigning champion');
  return html`<div class="line crown">
    ${icon(Trophy)}
    <span class="words"
      ><b>${namesOf(seats, names)}</b>
      <span class="soft">${seats.length > 1 ? t('Joint champions') : note}</span></span
    >
    ${seats.slice(0, 3).map((id) => tokenOf(names.person(id)))}
  </div>`;
}

function winsText(count: number): string {
  return t('{count, plural, one {# win} other {# wins}}', { count });
}

export function figuresText({ nights, wins }: Figures): string {
  return nights > 0
    ? t(
        '{wins, plural, one {# win} other {# wins}} in {nights, plural, one {# night} other {# nights}}',
        { wins, nights },
      )
    : t('Yet to play');
}

/** What goes in a person's `.line`. */
export function personLine(
  id: string,
  figures: Figures,
  names: Names,
  note = figuresText(figures),
): TemplateResult {
  const { nightsWon } = figures;
  return html`${tokenOf(names.person(id))}
    <span class="words"><b>${namesOf([id], names)}</b> <span class="soft">${note}</span></span>
    <b class="figure" ?hidden=${nightsWon === 0}
      >${t('{count, plural, one {# night} other {# nights}} won', { count: nightsWon })}</b
    >`;
}

export function mastersOf({ masters }: Pick<Hall, 'masters'>, names: Names): Part {
  const lines = Object.entries(masters)
    .sort(([, a], [, b]) => b.wins - a.wins)
    .map(([game, { seats, wins }]) =>
      line(seats.slice(0, 1), names, names.game(game), namesOf(seats, names), winsText(wins)),
    );
  return section(t('Best at each game'), lines);
}

export function recordsOf(records: Hall['records'], names: Names): Part {
  const lines = records.flatMap(({ game, feat, seat, count }) => {
    const words = names.awards(game)?.[feat];
    const note = `${namesOf([seat], names)} · ${names.game(game)}`;
    return words ? line([seat], names, words.line(count), note) : [];
  });
  return section(t('Records, in one game'), lines);
}

/** With `own`, that person comes first in each. */
export function rivalriesOf(rivalries: Rivalry[], names: Names, own?: string): Part {
  const lines = rivalries.map(({ seats, wins }) => {
    const turned = seats[1] === own;
    const pair = turned ? [...seats].reverse() : seats;
    const [name = '', other = ''] = pair.map((id) => namesOf([id], names));
    const score = (turned ? [...wins].reverse() : wins).join(' – ');
    return line(
      own ? pair.slice(1) : pair,
      names,
      own ? t('Against {other}', { other }) : t('{name} against {other}', { name, other }),
      '',
      score,
    );
  });
  return section(t('Head to head'), lines);
}

export function winsOf({ games }: CareerView, names: Names, heading = t('Wins by game')): Part {
  const lines = Object.entries(games)
    .sort(([, a], [, b]) => b - a)
    .map(([game, wins]) => line([], names, names.game(game), '', winsText(wins)));
  return section(heading, lines);
}
