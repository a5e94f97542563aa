import { svg } from 'lit';
import { msg } from '../../../src/engine/index.ts';
import type dicey from '../../../src/games/dicey-moves/rules.ts';
import { gameUi } from '../../kit/game.ts';
import { token } from '../../kit/player.ts';
import { dieAt, FELT } from './art.ts';
import cover from './cover.ts';
import { t } from './messages.ts';
import {
  aFace,
  comboName,
  faceName,
  PAY_TABLE,
  pointsText,
  theFace,
  TIE_QUESTION,
} from './words.ts';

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
      caption: msg('Roll the die. Keep it, or pass it to the next player. You can hold three.'),
    },
    {
      picture: svg`${felt}${PAY_TABLE.map(
        ({ dice, points }, row) =>
          svg`${dice.map(({ colour, value }, at) => dieAt(colour, value, [80 + at * 66, 45 + row * 70], 56))}
            <text x="275" y=${62 + row * 70} font-size="50" font-weight="700" fill="#ffd98a">+${points}</text>`,
      )}`,
      caption: msg(
        'Three in a row, or three of a number, score. Colours must be all the same, or all different.',
      ),
    },
    {
      picture: svg`${felt}${dieAt('blue', 1, [70, 190], 70, -12)}${dieAt('green', 6, [135, 225], 70, 10)}
        ${arrow('M120 140q40-50 110-40m-18-20l20 20-24 14')}${dieAt('red', 3, [305, 105], 96, 28)}`,
      caption: msg('Somebody too close? Pay two of your dice to knock out one of theirs.'),
    },
  ],

  rules: [
    {
      heading: msg('A turn'),
      points: [
        msg(
          'The picker rolls any one of the centre’s dice, and may keep it or send it on clockwise.',
        ),
        msg(
          'Whoever gets it rolls it again, and has the same choice. Once it is kept, the player after the picker picks, or with “Straight round” the player after the keeper.',
        ),
        msg('You hold three dice at most. To keep a fourth, give one back.'),
        msg(
          'If the die comes all the way round, the picker may put it back for free. Rolling it again costs one of their own dice, whether they keep it or not.',
        ),
      ],
    },
    {
      heading: msg('Cashing in'),
      points: [
        msg('Straight after keeping a die, you may cash in your three.'),
        msg(
          'Three different colours: 1 for a run (numbers in a row), 3 for a set (the same number).',
        ),
        msg('One colour: 3 for a run, 6 for a set.'),
        msg('Two colours score nothing, and 5, 6, 1 is not a run.'),
        msg('The first to reach the target wins.'),
      ],
    },
    {
      heading: msg('Knocking'),
      points: [
        msg('On your move, pay two of your dice to send one of a rival’s back to the centre.'),
      ],
    },
  ],

  narrate: {
    opened: ({ seat, die }, name) =>
      t('{name} starts with {aDie}.', { name: name(seat), aDie: aFace(die) }),
    tied: ({ seats }, name) =>
      [
        t('{count, plural, one {{names} ties for lowest.} other {{names} tie for lowest.}}', {
          count: seats.length,
          names: seats.map(name),
        }),
        t.of(TIE_QUESTION),
      ].join(' '),
    first: ({ seat }, name) =>
      t('{name} rolled lowest, and is consoled with first pick.', { name: name(seat) }),
    leads: ({ seat }, name) => t('Over to {name}, to pick a die.', { name: name(seat) }),
    rolled: ({ seat, die }, name) =>
      t('{name} rolls {aDie}.', { name: name(seat), aDie: aFace(die) }),
    passed: ({ seat, to, back }, name) =>
      back
        ? t('Nobody wants it. It trudges home to {name}.', { name: name(to) })
        : t('No thank you, says {name}. Over to {next}.', { name: name(seat), next: name(to) }),
    kept({ seat, die, gaveBack }, name) {
      const values = { name: name(seat), theDie: theFace(die) };
      return gaveBack
        ? t('{name} keeps {theDie}, and shows {aDie} the door.', {
            ...values,
            aDie: aFace(gaveBack),
          })
        : t('{name} gives {theDie} a good home.', values);
    },
    returned: ({ seat, gaveBack }, name) =>
      gaveBack
        ? t('{name} puts it back, and the gamble costs {aDie}.', {
            name: name(seat),
            aDie: aFace(gaveBack),
          })
        : t('{name} puts it back, and says no more about it.', { name: name(seat) }),
    cashed: ({ seat, dice, points, score }, name) =>
      t(
        '{combination}! {name} cashes it in for {points, plural, one {# point} other {# points}}, and is up to {score, number}.',
        { combination: comboName(dice), name: name(seat), points, score },
      ),
    knocked: ({ seat, victim, die }, name) =>
      t('{name} pays two dice to knock out {rival}’s {die}. Nothing personal.', {
        name: name(seat),
        rival: name(victim),
        die: faceName(die),
      }),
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
    'not-leading': msg('A die is already on its way round.'),
    'none-of-that-colour': msg('The centre has no dice of that colour left.'),
    'nothing-to-roll': msg('There is no die for you to roll just now.'),
    'roll-first': msg('Roll the die first.'),
    'choose-a-die': msg('Choose one of your dice to give back.'),
    'nothing-owed': msg('You need not give a die back.'),
    'worth-nothing': msg('Those dice are not a run or a set, in one colour or three.'),
    'not-back-yet': msg('Only its picker can put a die back, once it has come all the way round.'),
    'cannot-knock': msg('Knocking takes two dice of yours and one of a rival’s.'),
    'pay-two': msg('Choose two of your own dice to pay with.'),
    'not-a-rivals-die': msg('Choose a die in somebody else’s tray.'),
    'keep-first': msg('Keep a die first.'),
    'not-asked': msg('That question is not for you.'),
  },
  score: pointsText,
  awards: {
    knocks: {
      title: msg('Spoilsport'),
      line: (count) => t('Knocked out {count, plural, one {# die} other {# dice}}', { count }),
    },
    sixes: {
      title: msg('High Roller'),
      line: (count) =>
        t('Cashed in {count, plural, one {# one-colour set} other {# one-colour sets}}', { count }),
    },
  },
});
