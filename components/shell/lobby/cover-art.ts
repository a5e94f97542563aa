import { css, html, type TemplateResult } from 'lit';
import { DoorOpen, Info, Users } from 'lucide';
import type { About, Difficulty, Flavour } from '../../../src/engine/about.ts';
import { msg } from '../../../src/engine/message.ts';
import type { Cover } from '../../kit/game.ts';
import { fit } from '../../kit/fit.ts';
import { icon } from '../../kit/icon.ts';
import { t } from '../messages.ts';

export function coverArt(cover: Cover | undefined): TemplateResult {
  return html`<svg class="art" viewBox="0 0 400 300" aria-hidden="true">
    <rect width="400" height="300" fill=${cover?.palette.surface ?? '#3d2145'} />
    ${cover?.picture}
  </svg>`;
}

export function span(from: number, to: number): string {
  return from === to ? String(from) : `${from}–${to}`;
}

const DIFFICULTIES: Record<Difficulty, string> = {
  easy: msg('Easy'),
  medium: msg('Medium'),
  hard: msg('Hard'),
};

// Translators: what a game is mostly about, as nouns.
const FLAVOURS: Record<Flavour, string> = {
  talk: msg('talk'),
  bluff: msg('bluff'),
  luck: msg('luck'),
  strategy: msg('strategy'),
};

export function flavoursOf({ flavours = [] }: About): string[] {
  return flavours.map((flavour) => t.of(FLAVOURS[flavour]));
}

export function playersOf({ minPlayers: least, maxPlayers: most }: About): string {
  return least === most
    ? t('{most, plural, one {# player} other {# players}}', { most })
    : t('{least}–{most, plural, one {# player} other {# players}}', { least, most });
}

/** How hard it is to learn, and from what age. */
export function level({ difficulty, age }: About): TemplateResult | undefined {
  if (!difficulty && !age) return undefined;
  return html`${difficulty && t.of(DIFFICULTIES[difficulty])}${difficulty && age ? ' · ' : ''}${
    age ? html`<span class="visually-hidden">${t('age')} </span><span dir="ltr">${age}+</span>` : ''
  }`;
}

export function note({ note }: About): TemplateResult | undefined {
  return note ? html`<span class="note">${icon(Info)} ${note}</span>` : undefined;
}

/** For how many, how hard, and of what kind. */
export function facts(about: About): TemplateResult {
  return html`<ul class="facts" ${fit()}>
    <li>${icon(Users)} ${playersOf(about)}</li>
    ${level(about) && html`<li>${level(about)}</li>`}
    ${about.joins === 'any-time' ? html`<li>${icon(DoorOpen)} ${t('drop in')}</li>` : ''}
    ${flavoursOf(about).map((flavour) => html`<li>${flavour}</li>`)}
  </ul>`;
}

export const coverStyles = css`
  .art {
    display: block;
    width: 100%;
    border-radius: 0.6em;
    box-shadow:
      0 0 0 0.08em var(--line),
      var(--shadow);
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }
  .facts li {
    padding: 0.2em 0.65em;
    border-radius: 1em;
    background: var(--shade);
    font-weight: 500;
    white-space: nowrap;
  }
`;
