import { msg } from '../../../src/engine/index.ts';
import type stickmen from '../../../src/games/angry-stickmen/rules.ts';
import type { Commentary } from '../../kit/index.ts';

const lines = {
  intro: [
    msg('Angry Stickmen. You’d be angry too, with no elbows.'),
    msg('It’s Angry Stickmen: war, peace and town planning, all from one box of matches.'),
    msg('Angry Stickmen. Kindly keep them away from me; I run warm.'),
  ],
  tower: [
    msg('{name} has built a tower. Purely for the view, I’m sure.'),
    msg('A tower for {name}. The neighbours were not consulted.'),
    msg('Seven sticks straight up. {name} is expecting visitors.'),
  ],
  house: [
    msg('A new house for {name}. Bright, airy, no walls to speak of.'),
    msg('{name} gets on the property ladder. It may actually be a ladder.'),
    msg('Another house. At these prices, {name}, who can blame you?'),
  ],
  stickman: [
    msg('A stickman is born to {name}’s village, and is already furious.'),
    msg('{name} finishes a stickman. It has its maker’s eyes. Well, it has a head.'),
  ],
  nap: [
    msg('{name} has a little lie-down. Even warlords need one.'),
    msg('{name} gathers firewood, and whistles. I don’t trust the whistling.'),
  ],
  attack: [
    msg('{name} pops round to {other}’s, and not for a cup of sugar.'),
    msg('{name} attacks {other}. Talks have broken down, having never begun.'),
    msg('Lock the door, {other}. Oh. You’d need more sticks.'),
  ],
  backfired: [
    msg('{name} started that, and {other} finished it.'),
    msg('A daring raid by {name}, who comes home with fewer people.'),
    msg('{other} holds firm. {name} will be calling that a fact-finding visit.'),
  ],
  close: [
    msg('By a splinter! {name} takes it.'),
    msg('There was barely a toothpick in that, and {name} had the toothpick.'),
  ],
  rout: [
    msg('{name} wins by {count}. That wasn’t a duel, it was a delivery.'),
    msg('{name} brought {count} more than was needed. Subtle.'),
  ],
  out: [
    msg('{name}’s village is no more. It will make a lovely little bonfire.'),
    msg('{name} is out, and is promoted to war correspondent.'),
    msg('Farewell, {name}. They were thin, but they were brave.'),
  ],
  lead: [
    msg('{name} has the biggest army now. You could fit it in an envelope.'),
    msg('{name} leads. In this game that’s also known as volunteering.'),
  ],
  comeback: [msg('{name} was down to kindling, and now has an empire.')],
  matchPoint: [msg('One rival left, with one stickman. {name} is measuring for curtains.')],
  win: [
    msg('{name} wins. Peace at last, and splinters everywhere.'),
    msg('Victory to {name}, whose stickmen are now merely annoyed.'),
  ],
};

const commentary: Commentary<typeof stickmen, keyof typeof lines> = {
  lines,
  calls: {
    built: ({ seat, finished: [form] }) => (form ? { say: form, name: seat } : null),
    rested: ({ seat }) => ({ say: 'nap', name: seat }),
    attacked: ({ seat, defender }) => ({ say: 'attack', name: seat, other: defender }),
    fought({ attacker, defender, winner }) {
      if (winner === defender.seat) return { say: 'backfired', name: attacker.seat, other: winner };
      const count = attacker.bid + attacker.bonus - defender.bid - defender.bonus;
      if (count <= 1) return { say: 'close', name: winner };
      return count >= 5 ? { say: 'rout', name: winner, count } : null;
    },
    out: ({ seat }) => ({ say: 'out', name: seat }),
  },
  scores: ({ villages }) =>
    Object.fromEntries(Object.entries(villages).map(([seat, { stickman }]) => [seat, stickman])),
  matchPoint({ players, out, villages, stayIn }) {
    if (stayIn) return [];
    const left = players.filter((seat) => !out.includes(seat));
    const strong = left.filter((seat) => villages[seat]?.stickman !== 1);
    return left.length === 2 && strong.length === 1 && villages[strong[0] ?? '']?.stickman
      ? strong
      : [];
  },
  progress: ({ round, limit, out, players }) =>
    Math.max(limit > 0 ? round / limit : 0, out.length / (players.length - 1)),
};

export default commentary;
