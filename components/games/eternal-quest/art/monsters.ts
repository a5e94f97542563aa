import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { MonsterId } from '../../../../src/games/eternal-quest/content/monsters.ts';
import { BONE, dot, GOLD, INK, inked, STEEL, WOOD, type Shape } from './ink.ts';

const GLARE = '#ffe45c';

function eyes(x: number, y: number, colour = GLARE, apart = 8): Shape[] {
  const [left, right] = [x - apart, x + apart];
  return [
    [`M${left - 6} ${y - 4}l12 4q-2 6-7 5t-5-9zM${right + 6} ${y - 4}l-12 4q2 6 7 5t5-9z`, colour],
    [`M${left + 1} ${y + 1}v1M${right - 1} ${y + 1}v1`, INK, 3],
  ];
}

function fangs(x: number, y: number): Shape[] {
  return [
    [`M${x - 11} ${y}h22q-2 10-11 10t-11-10z`, '#5c1420'],
    [`M${x - 9} ${y}l3 7 3-7zM${x + 9} ${y}l-3 7-3-7z`, '#fff'],
  ];
}

function biped(skin: string, cloth: string): Shape[] {
  return [
    ['M51 94l-3 19h-6M69 94l3 19h6', skin, 7],
    ['M46 64L27 80M74 64l19 16', skin, 7],
    ['M45 56h30q6 20 6 42l-10-4-11 6-11-6-10 4q0-22 6-42z', cloth],
    [dot(60, 40, 19), skin],
    ...eyes(60, 38),
    ['M53 51q7-4 14 0', INK, 2],
  ];
}

function brute(skin: string, cloth: string): Shape[] {
  return [
    ['M46 94l-2 16h-6M74 94l2 16h6', skin, 13],
    ['M36 52Q18 62 17 88M84 52q18 10 19 36', skin, 14],
    ['M34 44q26-12 52 0 10 30-2 52H36q-12-22-2-52z', skin],
    ['M34 86q26 8 52 0l-4 14-11-2-11 8-11-8-11 2z', cloth],
    ['M42 30q0-18 18-18t18 18q5 26-18 26T42 30z', skin],
    ...eyes(60, 28),
    ['M49 46h22', INK, 2],
    ['M49 46l2-9 4 9zM71 46l-2-9-4 9z', BONE],
  ];
}

function beast(fur: string, muzzle: string): Shape[] {
  return [
    ['M100 68q16-6 13-26', fur, 7],
    ['M54 88v24h-4M88 86l2 26h-4', fur, 8],
    ['M36 54q30-12 58 2 14 10 8 32-30 12-62 4z', fur],
    ['M38 86l-3 26h-5M98 84l6 28h-4', fur, 9],
    ['M15 46l-2-24 18 12zM57 46l2-24-18 12z', fur],
    ['M36 31q22 0 24 22l5 8-9 3q-6 18-20 18T16 64l-9-3 5-8q2-22 24-22z', fur],
    ['M36 56q13 2 14 14-4 12-14 12T22 70q1-12 14-14z', muzzle],
    ...eyes(36, 49, GLARE, 10),
    ...fangs(36, 69),
    ['M31 59h10l-5 6z', INK],
  ];
}

function spider(shell: string, marking: string): Shape[] {
  return [
    [
      'M44 76L20 46 6 84M42 82L18 66 10 108M44 88L26 84l-2 30M76 76l24-30 14 38M78 82l24-16 8 42M76 88l18-4 2 30',
      shell,
      4,
    ],
    [dot(60, 54, 29), shell],
    ['M52 34h16l-5 11 5 11H52l5-11z', marking],
    ['M50 98q-2 12 6 15v-13zM70 98q2 12-6 15v-13z', BONE],
    [dot(60, 84, 19), shell],
    [dot(53, 86, 5) + dot(67, 86, 5) + dot(48, 77, 3) + dot(72, 77, 3) + dot(60, 75, 3), '#ff5a4a'],
  ];
}

function worm(skin: string, ground: string): Shape[] {
  return [
    ['M72 100C92 72 46 74 54 40', skin, 28],
    ['M62 92q12 6 25 0M54 82q14 0 24-12M44 68q14 2 25-6', INK, 1.6],
    [dot(54, 34, 25), skin],
    [dot(54, 34, 17), '#5c1420'],
    [
      'M50 17l4 10 4-10zM50 51l4-10 4 10zM37 30l10 4-10 4zM71 30l-10 4 10 4zM40 24l9 5-4-9zM68 24l-9 5 4-9zM40 44l9-5-4 9zM68 44l-9-5 4 9z',
      '#fff',
    ],
    ['M28 116q8-16 22-12 20-8 38 0 16-2 22 12z', ground],
  ];
}

function hooded(robe: string, skin: string): Shape[] {
  return [
    ['M46 62L26 78M74 62l20 16', robe, 9],
    ['M44 54h32q12 28 14 61l-15-5-15 6-15-6-15 5q2-33 14-61z', robe],
    [dot(60, 41, 18), skin],
    ...eyes(60, 40),
    ['M54 52q6 3 12 0', INK, 2],
  ];
}

const wings = (colour: string): Shape => [
  'M48 66Q34 22 3 20q6 16 0 34 12-2 12 14 12-4 16 12zM72 66q14-44 45-46-6 16 0 34-12-2-12 14-12-4-16 12z',
  colour,
];
const longEars = (skin: string): Shape => [
  'M44 34L20 24l10 20 14 4zM76 34l24-10-10 20-14 4z',
  skin,
];
const horns = (y: number): Shape => [
  `M47 ${y}q-14-4-12-20 6 9 18 12zM73 ${y}q14-4 12-20-6 9-18 12z`,
  BONE,
];
const crown = (x: number, y: number): Shape => [
  `M${x - 15} ${y}l-3-17 10 7 8-12 8 12 10-7-3 17z`,
  GOLD,
];
const blade: Shape[] = [
  ['M22 74L10 34q16 10 20 38z', STEEL],
  ['M17 77l17-6', GOLD, 3],
];
const club: Shape = ['M20 96L2 44q8-16 20-4l4 54z', WOOD];
const mask: Shape[] = [['M41 43h38q-4 14-19 22-15-8-19-22z', '#c2423a']];
const wraps: Shape = ['M43 31l32-3M43 47l34 3M43 66l34 6M41 80l38-8M40 84l40 6', INK, 1.5];
const staff = (gem: string): Shape[] => [
  ['M24 114L20 36', WOOD, 3],
  [dot(20, 29, 7), gem],
];

// prettier-ignore
const PICTURES: Record<MonsterId, Shape[]> = {
  bandit: [...biped('#d9a070', '#6b4a30'), ...mask, ['M30 31q30-10 60 0L74 24Q60 6 46 24z', '#3d2c20'], ...blade],
  wolf: beast('#7d8794', '#d5dae0'),
  boar: [['M50 52l6-16 8 12 8-12 6 14 10-8 2 16z', '#3d2c20'], ...beast('#7a5238', '#e0a090'), ['M24 74Q10 70 12 54q6 10 14 12zM48 74q14-4 12-20-6 10-14 12z', BONE]],
  scarecrow: [
    ['M60 116V60M10 66h100', WOOD, 4], ['M22 58h76v16H78l4 26-11-6-11 8-11-8-11 6 4-26H22z', '#5878a8'], ['M48 76h10v10H48z', '#c2423a'],
    [dot(60, 40, 20), '#ee8a2a'], ...eyes(60, 37), ['M47 48l5 6 4-5 4 6 4-6 4 5 5-6', INK, 2.5], ['M28 28l18-6L58 2l16 20 18 6q-32-4-64 0z', '#c9a24a'],
  ],
  spider: spider('#4a3f55', '#e0523f'),
  goblin: [longEars('#7fb546'), ...biped('#7fb546', '#7a5238'), ...fangs(60, 47), ...blade],
  treant: [
    ['M44 66L18 56 10 38M18 56L5 60M76 66l26-10 8-18M102 56l13 4', WOOD, 5], ['M40 34h40q-2 50 14 81l-20-6-14 7-14-7-20 6q16-31 14-81z', WOOD],
    ['M30 44Q10 30 30 18 36 0 56 6q22-10 32 10 22 10 2 28-12 4-18-2-12 8-24 0-8 6-18 2z', '#4c9448'], ...eyes(60, 60, GLARE, 9), ['M50 84q10-14 20 0-10-4-20 0z', INK],
  ],
  dryad: [['M38 70Q28 18 60 16t22 54z', '#3c7d45'], ...hooded('#69b35a', '#cfe3a0'), ['M48 26L38 8M43 17l-11-2M72 26L82 8M77 17l11-2', WOOD, 2], [dot(47, 27, 4) + dot(60, 23, 4) + dot(73, 27, 4), '#ffa9d4']],
  scorpion: [
    ['M40 98l-18 6-4 10M46 102l-10 12M80 98l18 6 4 10M74 102l10 12', '#c9702e', 3], ['M66 80C104 60 92 8 60 20', '#c9702e', 11], ['M62 12Q42 12 42 36q8-10 20-8z', '#5c1420'],
    ['M42 90L20 78M78 90l22-12', '#c9702e', 6], ['M20 82Q-4 74 10 50l8 16 8-16q14 22-6 32zM100 82q24-8 10-32l-8 16-8-16q-14 22 6 32z', '#e08a3c'], ['M32 92q4-24 28-24t28 24q-6 16-28 16T32 92z', '#e08a3c'], ...eyes(60, 88),
  ],
  mummy: [...biped('#e3d7b4', '#e3d7b4'), wraps, ...eyes(60, 38, '#7af0d0')],
  sandworm: worm('#d19a62', '#ecd08a'),
  djinn: [
    ['M46 60L24 66l-4-18M74 60l22 6 4-18', '#52a8e8', 8], ['M40 54h40q2 30-16 42-4 10 14 18-44 0-34-34z', '#52a8e8'], ['M42 78h36l-3 9H43z', GOLD],
    [dot(60, 38, 17), '#52a8e8'], ...eyes(60, 39, '#fff'), ['M55 51h10l-5 14z', INK], ['M40 32Q36 8 60 8t20 24q-20-8-40 0z', BONE], [dot(60, 20, 4), '#e0523f'],
  ],
  ogre: [...brute('#c9a066', '#6b4a30'), club],
  skeleton: [
    ['M54 90l-6 23h-5M66 90l6 23h5M46 62L27 80M74 62l19 18M60 56v34M46 63h28M48 72h24M51 81h18M52 90h16', BONE, 3],
    ['M42 42C34 12 86 12 78 42l-8 5v9H50v-9z', BONE], [dot(52, 36, 5) + dot(68, 36, 5), INK], ['M56 50v6M64 50v6M60 43v1', INK, 2], ...blade,
  ],
  quillback: [['M40 56l2-34 12 24 8-34 8 32 14-28 2 32 20-20-6 30 18-6-14 24z', '#e8d8b0'], ...beast('#94643c', '#e8c8a0')],
  kobold: [horns(28), ...biped('#c9603c', '#5a4a6a'), ...fangs(60, 47), ['M40 78h40v22q-20 8-40 0z', '#c2423a'], ['M40 78q20-10 40 0-20 10-40 0z', BONE], ['M27 80l14-20M93 80L79 60', WOOD, 2]],
  harpy: [wings('#9a6cb0'), ['M38 56Q32 14 60 16t22 40z', '#42305a'], ...biped('#e8c0a0', '#9a6cb0').filter((_, part) => part !== 1), ['M55 45h10l-5 10z', GOLD]],
  golem: [
    ['M36 88h20v28H32zM64 88h20l4 28H64z', '#858c94'], ['M8 46l20-6 2 56H4zM112 46l-20-6-2 56h26z', '#858c94'], ['M26 36h68l-10 56H36z', '#a2a9b0'], ['M44 12h32l3 30H41z', '#a2a9b0'],
    ...eyes(60, 26, '#7ae0ff'), ['M60 54l9 11-9 11-9-11z', '#7ae0ff'], ['M34 48l8 8-3 10M84 60l-8 8 2 10M6 70h22M92 70h22', INK, 1.6],
  ],
  yeti: [horns(24), ...brute('#eef4fa', '#cfdcea'), ['M47 24q13-6 26 0l2 24q-15 8-30 0z', '#7fa8d0'], ...eyes(60, 29), ...fangs(60, 39)],
  imp: [wings('#8a2430'), ['M70 92q30 14 32-8', '#e8502e', 3], horns(28), ...biped('#e8502e', '#f5962e'), ...fangs(60, 47)],
  lancer: [...biped('#6f9a58', '#8a3c2c'), ['M51 53l1-8 4 7zM69 53l-1-8-4 7z', BONE], ['M40 33Q44 18 57 17l3-11 3 11q13 1 17 16z', STEEL], ['M30 114L22 24', WOOD, 3], ['M21 2l8 22-7 6-7-5z', STEEL]],
  hyena: [...beast('#c9a45c', '#5a4630'), [dot(70, 62, 3) + dot(84, 68, 3.5) + dot(72, 78, 3) + dot(92, 60, 2), '#5a4630']],
  sabrecat: [...beast('#e8953a', '#fbe8c8'), ['M68 52l2 18 5-18zM82 53l1 18 6-16zM33 32l3 10 3-10z', INK], ['M26 69l2 24 5-24zM46 69l-2 24-5-24z', '#fff']],
  shaman: [['M46 30L34 6l16 10 10-14 10 14L86 6 74 30z', '#4ac0c0'], ...hooded('#b07a44', BONE), ['M46 64q14 16 28 0', BONE, 2], ...staff('#bff4ff')],
  troll: [['M44 24L24 16l8 18 12 4zM76 24l20-8-8 18-12 4z', '#5f9484'], ...brute('#5f9484', '#4a5a2c'), ['M57 30q-6 16 3 16t3-16z', '#4c7d6e'], ['M48 16l2-12 7 7 4-9 4 9 7-6v12z', '#c4552a']],
  leech: worm('#5a4a66', '#4f7a62'),
  ooze: [['M8 114q-4-16 12-22Q22 36 60 36t40 56q16 6 12 22z', '#9ad14a'], [dot(36, 92, 5) + dot(86, 84, 4) + dot(90, 30, 5) + dot(28, 36, 3), '#d0f090'], ...eyes(60, 64, '#fff', 12), ['M44 86q16-12 32 0l-4 12-5-8-7 12-6-12-6 8z', '#31521c']],
  wisp: [['M60 100C22 98 26 60 42 42q2 10 8 12-4-26 16-44-2 22 14 34 2-4 2-10c18 26 16 64-22 66z', '#7ae8e0'], [dot(60, 74, 19), '#e8fffc'], ...eyes(60, 72, '#3aa0c0'), [dot(22, 40, 3) + dot(102, 66, 3), '#7ae8e0']],

  'bandit-king': [['M42 56L20 112h80L78 56z', '#a02838'], ...biped('#d9a070', '#3d2c20'), ...mask, crown(60, 26), ...blade, ['M88 78h12l-2 5q16 20-4 21t-4-21z', GOLD]],
  'brood-mother': [...spider('#6a2a52', '#b8f07a'), crown(60, 27)],
  pharaoh: [['M44 16h32l16 46H28z', GOLD], ['M39 30h42M35 42h50M31 54h58', '#3350a8', 2], ...biped('#cfc29c', '#cfc29c'), wraps, ...eyes(60, 38, '#7af0d0'), ['M42 29q18-22 36 0z', GOLD], ['M28 112L24 46q-2-14-14-8', GOLD, 3]],
  giant: [...brute('#9aa8b8', '#3d4a3a'), ['M43 42q17 8 34 0 0 22-17 32-17-10-17-32z', '#e8e8e0'], crown(60, 19), club],
  dragon: [
    wings('#8a2430'), ['M76 104q36 10 36-18', '#d13c32', 7], ['M44 54h32q18 34 8 61H66l-6-8-6 8H36q-10-27 8-61z', '#d13c32'], ['M52 62h16q8 24 2 42H50q-6-18 2-42z', '#f5c86a'], ['M50 76h20M49 88h22', INK, 1.5],
    horns(22), ['M40 26q4-14 20-14t20 14l-6 30q-14 10-28 0z', '#d13c32'], ...eyes(60, 29, GLARE, 9), ['M56 41v2M64 41v2', INK, 2.5], ...fangs(60, 49),
  ],
  warlord: [horns(24), ...brute('#5c6470', '#a02838'), ['M42 14h36l2 34-20 10-20-10z', '#7c8692'], ['M46 27h28v7H63v16h-6V34H46z', '#ff6a3c'], [dot(32, 50, 11) + dot(88, 50, 11), '#7c8692'], ['M17 112V40', WOOD, 3], ['M17 42L3 32q-4 16 0 30l14-8 12 8q5-14 0-30z', STEEL]],
  hag: [['M38 72Q32 26 60 24t22 48z', '#c8ccc0'], ...hooded('#3f3452', '#9ab86a'), ['M58 42q-4 16 8 12z', '#86a458'], ['M26 32l20-7Q52 4 76 2q-8 10-2 23l20 7q-34 2-68 0z', '#2f2740'], ...staff('#b8f07a')],
};

/** A monster in a 120 by 120 box. */
export function monsterShape(kind: MonsterId): SVGTemplateResult {
  return svg`<ellipse cx="60" cy="116" rx="44" ry="5" opacity=".25" />${inked(PICTURES[kind])}`;
}

export function monsterFigure(kind: MonsterId): TemplateResult {
  return html`<svg class="figure" viewBox="-3 -3 126 126" aria-hidden="true">
    ${monsterShape(kind)}
  </svg>`;
}
