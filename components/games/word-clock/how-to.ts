import { svg, type SVGTemplateResult } from 'lit';
import { msg } from '../../../src/engine/index.ts';
import { lettersOf, valueOf } from '../../../src/games/word-clock/tiles.ts';
import { fit } from '../../kit/fit.ts';
import type { HowToStep } from '../../kit/game.ts';
import { token } from '../../kit/player.ts';
import { directionOf } from '../../kit/translate.ts';
import { backdrop, BRASS, dial, tileRow } from './art.ts';
import { t } from './messages.ts';
import { SAMPLES, samplesOf } from './samples.ts';

/** Its tiles are in the reader's language, if the game has that. */
export function howTo(): HowToStep[] {
  const language = t.language in SAMPLES ? t.language : 'en';
  const {
    names,
    lesson: [one, two, three],
  } = samplesOf(language);
  const [fox = '', owl = ''] = names.map((name) => lettersOf(name.split(' ')[0] ?? '', language));
  const row = (letters: string, transform: string): SVGTemplateResult =>
    tileRow(directionOf(language) === 'rtl' ? [...letters].reverse().join('') : letters, transform);
  return [
    {
      picture: svg`${backdrop}
      <g transform="translate(50 62) scale(.7)">${token({ look: 0 })}</g>${row(fox, 'translate(150 98)')}
      <g transform="translate(16 166) scale(.7)">${token({ look: 1 })}</g>${row(owl, 'translate(112 202) scale(.92)')}`,
      caption: t('The letters of your names go into one shared pot.'),
    },
    {
      picture: svg`${backdrop}<g transform="translate(130 160)"><g transform="scale(2.3)">${dial}</g>
      ${row(one, 'rotate(-60) translate(156)')}${row(two, 'rotate(-30) translate(128)')}
      ${row(three, 'translate(88)')}${tileRow('    ', 'rotate(30) translate(52)')}<circle r="12" fill=${BRASS} /></g>`,
      caption: t('Fill the hours together: one letter for 1 o’clock, two for 2, and on to 12.'),
    },
    {
      picture: svg`${backdrop}${row(three, 'translate(62 98) scale(1.4)')}
      <g transform="translate(118 208)"><g transform="scale(.5)">${dial}</g>
        <path d="M0-32V0l20 12" fill="none" stroke="#fff4e0" stroke-width="6" stroke-linecap="round" /></g>
      <g font-weight="700" fill="#6fe3a1"><text x="226" y="120" font-size="62">${t.signed(valueOf(three, language))}</text>
        <text x="186" y="222" font-size="40" ${fit(205)}>${t('+1 a minute')}</text></g>`,
      caption: t(
        'Everybody at the table scores each new word, and a point for every minute they stay.',
      ),
    },
  ];
}

export const rules = [
  {
    heading: msg('The clock'),
    points: [
      msg('Add any of your name’s letters to the pot, once for each board.'),
      msg(
        'Fill the hours in order from the pot. Hour 5 takes a word or phrase of exactly five letters; spaces are free.',
      ),
      msg(
        'Everybody at the table scores the tiles. A word or name that is already on the master sheet fills the hour for nothing.',
      ),
      msg('After hour 12, the clock and the pot are cleared for a new board.'),
    ],
  },
  {
    heading: msg('Proposing'),
    points: [
      msg('A word stands when somebody agrees to it, or after 10 seconds if nobody objects.'),
      msg('A phrase may have one single-letter word.'),
      msg(
        'What the word list lacks needs a majority, and scores only with three or more at the table.',
      ),
      msg(
        'Stuck? Wait for a new name, or vote to clear the board: after a minute, or at once if there are too few tiles.',
      ),
    ],
  },
  {
    heading: msg('Coming and going'),
    points: [
      msg('Every minute at the table is a point. Leave and rejoin as you like; your score waits.'),
      msg('A phone that is out of reach for two minutes has left, from when it was lost.'),
    ],
  },
  {
    heading: msg('The word list'),
    points: [
      msg(
        'Accents are left out, but Spanish has a tile for Ñ, and in German Ä, Ö, Ü and ß are AE, OE, UE and SS. Japanese is spelled in rōmaji.',
      ),
      msg(
        'German, Japanese and Arabic have no word list, and no hints. Every word needs a majority, and then scores.',
      ),
      msg(
        'English: the Letterpress list as packaged in word-list (© Sindre Sorhus, MIT licence), with SCOWL (© 2000–2016 Kevin Atkinson and others).',
      ),
      msg(
        'Spanish, French and Portuguese: the spelling dictionaries of Santiago Bosio, Olivier R., Raimundo Moura and others, under mozilla.org/MPL/2.0. Their sources are dictionary-es, dictionary-fr and dictionary-pt on npm.',
      ),
    ],
  },
];
