import { svg } from 'lit';
import type dicey from '../../../src/games/dicey-moves/rules.ts';
import { countOf, gameUi, listOf } from '../../kit/game.ts';
import { token } from '../../kit/player.ts';
import { dieAt, FELT } from './art.ts';
import cover from './cover.ts';
import { t } from './messages.ts';
import { comboName, faceName, PAY_TABLE, TIE_QUESTION } from './words.ts';

const felt = svg`<rect width="400" height="300" rx="20" fill=${FELT} />`;
const arrow = (d: string): unknown =>
  svg`<path d=${d} fill="none" stroke="#ffd98a" stroke-width="7" stroke-linecap="round" stroke-linejoin="round" />`;

export default gameUi<typeof dicey>({
  messages: t,
  cover,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  finale: () => import('./finale.ts'),
  peak: {
    screen: () => import('./peak.ts'),
    buildUp: {
      cashed: ({ points, score }, { target }) => (points > 1 || score >= target ? 0.35 : null),
    },
  },
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),

  lesson: () => import('./lesson.ts'),
  upNext({ phase, brisk }, seats) {
    if (phase.name === 'opening') return null;
    // A die may be kept at any seat, so otherwise only the next picker is sure of a move.
    const from = brisk && 'holder' in phase ? phase.holder : phase.leader;
    return seats[(seats.indexOf(from) + 1) % seats.length];
  },
  howTo: [
    {
      picture: svg`${felt}${dieAt('red', 4, [110, 80], 90, -10)}
        <g transform="translate(280 35)">${token({ look: 1 })}</g>
        ${arrow('M175 85h85m-18-16l18 16-18 16M110 142v40m-16-16l16 16 16-16')}
        <rect x="40" y="198" width="250" height="84" rx="18" fill="#2b1a12" />
        ${dieAt('red', 5, [165, 240], 62)}${dieAt('red', 6, [243, 240], 62)}`,
      caption: 'Roll the die. Keep it, or pass it to the next player. You can hold three.',
    },
    {
      picture: svg`${felt}${PAY_TABLE.map(
        ({ dice, points }, row) =>
          svg`${dice.map(({ colour, value }, at) => dieAt(colour, value, [80 + at * 66, 45 + row * 70], 56))}
            <text x="275" y=${62 + row * 70} font-size="50" font-weight="700" fill="#ffd98a">+${points}</text>`,
      )}`,
      caption:
        'Three in a row, or three of a number, score. Colours must be all the same, or all different.',
    },
    {
      picture: svg`${felt}${dieAt('blue', 1, [70, 190], 70, -12)}${dieAt('green', 6, [135, 225], 70, 10)}
        ${arrow('M120 140q40-50 110-40m-18-20l20 20-24 14')}${dieAt('red', 3, [305, 105], 96, 28)}`,
      caption: 'Somebody too close? Pay two of your dice to knock out one of theirs.',
    },
  ],

  rules: [
    {
      heading: 'A turn',
      points: [
        'The picker rolls any one of the centre’s dice, and may keep it or send it on clockwise.',
        'Whoever gets it rolls it again, and has the same choice. Once it is kept, the player after the picker picks, or with “Straight round” the player after the keeper.',
        'You hold three dice at most. To keep a fourth, give one back.',
        'If the die comes all the way round, the picker may put it back for free. Rolling it again costs one of their own dice, whether they keep it or not.',
      ],
    },
    {
      heading: 'Cashing in',
      points: [
        'Straight after keeping a die, you may cash in your three.',
        'Three different colours: 1 for a run (numbers in a row), 3 for a set (the same number).',
        'One colour: 3 for a run, 6 for a set.',
        'Two colours score nothing, and 5, 6, 1 is not a run.',
        'The first to reach the target wins.',
      ],
    },
    {
      heading: 'Knocking',
      points: ['On your move, pay two of your dice to send one of a rival’s back to the centre.'],
    },
  ],

  narrate: {
    opened: ({ seat, die }, name) => `${name(seat)} starts with a ${faceName(die)}.`,
    tied: ({ seats }, name) => `${listOf(seats.map(name))} tie for lowest. ${TIE_QUESTION}`,
    first: ({ seat }, name) => `${name(seat)} rolled lowest, and is consoled with first pick.`,
    leads: ({ seat }, name) => `Over to ${name(seat)}, to pick a die.`,
    rolled: ({ seat, die }, name) => `${name(seat)} rolls a ${faceName(die)}.`,
    passed: ({ seat, to, back }, name) =>
      back
        ? `Nobody wants it. It trudges home to ${name(to)}.`
        : `No thank you, says ${name(seat)}. Over to ${name(to)}.`,
    kept: ({ seat, die, gaveBack }, name) =>
      gaveBack
        ? `${name(seat)} keeps the ${faceName(die)}, and shows a ${faceName(gaveBack)} the door.`
        : `${name(seat)} gives the ${faceName(die)} a good home.`,
    returned: ({ seat, gaveBack }, name) =>
      gaveBack
        ? `${name(seat)} puts it back, and the gamble costs a ${faceName(gaveBack)}.`
        : `${name(seat)} puts it back, and says no more about it.`,
    cashed: ({ seat, dice, points, score }, name) =>
      `${comboName(dice)}! ${name(seat)} cashes it in for ${countOf(points, 'point')}, and is up to ${score}.`,
    knocked: ({ seat, victim, die }, name) =>
      `${name(seat)} pays two dice to knock out ${name(victim)}’s ${faceName(die)}. Nothing personal.`,
  },
  sounds: {
    opened: 'roll',
    first: 'bell',
    rolled: 'roll',
    passed: 'whoosh',
    kept: 'stone',
    returned: ({ gaveBack }) => (gaveBack ? 'bad' : 'tap'),
    cashed: ({ points }) => (points === 6 ? 'fanfare' : 'till'),
    knocked: 'hit',
  },
  refusals: {
    'not-leading': 'A die is already on its way round.',
    'none-of-that-colour': 'The centre has no dice of that colour left.',
    'nothing-to-roll': 'There is no die for you to roll just now.',
    'roll-first': 'Roll the die first.',
    'choose-a-die': 'Choose one of your dice to give back.',
    'nothing-owed': 'You need not give a die back.',
    'worth-nothing': 'Those dice are not a run or a set, in one colour or three.',
    'not-back-yet': 'Only its picker can put a die back, once it has come all the way round.',
    'cannot-knock': 'Knocking takes two dice of yours and one of a rival’s.',
    'pay-two': 'Choose two of your own dice to pay with.',
    'not-a-rivals-die': 'Choose a die in somebody else’s tray.',
    'keep-first': 'Keep a die first.',
    'not-asked': 'That question is not for you.',
  },
  score: (points) => countOf(points, 'point'),
  awards: {
    knocks: { title: 'Spoilsport', line: (n) => `Knocked out ${countOf(n, 'die', 'dice')}` },
    sixes: { title: 'High Roller', line: (n) => `Cashed in ${countOf(n, 'one-colour set')}` },
  },
});
