import { BOT, HABIT } from '../habits.ts';

/** Shows the allowed count that is nearest to the one that `want` gives. */
const showing =
  (want) =>
  () =>
  ({ table, hand }) => {
    if (table.phase.name !== 'showing') return null;
    const off = (count) => Math.abs(count - want(table));
    return { type: 'lock', count: [...hand.counts].sort((a, b) => off(a) - off(b))[0] };
  };

export const habits = {
  'always 0': showing(() => 0),
  'always 1': showing(() => 1),
  'always 2': showing(() => 2),
  'always 3': showing(() => 3),
  'always 4': showing(() => 4),
  'counting up': showing(({ round }) => round % 5),
  '1 and 2 by turns': showing(({ round }) => 1 + (round % 2)),
  'copying the last round': showing(({ recent }) => recent.at(-1)?.shown[BOT] ?? 1),
  '1 as Odd and 0 as Even': showing(({ phase }) => (phase.odd === HABIT ? 1 : 0)),
};
