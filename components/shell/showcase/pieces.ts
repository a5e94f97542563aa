import { html, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Anchor, Flame, Gem, type IconNode } from 'lucide';
import { range } from '../../../src/engine/index.ts';
import type { CardFace } from '../../kit/card.ts';
import '../../kit/cards.ts';
import '../../kit/chips.ts';
import '../../kit/coin.ts';
import '../../kit/die.ts';
import { fist } from '../../kit/fist.ts';
import { heaps, pile } from '../../kit/heaps.ts';
import { iconShapes } from '../../kit/icon.ts';
import '../../kit/map.ts';
import { matchstick } from '../../kit/matchstick.ts';
import { lookOf, token } from '../../kit/player.ts';
import { handful, stone, stones } from '../../kit/stone.ts';
import '../../kit/strip.ts';
import '../../kit/tile.ts';
import type { Specimen } from './specimen.ts';

function face(title: string, text: string, picture: IconNode, look: number): CardFace {
  const drawn = svg`<g transform="translate(26 6) scale(2)" fill="none" stroke="#25122b"
    stroke-width="2" stroke-linecap="round" stroke-linejoin="round">${iconShapes(picture)}</g>`;
  return { title, text, picture: drawn, colour: lookOf(look).colour };
}

const FACES = [
  face('Treasure', 'Take two coins.', Gem, 1),
  face('Anchor', 'Your neighbour misses a turn.', Anchor, 2),
  face('Fire', 'Discard your hand, and draw again.', Flame, 0),
];
const CHIPS = [
  { colour: '#ffc145', mark: 'M50 28 72 50 50 72 28 50z' },
  { colour: '#8fe3ff', mark: 'M34 34h32v32H34z' },
];
const MAP = { x: 0, y: 0, width: 720, height: 960 };
const MARKS = [
  { at: 0.5, label: 'Half' },
  { at: 1, label: 'Finish' },
];

/** The things that are on a table. */
export const PIECES: Specimen[] = [
  {
    title: 'Dice',
    files: ['die', 'die-face'],
    code: '<parlour-die value="5" colour="red" rolling>',
    deed: 'Roll',
    draw: (rolls) =>
      html`<div class="large">
        ${(['white', 'red', 'blue'] as const).map((colour, at) => {
          const sides = at === 2 ? 12 : 6;
          const value = ((rolls * 5 + at * 4 + 2) % sides) + 1;
          return keyed(
            rolls,
            html`<parlour-die
              .value=${value}
              .sides=${sides}
              .colour=${colour}
              ?rolling=${rolls > 0}
            ></parlour-die>`,
          );
        })}
      </div>`,
  },
  {
    title: 'Coin',
    files: ['coin'],
    code: '<parlour-coin side="heads" flipping>',
    deed: 'Flip',
    draw: (flips) =>
      html`<div class="large">
        ${keyed(flips, html`<parlour-coin side=${flips % 2 ? 'tails' : 'heads'} ?flipping=${flips > 0}></parlour-coin>`)}
      </div>`,
  },
  {
    title: 'Chips',
    files: ['chips'],
    code: '<parlour-chips .kind=${{ colour, mark }} count="4">',
    deed: 'Raise',
    draw: (raised) =>
      html`<div class="large">
        ${CHIPS.map((kind, at) => html`<parlour-chips .kind=${kind} .count=${((raised + 3 * at + 2) % 9) + 1} label="chips"></parlour-chips>`)}
      </div>`,
  },
  {
    title: 'Fist, stones and matches',
    files: ['fist', 'stone', 'matchstick'],
    code: 'svg`${fist({ colour, open })} ${stones(handful(3, 0, 0))}`',
    deed: 'Open or close',
    draw: (taps) =>
      html`<svg viewBox="-170 -160 460 300" role="img" aria-label="A hand, and three matches">
        ${fist({ colour: lookOf(2).colour, open: taps % 2 === 0 })}
        ${stones(handful(taps % 2 ? 0 : 3, 0, 4, 1.2))}
        ${range(0, 2).map((at) => svg`<g transform="translate(${180 + 32 * at}) scale(1.4)">${matchstick()}</g>`)}
      </svg>`,
  },
  {
    title: 'Heaps',
    files: ['heaps'],
    code: 'heaps({ mine: pile(5, 0, 0, 22), yours: … }, stone)',
    deed: 'Move two',
    draw(moves) {
      const moved = 2 * (moves % 5) + 1;
      const spots = { left: pile(10 - moved, -110, 0, 23), right: pile(moved, 110, 0, 23) };
      return html`<svg viewBox="-220 -110 440 220" role="img" aria-label="Two heaps of stones">
        ${heaps(spots, stone)}
      </svg>`;
    },
  },
  {
    title: 'Letter tiles',
    files: ['tile'],
    code: '<parlour-tile letter="J" value="8">',
    draw: () =>
      html`<div class="large">
        ${Object.entries({ J: 8, A: 1, M: 3 }).map(([letter, value]) => html`<parlour-tile letter=${letter} value=${value}></parlour-tile>`)}
        <parlour-tile></parlour-tile>
      </div>`,
  },
  {
    title: 'Card',
    files: ['card'],
    code: '<parlour-card .face=${{ title, text, picture, colour }} ?down>',
    deed: 'Turn over',
    draw: (turns) => html`<parlour-card .face=${FACES[0]} ?down=${turns % 2 === 1}></parlour-card>`,
  },
  {
    title: 'Hand of cards',
    files: ['cards'],
    code: '<parlour-cards .cards=${[{ id, face }]} verb="Play" @play=${…}>',
    draw: (dealt, set) =>
      html`<parlour-cards
        class="tall"
        .cards=${range(dealt, dealt + 3).map((id) => ({ id, face: FACES[id % FACES.length] }))}
        verb="Play"
        @play=${() => set(dealt + 4)}
      >
        <p>Tap a card to lift it.</p>
      </parlour-cards>`,
  },
  {
    title: 'Map',
    files: ['map'],
    code: '<parlour-map .bounds=${{ x, y, width, height }}><svg>…',
    draw: () =>
      html`<parlour-map class="tall" label="A map to drag and zoom" .bounds=${MAP}>
        <svg aria-hidden="true">
          ${range(0, 47).map((look) => svg`<g transform="translate(${(look % 6) * 120 + 10} ${Math.floor(look / 6) * 120 + 10})">${token({ look })}</g>`)}
        </svg>
      </parlour-map>`,
  },
  {
    title: 'Race strip',
    files: ['strip'],
    code: '<parlour-strip><parlour-lane at="0.4">…',
    deed: 'Go',
    draw: (moves) =>
      html`<parlour-strip
        label="A race"
        .marks=${MARKS}
        style="width: 100%; height: 10em; --head: 0em; --racer: 2.4em; --tail: 1.5em"
      >
        ${range(0, 2).map(
          (look) =>
            html`<parlour-lane .at=${((moves * (look + 1) + 2 * look + 1) % 11) / 10}>
              <svg viewBox="0 0 100 100" aria-hidden="true" style="height: 2.4em">
                ${token({ look })}
              </svg>
            </parlour-lane>`,
        )}
      </parlour-strip>`,
  },
];
