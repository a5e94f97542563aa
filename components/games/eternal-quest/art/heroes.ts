import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { ClassId, RaceId } from '../../../../src/games/eternal-quest/content/heroes.ts';
import { BONE, dot, GOLD, INK, inked, STEEL, WOOD, type Shape } from './ink.ts';

interface Build {
  race: RaceId;
  class: ClassId;
}

interface Folk {
  skin: string;
  hair: string;
  /** Width and height, against a human's. */
  size: [number, number];
  ears: string;
  face?: Shape[];
}

const ROUND_EARS = dot(29, 48, 4.5) + dot(71, 48, 4.5);
const POINTED_EARS = 'M32 44L21 38l4 12 7 4zM68 44l11-6-4 12-7 4z';

// prettier-ignore
const FOLK: Record<RaceId, Folk> = {
  human: { skin: '#c98a5e', hair: '#3a2418', size: [0.97, 0.97], ears: ROUND_EARS },
  dwarf: {
    skin: '#eeb08a', hair: '#c4552a', size: [1.05, 0.82], ears: ROUND_EARS,
    face: [['M30 50q8 7 20 4 12 3 20-4 3 22-20 36-23-14-20-36z', '#c4552a'], ['M45 61h10', INK, 2], [dot(50, 53, 4), '#e39570']],
  },
  'half-orc': {
    skin: '#8db469', hair: '#23232b', size: [1.07, 1], ears: POINTED_EARS,
    face: [['M39 61l1-9 5 8zM61 61l-1-9-5 8z', BONE]],
  },
  gnome: {
    skin: '#f2c0a0', hair: '#f3f0ea', size: [0.8, 0.76], ears: dot(27, 47, 7) + dot(73, 47, 7),
    face: [['M50 55q-10-2-16 7 11 2 16-3 5 5 16 3-6-9-16-7z', '#f3f0ea'], [dot(50, 52, 5), '#e98b7a']],
  },
  halfling: {
    skin: '#a86f48', hair: '#4a2a14', size: [0.84, 0.76], ears: ROUND_EARS,
    face: [[dot(31, 39, 5) + dot(69, 39, 5), '#4a2a14'], ['M43 56h14q-1 7-7 7t-7-7z', '#fff']],
  },
  elf: { skin: '#f6dcc0', hair: '#f0d878', size: [0.9, 1.03], ears: 'M32 43L10 31l11 19 11 5zM68 43l22-12-11 19-11 5z' },
  'half-elf': { skin: '#e2ab80', hair: '#8c2f2f', size: [0.94, 0.99], ears: POINTED_EARS },
};

interface Kit {
  cloth: string;
  trim: Shape[];
  hat: Shape[];
  hands: Shape[];
}

const BELT: Shape[] = [
  ['M31 90h38v6H31z', '#5a3820'],
  ['M46 89h8v8h-8z', GOLD],
];
const HOOD = 'M50 16Q24 22 26 50l6-6q4-10 18-10t18 10l6 6Q76 22 50 16z';

// prettier-ignore
const KITS: Record<ClassId, Kit> = {
  adventurer: {
    cloth: '#4f9a55', trim: [['M38 67l26 23', WOOD, 3], ...BELT],
    hat: [['M58 24Q66 6 80 8q-2 14-18 20z', '#e0523f'], ['M22 37Q38 12 56 20q14 5 20 17-27-6-54 0z', '#3c7d45']],
    hands: [['M19 56v56', INK, 1], ['M19 56Q-2 84 19 112', WOOD, 3], ['M75 92h14l2 17H73z', '#ffe27a'], ['M77 92q5-12 10 0M82 93v15', INK, 2]],
  },
  cleric: {
    cloth: '#f3ead6', trim: [['M45 67h10v39H45z', GOLD]],
    hat: [['M31 36Q32 16 50 6q18 10 19 30-19-5-38 0z', '#f3ead6'], [dot(50, 23, 5), GOLD]],
    hands: [['M20 98L14 62', WOOD, 3], ['M13 46l4 5 7 1-3 6 2 6-7 1-4 5-4-5-6-3 3-6-1-6z', STEEL], ['M84 62v24M74 72h20M77 65l14 14M91 65L77 79', GOLD, 2], [dot(84, 72, 6), GOLD]],
  },
  mage: {
    cloth: '#4468cf', trim: [['M50 78l3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z', GOLD]],
    hat: [['M34 31Q42 8 60 1q-1 14 7 30z', '#4468cf'], ['M20 35q30-14 60 0-30 5-60 0z', '#3350a8']],
    hands: [['M19 114L15 44', WOOD, 3], [dot(15, 37, 8), '#8fe8ff'], ['M73 76l20-3 3 23-20 3z', '#a83a3a'], ['M80 83l9-1M81 89l9-1', INK, 1.5]],
  },
  paladin: {
    cloth: STEEL, trim: [['M40 68h20v38l-10-5-10 5z', '#f3ead6'], [dot(50, 82, 5), GOLD], [dot(33, 71, 7) + dot(67, 71, 7), GOLD]],
    hat: [['M48 22Q46 4 66 6q-6 6-8 18z', '#4aa3e8'], ['M28 48Q26 20 50 20t22 28l-6-10H34z', GOLD]],
    hands: [['M20 102L15 58', WOOD, 3], ['M3 48l22-3 2 16-22 3z', STEEL], ['M82 114V34', WOOD, 2], ['M83 36h16l-5 10 5 10H83z', '#4aa3e8']],
  },
  soldier: {
    cloth: '#c2423a', trim: BELT,
    hat: [['M29 40Q30 19 50 19t21 21z', STEEL], ['M25 37h50v5H25zM48 42h4v9h-4z', '#98a4af']],
    hands: [['M15 80V42l4-8 4 8v38z', '#e8eef2'], ['M10 81h18M19 82v12', GOLD, 3], ['M66 72h30v18q-2 13-15 19-13-6-15-19z', '#f3ead6'], ['M66 84l15 9 15-9v7l-15 9-14-8z', '#c2423a']],
  },
  thief: {
    cloth: '#4b4a5c', trim: [['M36 65q14 8 28 0l-14 16z', '#d9803a'], ...BELT],
    hat: [[HOOD, '#383746']],
    hands: [['M17 81L9 58q12 6 14 21z', '#e8eef2'], ['M13 83l13-4', GOLD, 2], [dot(83, 95, 9) + dot(83, 97, 5), '#d8b77a', 2]],
  },
  warlock: {
    cloth: '#7440a8', trim: [['M39 86q11-11 22 0-11 11-22 0z', '#b8f07a'], [dot(50, 86, 2), INK]],
    hat: [['M36 26Q22 20 24 5q8 10 19 14zM64 26q14-6 12-21-8 10-19 14z', BONE], [HOOD, '#552c80']],
    hands: [['M20 94l-2-20', WOOD, 3], ['M18 74C-4 66 4 44 24 48 10 52 10 66 21 70z', STEEL], ['M74 72a10 10 0 1 1 19 0l-4 4v5H78v-5z', BONE], [dot(80, 69, 1.6) + dot(87, 69, 1.6), '#7ad13a']],
  },
};

function shapesOf(hero: Build): Shape[] {
  const { skin, hair, ears, face = [] } = FOLK[hero.race];
  const { cloth, trim, hat, hands } = KITS[hero.class];
  return [
    ['M37 102h11v14H33q0-5 4-6zM63 102H52v14h15q0-5-4-6z', '#5a3820'],
    ['M36 72L21 86M64 72l15 14', cloth, 8],
    ['M37 64h26q8 18 9 42H28q1-24 9-42z', cloth],
    ...trim,
    [ears, skin],
    [dot(50, 46, 20), skin],
    ['M30 46Q28 24 50 24t20 22q-4-9-12-10-14 6-24 3z', hair],
    ['M42 46v3M58 46v3', INK, 4],
    ['M45 58q5 3 10 0', INK, 2],
    ...face,
    ...hat,
    ...hands,
    [dot(20, 87, 4.5) + (hero.class === 'soldier' ? '' : dot(80, 87, 4.5)), skin],
  ];
}

/** A whole hero in a 100 by 120 box. */
export function heroShape(hero: Build): SVGTemplateResult {
  const [wide, tall] = FOLK[hero.race].size;
  return svg`<ellipse cx="50" cy="116" rx=${32 * wide} ry="4" opacity=".25" />
    <g transform="translate(50 116) scale(${wide} ${tall}) translate(-50 -116)">${inked(shapesOf(hero))}</g>`;
}

export function heroFigure(hero: Build): TemplateResult {
  return html`<svg class="figure" viewBox="-4 -4 108 126" aria-hidden="true">
    ${heroShape(hero)}
  </svg>`;
}

/** Head and shoulders. */
export function portrait(hero: Build): TemplateResult {
  return html`<svg class="portrait" viewBox="17 11 66 66" aria-hidden="true">
    ${inked(shapesOf(hero))}
  </svg>`;
}
