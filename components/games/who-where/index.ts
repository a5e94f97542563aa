import { msg } from '../../../src/engine/index.ts';
import type whoWhere from '../../../src/games/who-where/rules.ts';
import { gameUi } from '../../kit/game.ts';
import cover from './cover.ts';
import { howTo, rules } from './how-to.ts';
import { t } from './messages.ts';

function whoGotIt(right: string[], near: string[]): string {
  if (right.length > 0)
    return t('{count, plural, one {{names} got it.} other {{names} got it.}}', {
      count: right.length,
      names: right,
    });
  if (near.length === 0) return t('Nobody got it.');
  return t('{count, plural, one {{names} came close.} other {{names} came close.}}', {
    count: near.length,
    names: near,
  });
}

export default gameUi<typeof whoWhere>({
  messages: t,
  cover,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  peak: {
    screen: () => import('./peak.ts'),
    buildUp: { revealing: 1, 'guess-shown': 1, 'word-shown': 0.35 },
  },
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),
  keepsakes: () => import('./packs.ts'),
  lesson: () => import('./lesson.ts'),
  // Once somebody has come or gone, the view cannot say who still has a story to tell.
  upNext: ({ listeners, number, stories }, seats) =>
    number < stories && stories % seats.length === 0 ? listeners[0] : null,
  get howTo() {
    return howTo();
  },
  rules,
  recap: ({ teller }, name) =>
    t(
      '{teller} is hiding two secret words in a story, and the others will guess them. You are in from the next story.',
      { teller: name(teller) },
    ),
  playAlong: {
    who: {
      question: ({ teller }, name) => t('Who is {teller}’s story about?', { teller: name(teller) }),
    },
    where: { question: () => t('Where does it happen?') },
  },

  narrate: {
    spotlight: ({ teller, authors }, name) =>
      t('{teller} tells this story. {name} picks a Who, and {other} a Where.', {
        teller: name(teller),
        name: name(authors.who),
        other: name(authors.where),
      }),
    supplied: ({ seat, slot }, name) =>
      slot === 'who'
        ? t('{name} has sent a secret Who. No peeking.', { name: name(seat) })
        : t('{name} has sent a secret Where. No peeking.', { name: name(seat) }),
    'words-ready': ({ teller }, name) =>
      t('{teller} is reading the two words.', { teller: name(teller) }),
    begun: ({ teller }, name) => t('Hush, please. {teller} begins.', { teller: name(teller) }),
    ended: ({ early }) =>
      early
        ? t('The end! Guess the words on your phone.')
        : t('Time is up! Guess the words on your phone.'),
    guessed: ({ seat }, name) => t('{name} has a theory.', { name: name(seat) }),
    'list-called'({ seat, agree, calls, needed }, name) {
      const votes = { name: name(seat), calls, needed };
      return agree
        ? t('{name} says that was a list: {calls, number} of the {needed, number} needed.', votes)
        : t('{name} takes it back: {calls, number} of the {needed, number} needed.', votes);
    },
    revealing: ({ slot }) =>
      slot === 'who'
        ? t('Let’s see your guesses for the Who…')
        : t('Let’s see your guesses for the Where…'),
    'guess-shown': ({ seat, text }, name) =>
      text
        ? t('{name} guessed “{guess}”.', { name: name(seat), guess: text })
        : t('{name} had no idea.', { name: name(seat) }),
    'word-shown': ({ slot, word, right, near = [] }, name) =>
      [
        slot === 'who'
          ? t('The Who was “{word}”.', { word })
          : t('The Where was “{word}”.', { word }),
        whoGotIt(right.map(name), near.map(name)),
      ].join(' '),
    accepted({ seat, text, accepted, wasNear }, name) {
      const ruled = { guess: text, name: name(seat) };
      if (accepted) return t('“{guess}” counts for {name}.', ruled);
      return wasNear
        ? t('“{guess}” does not count for {name}.', ruled)
        : t('“{guess}” no longer counts for {name}.', ruled);
    },
    judged: ({ seat, word, spoken }, name) =>
      spoken
        ? t('{name} says that “{word}” was spoken.', { name: name(seat), word })
        : t('{name} says that “{word}” was left out.', { name: name(seat), word }),
    scored({ points, wasList }, name) {
      const earned = Object.entries(points).filter(([, count]) => count !== 0);
      const scores = [3, 1, -1, -3].flatMap((count) => {
        const names = earned.filter(([, got]) => got === count).map(([seat]) => name(seat));
        if (names.length === 0) return [];
        return count > 0
          ? t('A bow, and {count, plural, one {# point} other {# points}}, for {names}.', {
              count,
              names,
            })
          : t(
              'Forgetting the lines costs {names} {count, plural, one {# point} other {# points}}.',
              { count: -count, names },
            );
      });
      if (scores.length === 0) scores.push(t('Nobody scores, but it was art.'));
      return [...(wasList ? [t('That was a list, not a story.')] : []), ...scores].join(' ');
    },
    void: ({ teller }, name) =>
      t('The story of {teller} is called off, and nobody scores.', { teller: name(teller) }),
  },
  sounds: {
    spotlight: 'whoosh',
    supplied: 'card',
    'words-ready': 'turn',
    begun: 'bell',
    ended: ({ early }) => (early ? 'bell' : 'buzzer'),
    guessed: 'ready',
    'list-called': ({ agree }) => (agree ? 'bad' : null),
    revealing: 'drumroll',
    'guess-shown': 'pop',
    'word-shown': ({ right }) => (right.length > 0 ? 'good' : 'reveal'),
    accepted: ({ accepted }) => (accepted ? 'good' : 'tap'),
    judged: ({ spoken }) => (spoken ? 'ready' : 'bad'),
    scored: 'coin',
    void: 'lose',
  },
  refusals: {
    'not-supplying': msg('Only the storyteller’s neighbours send words, before the story.'),
    'not-now': msg('The story has moved on.'),
    'not-listening': msg('Only this story’s listeners can do that.'),
    'lists-allowed': msg('The list rule is off in this game.'),
    'not-your-word': msg('That is for the word’s author to say.'),
    'own-guess': msg('You cannot rule on your own guess.'),
    'near-miss-first': msg('Say first whether the close guess counts.'),
    'nothing-to-accept': msg('That guess needs no ruling.'),
  },
  score: (points) =>
    t('{points, plural, one {# point} other {# points}}', { points }).replace('-', '−'),
  quotes: {
    scored: ({ teller, wasList }, { phase }) =>
      phase.name !== 'scoring' || wasList
        ? []
        : Object.values(phase.reveals).flatMap(({ word, spoken, guesses }) =>
            word && spoken && guesses.every(({ mark }) => mark !== 'match' && mark !== 'accepted')
              ? { seat: teller, feat: 'best-hidden', count: guesses.length, text: word }
              : [],
          ),
  },
  awards: {
    'best-hidden': {
      title: msg('Hidden in plain hearing'),
      line: (count) =>
        t('Slipped it past {count, plural, one {# listener} other {# listeners}}', { count }),
    },
    'words-found': {
      title: msg('Sharpest ears'),
      line: (count) => t('Spotted {count, plural, one {# word} other {# words}}', { count }),
    },
    'words-hidden': {
      title: msg('Silver tongue'),
      line: (count) =>
        t('Slipped {count, plural, one {# word} other {# words}} past everybody', { count }),
    },
  },
});
