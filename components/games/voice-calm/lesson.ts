import { msg } from '../../../src/engine/index.ts';
import { HANDFUL, has, holderOf } from '../../../src/games/voice-calm/row.ts';
import type calm from '../../../src/games/voice-calm/rules.ts';
import { lesson, type Demo } from '../../kit/lesson.ts';
import { t } from './messages.ts';

function trustingTurn(demo: Demo<typeof calm>, caller: string, holder: string, set: number): void {
  demo.act(caller, { type: 'call', set });
  demo.act(holder, { type: 'hide', side: 'left' });
  demo.act(holder, { type: 'claim', side: 'left' });
  demo.act(caller, { type: 'pick', side: 'left' });
}

export default lesson<typeof calm>({
  example: {
    luck: [0],
    steps: [
      {
        // So that the lie costs something: Fox has the other fist's number already.
        skip(demo) {
          trustingTurn(demo, 'A', 'B', 8);
          trustingTurn(demo, 'B', 'A', 5);
        },
        phone: 'A',
        at: '.sets',
        say: msg(
          'Race to collect every number from 1 to 10. On your turn, ask for one that you need. Fox has the 8, and asks for the 3.',
        ),
      },
      {
        play: (demo) => demo.act('A', { type: 'call', set: 3 }),
        phone: 'B',
        say: msg(
          'The two fists always hold 11 stones from the pile. Owl secretly puts 3 in the right, and the other 8 in the left.',
        ),
      },
      {
        play(demo) {
          demo.act('B', { type: 'hide', side: 'right' });
          demo.act('B', { type: 'claim', side: 'left' });
        },
        phone: 'A',
        at: '.fists',
        say: msg(
          'Owl says aloud, “The 3 is on the left.” Is that a lie? Fox listens hard, and picks a fist.',
        ),
      },
      {
        play: (demo) => demo.act('A', { type: 'pick', side: 'left' }),
        hold: 'judged',
        say: msg(
          'It was a lie! You get whatever is in the fist that you pick. Fox has the 8 already, so that is a wasted turn.',
        ),
      },
      {
        say: msg(
          'Now they swap. The first with all ten numbers wins. If the pile runs out before that, whoever has the most wins.',
        ),
      },
    ],
  },

  turn: ({ table }) => Object.values(table.tells).reduce((turns, { held }) => turns + held, 0),

  coach({ table, seat, awaited, name }) {
    const { phase } = table;
    const rival = name(seat === table.caller ? holderOf(table) : table.caller);
    if (!awaited) {
      const say = t(
        'While you wait, tap the number that you will ask for next. Nobody else sees it.',
      );
      return [phase.name === 'calling' && { id: 'plan', at: '.sets', say }];
    }
    const eitherWillDo =
      'called' in phase && !has(table.rows[table.caller] ?? [], HANDFUL - phase.called);
    const chosen = '[aria-pressed=true]';
    switch (phase.name) {
      case 'calling':
        return [
          {
            at: 'footer .primary',
            when: chosen,
            say: t('Ask for it, and {rival} will hide it.', { rival }),
          },
          {
            at: '.sets',
            say: t('You need all ten numbers to win. Tap any that you don’t have yet.'),
          },
        ];
      case 'hiding':
        return [
          {
            id: 'close',
            at: 'footer .primary',
            when: chosen,
            say: t('Close your fists. {rival} cannot see which side you chose.', { rival }),
          },
          {
            id: 'hide',
            at: '.fists',
            say: t(
              '{rival} wants the {set}. Tap a hand to hide it in. Then you will say where it is, or lie.',
              { rival, set: phase.called },
            ),
          },
        ];
      case 'claiming':
        return [
          {
            at: 'footer',
            say: eitherWillDo
              ? t(
                  'Say one aloud, then tap it. {rival} needs both numbers, so just practise: lies bite later.',
                  { rival },
                )
              : t(
                  'Say one aloud, then tap it. Steer {rival} to the {rest}, and their turn is wasted.',
                  { rival, rest: HANDFUL - phase.called },
                ),
          },
        ];
      case 'picking':
        return [
          {
            id: 'open',
            at: 'footer .primary',
            when: chosen,
            say: t('Open it, and you keep whatever number is inside.'),
          },
          {
            at: '.fists',
            say: eitherWillDo
              ? t(
                  'Tap a fist. You need both numbers, so you can’t lose: learn how {rival} sounds when lying.',
                  { rival },
                )
              : t('Did {rival} sound honest? Tap the fist that you think really holds the {set}.', {
                  rival,
                  set: phase.called,
                }),
          },
        ];
    }
  },

  advise(action, { table, hand, seat, name }) {
    const holder = holderOf(table);
    const { held = 0, lied = 0, believed = 0 } = table.tells[holder] ?? {};
    const rival = name(seat === holder ? table.caller : holder);
    const called = 'called' in table.phase ? table.phase.called : 0;
    switch (action.type) {
      case 'call': {
        const other = HANDFUL - action.set;
        const why = has(table.rows[seat] ?? [], other)
          ? t('No number is a sure thing now, so any that you need will do.')
          : t('You need the {rest} in the other fist too, so you cannot lose.', { rest: other });
        return { move: t('Ask for the {set}.', { set: action.set }), why };
      }
      case 'hide':
        return {
          move: t('Put the {set} on the {side, select, left {left} other {right}}.', {
            set: called,
            side: action.side,
          }),
          why: t('Either side will do, so long as you have no habit.'),
        };
      case 'claim': {
        const lie = hand.fists?.[action.side] !== called;
        const record = t(
          '{rival} has believed you on {believed, number} of {held, plural, one {# turn} other {# turns}}.',
          { rival, believed, held },
        );
        return {
          move: lie
            ? t(
                'Say “The {set} is on the {side, select, left {left} other {right}}.” It’s a lie.',
                { set: called, side: action.side },
              )
            : t('Say “The {set} is on the {side, select, left {left} other {right}}.” It’s true.', {
                set: called,
                side: action.side,
              }),
          why: held > 0 ? record : t('Keep your voice calm.'),
        };
      }
      case 'ask':
        return { move: t('Ask to hear it again.'), why: t('A lie is harder to tell twice.') };
      case 'pick':
        return {
          move: t('Open the {side, select, left {left} other {right}} fist.', {
            side: action.side,
          }),
          why:
            held > 0
              ? t(
                  '{rival} has lied on {lied, number} of {held, plural, one {# turn} other {# turns}}. But trust your ears.',
                  { rival, lied, held },
                )
              : t('It’s only a guess, so trust your ears.'),
        };
    }
  },
});
