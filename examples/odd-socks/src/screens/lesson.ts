import { addLines, msg } from 'parlour-kit';
import { lesson } from 'parlour-kit/kit/lesson';
import { t } from '../messages.ts';
import type oddSocks from '../rules.ts';
import { ODD } from '../types.ts';
import { FISH, NEAT_SNAIL, WOBBLY_SNAIL } from './doodles.ts';

export default lesson<typeof oddSocks>({
  example: {
    // Fox and Hare are dealt the snail, and Owl the fish.
    seed: 'wash',
    luck: [0, 0, 0, 0],
    steps: [
      {
        skip: (demo) => demo.act('A', { type: 'ink', round: 1, ...addLines({}, NEAT_SNAIL) }),
        phone: 'A',
        at: 'parlour-secret',
        say: msg(
          'Everybody gets a secret card, and draws it. Fox has a snail in a top hat. No words, and no telling!',
        ),
      },
      {
        play(demo) {
          demo.act('B', { type: 'ink', round: 1, ...addLines({}, FISH) });
          demo.act('C', { type: 'ink', round: 1, ...addLines({}, WOBBLY_SNAIL) });
        },
        say: msg(
          'The pictures appear on the TV as you draw. Most cards are dealt twice, and the rest are nearly the same.',
        ),
      },
      {
        skip(demo) {
          for (const seat of ['A', 'B', 'C']) demo.act(seat, { type: 'done', label: '' });
        },
        phone: 'A',
        at: '.pictures',
        say: msg(
          'Now find your pair: who had the same card as you? Fox thinks that Hare’s is a snail, more or less.',
        ),
      },
      {
        play(demo) {
          demo.act('A', { type: 'pick', pick: 'C' });
          demo.act('B', { type: 'pick', pick: ODD });
          demo.act('C', { type: 'pick', pick: 'A' });
        },
        hold: 'odd-socks',
        say: msg(
          'Nobody else had a fish, so Owl is an odd sock. Owl guessed as much, and picked Nobody. That scores 3.',
        ),
      },
      {
        hold: 'paired',
        say: msg(
          'Finding your pair scores 2, and being found scores 1. Fox was right first, for 1 more. Most points wins.',
        ),
      },
    ],
  },

  // Translators: a card of the worked turn is one of these two creatures, then a space, then the hat.
  samples: [msg('a snail'), msg('a fish'), msg('in a top hat')],

  turn: ({ table }) => `${table.number} ${table.phase}`,

  coach: ({ table, awaited }) => [
    awaited &&
      table.phase === 'drawing' && {
        at: 'parlour-secret',
        say: t('Draw both halves of your card, so that your pair can spot it. Then tap Done.'),
      },
    awaited && {
      at: '.pictures',
      say: t('Find your card in one of the pictures. If it is in none, pick Nobody.'),
    },
  ],

  advise(action, { name }) {
    if (action.type !== 'pick') {
      const why = t('The other cards are nearly the same, so the details matter.');
      return { move: t('Draw it big, and put in both halves.'), why, byHand: true };
    }
    if (action.pick === ODD)
      return {
        move: t('Pick Nobody.'),
        why: t('No picture has your main colour. It is only a hunch.'),
      };
    return {
      move: t('Look hard at {name}’s.', { name: name(action.pick) }),
      why: t('Its main colour is the same as yours. It is only a hunch.'),
    };
  },
});
