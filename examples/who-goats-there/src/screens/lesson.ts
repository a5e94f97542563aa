import { msg } from 'parlour-kit';
import { lesson, type Demo } from 'parlour-kit/kit/lesson';
import { t } from '../messages.ts';
import type game from '../rules.ts';

/** `targets` has a letter for each of the five seats, in order. */
function all(demo: Demo<typeof game>, type: 'pick' | 'vote', targets: string): void {
  [...targets].forEach((target, at) => demo.act('ABCDE'.charAt(at), { type, target }));
}

const CONFIRM = { at: 'footer .primary', when: '[aria-pressed=true]' };

export default lesson<typeof game>({
  example: {
    // Mole is the goat, and Owl the sheepdog.
    seed: '23',
    steps: [
      {
        phone: 'D',
        at: 'parlour-secret',
        say: msg(
          'Goats are hiding among the sheep! Hold the card on your phone to see what you are. Here Mole is secretly the goat.',
        ),
      },
      {
        skip: (demo) => demo.until('dusk'),
        phone: 'B',
        at: 'parlour-secret',
        say: msg(
          'At night everybody picks a name. Sheep dream of a suspect. Owl, the sheepdog, learns whether that one is a goat.',
        ),
      },
      {
        play: (demo) => all(demo, 'pick', 'CEACC'),
        phone: 'A',
        at: 'parlour-seat-picker',
        say: msg('By day you talk, and anybody may lie. Then you all vote on whom to shear.'),
      },
      {
        play: (demo) => all(demo, 'vote', 'CDDCC'),
        hold: 'sheared',
        say: msg(
          'Oops: Hare was a real sheep. Hare goes up the hill, and keeps playing from there.',
        ),
      },
      {
        play: (demo) => all(demo, 'pick', 'DDDEA'),
        hold: 'dawn',
        say: msg(
          'From the second night, the goats butt a sheep out too. They win once they are half of the pen.',
        ),
      },
      {
        play: (demo) => all(demo, 'vote', 'DDDBD'),
        hold: 'won',
        say: msg('Shear every goat first, and all the sheep win, those on the hill too.'),
      },
    ],
  },

  turn: ({ table }) => `${table.round}/${table.day}`,

  // A tip is large and ringed, so it is the same for every role.
  coach({ table, seat, awaited }) {
    if (!awaited) return [];
    if (table.phase === 'meeting') {
      return [
        {
          at: 'footer .primary',
          say: t('Hold your card to read it. Keep a straight face, and tap here.'),
        },
      ];
    }
    const at = 'parlour-seat-picker';
    if (table.phase === 'night') {
      return [
        { ...CONFIRM, id: 'pick', say: t('Confirm it. Night ends when all have picked.') },
        { at, id: 'night', say: t('Your card says what your pick does. Tap a name.') },
      ];
    }
    return [
      { ...CONFIRM, id: 'vote', say: t('Vote when you have had your say.') },
      seat in table.hill && {
        at,
        id: 'hill',
        say: t('You are still playing! Argue, and tap a suspect.'),
      },
      { at, id: 'day', say: t('Answer the TV’s question aloud. Then tap a suspect.') },
    ];
  },

  // A suggestion is not under the cover either, so its reasons are public ones.
  advise(action, { table, name }) {
    if (action.type === 'ready') return { move: t('Tap “Got it”.') };
    const who = { name: name(action.target) };
    if (action.type === 'pick')
      return { move: t('Pick {name}.', who), why: t('Your card says what that does.') };
    const { sheep = 0 } = table.form[action.target] ?? {};
    const why =
      table.morning?.dreamt === action.target
        ? t('The flock dreamt of them. But trust your ears.')
        : sheep > 0
          ? t('They have voted to shear a real sheep.')
          : t('Unless your card says more, it is a guess. Trust your ears.');
    return { move: t('Vote to shear {name}.', who), why };
  },
});
