import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { LEVELS } from '../../../../src/games/eternal-quest/content/heroes.ts';
import type { Event } from '../../../../src/games/eternal-quest/types.ts';
import '../../../kit/confetti.ts';
import '../../../kit/die.ts';
import { heroFigure } from '../art/heroes.ts';
import { emblem, gold } from '../art/marks.ts';
import { t } from '../messages.ts';
import { counted } from '../text/monsters.ts';
import { bossCalled, placeCalled } from '../text/names.ts';
import { FOUND, helpLine, roomLine } from '../text/narration.ts';
import { capital, taskTitle } from '../text/phrases.ts';
import { questPicture } from '../art/quest-picture.ts';
import type { Board } from './screen.ts';

interface EventCard {
  picture?: unknown;
  title: unknown;
  line?: unknown;
  /** `rolled` keeps the words back until a die has landed, and stays clear of the group's hex. */
  manner?: 'rolled' | 'grand' | 'grim';
}

export const d12 = (value: number): TemplateResult =>
  html`<parlour-die sides="12" colour="red" .value=${value} rolling></parlour-die>`;
const pay = (xp: number, coins: number): TemplateResult =>
  t.rich('Each party gains {xp, number} xp and {gold}', { xp, gold: gold(coins) });

function cardFor(event: Event, board: Board): EventCard | null {
  switch (event.type) {
    case 'world-refused':
      return {
        title: t('That world could not be read'),
        line: t('This is a new one. The old one is untouched.'),
      };
    case 'scouted':
      return { picture: d12(event.die), title: t.of(FOUND[event.found]), manner: 'rolled' };
    case 'camped': {
      const title = event.disturbed ? t('Something finds the camp!') : t('A quiet night');
      const picture = html`${emblem('camp')}${d12(event.die)}`;
      return {
        picture,
        title,
        line: t('Everyone gains {life, number} life', { life: event.life }),
        manner: 'rolled',
      };
    }
    case 'arrived': {
      const { kind, name } = event.place;
      const line = event.first
        ? t('Name this {kind, select, city {city} other {village}} on your phone', { kind })
        : t('Everyone is healed');
      return { picture: emblem(kind), title: html`<bdi>${placeCalled(name)}</bdi>`, line };
    }
    case 'helped':
      return {
        picture: emblem(({ gold: 'hoard', healing: 'shrine', map: 'flag' } as const)[event.help]),
        title: t('A parting gift'),
        line: helpLine(event),
      };
    case 'offered':
      return {
        picture: questPicture(event.task),
        title: t('They offer a quest'),
        line: taskTitle(event.task),
      };
    case 'won':
      return {
        picture: emblem('hoard'),
        title: t('Victory!'),
        line: pay(event.xp, event.gold),
        manner: event.boss ? 'grand' : undefined,
      };
    case 'wiped':
      return {
        title: t('All are down'),
        line: t('You wake in {place}, with half your gold and no quests', {
          place: placeCalled(event.haven),
        }),
        manner: 'grim',
      };
    case 'dungeon-found':
      return {
        picture: emblem('lair'),
        title: t('The dungeon of {name}', { name: bossCalled(event.name) }),
        line: capital(
          t('{boss} waits in room {number}', { boss: counted(event.boss), number: event.size }),
        ),
      };
    case 'room': {
      if (event.room === 'monsters' || event.room === 'boss') return null;
      return {
        picture: emblem(event.room),
        title: t('Room {number}', { number: event.number }),
        line: roomLine(event),
      };
    }
    case 'levelled': {
      const heroes = event.seats.flatMap(
        (seat) =>
          board.view.members[seat]?.party.heroes.slice(0, 4 / event.seats.length + 0.4) ?? [],
      );
      const { length } = event.seats;
      const line = html`<bdi
          >${length > 2 ? t('{count, plural, one {# party} other {# parties}}', { count: length }) : board.names(event.seats)}</bdi
        ><br />${t.of(LEVELS[event.level - 1]?.news ?? '')}`;
      return {
        picture: heroes.map(heroFigure),
        title: t('Level {level}!', { level: event.level }),
        line,
        manner: 'grand',
      };
    }
    default:
      return null;
  }
}

/** A scroll that unrolls over the scene, for the beats that are news rather than dice. */
export function eventCard(board: Board): unknown {
  const shown = board.event && cardFor(board.event, board);
  if (!shown) return nothing;
  const { picture, title, line, manner = '' } = shown;
  return keyed(
    board.scene.beat?.id,
    html`<div class="event-card fill ${manner} ${board.view.phase.name}">
      <section class="parchment row pops">
        ${picture ? html`<div class="picture row">${picture}</div>` : nothing}
        <div class="words">
          <h2 dir="auto">${title}</h2>
          <p>${line}</p>
        </div>
      </section>
      ${manner === 'grand' ? html`<parlour-confetti></parlour-confetti>` : nothing}
    </div>`,
  );
}

export const eventCardStyles = css`
  .event-card {
    z-index: 2;
    display: grid;
    place-content: center;
    padding: 0 96px 160px;
    background: rgb(20 10 4 / 40%);
    animation: fade 200ms;
  }
  .event-card section {
    gap: 36px;
    padding: 32px 56px;
    border: solid #6b4420;
    border-width: 3px 18px;
    border-radius: 14px;
    box-shadow: 0 18px 50px rgb(0 0 0 / 50%);
    font-size: 38px;
  }
  .event-card h2 {
    color: var(--wax);
    font-size: 80px;
  }
  .event-card .picture {
    flex: none;
    gap: 0;
  }
  .event-card .picture svg {
    width: auto;
    height: 190px;
  }
  .event-card.grim {
    background: rgb(10 2 2 / 80%);
    animation-duration: 1200ms;
  }
  .event-card.rolled {
    --tumble: calc(var(--beat) * 0.4);
    right: 560px;
    align-content: start;
    padding-top: 140px;
    background: none;
  }
  .rolled section {
    gap: 24px;
    padding: 12px 36px;
    animation: none;
  }
  .rolled h2 {
    font-size: 54px;
  }
  .event-card.rolled .picture svg {
    height: 110px;
  }
  .rolled parlour-die {
    font-size: 52px;
  }
  .rolled .words {
    animation: fade 150ms var(--tumble) both;
  }
`;
