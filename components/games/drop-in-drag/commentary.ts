import { msg } from '../../../src/engine/index.ts';
import { ratingOf } from '../../../src/games/drop-in-drag/car.ts';
import type drag from '../../../src/games/drop-in-drag/rules.ts';
import type { Commentary } from '../../kit/index.ts';
import { vehicleName } from './words.ts';

const lines = {
  intro: [
    msg('Drop In Drag Race. If it has wheels it’s a car, and we’re flexible about the wheels.'),
    msg('It’s Drop In Drag Race. I hear there’s a sofa in it. We were at school together.'),
    msg('Drop In Drag Race. None of these vehicles has passed anything but each other.'),
  ],
  wreck: [
    msg('{name} wrecks {other}, and doesn’t leave a note.'),
    msg('{other} is now available in kit form.'),
    msg('That will buff out, {other}. Most of it is over there.'),
    msg('{other} has come to a halt, in several places.'),
    msg('{name} would like it known that the card did it.'),
  ],
  ownGoal: [
    msg('{name} is wrecked by {name}. The police are not looking for anybody else.'),
    msg('{name} has crashed, with no help from anyone. So independent.'),
    msg('An ambush by {name}, on {name}. Never saw it coming.'),
  ],
  pileUp: [
    msg('{count} wrecks at once. It’s less a race now than a jumble sale.'),
    msg('{count} of them, in one heap. Somebody bring a dustpan.'),
  ],
  saved: [
    msg('{other} drives out of that without a scratch. Insufferable.'),
    msg('Not a mark on {other}. So somebody does read the safety leaflet.'),
  ],
  robbed: [
    msg('{other} appears to be missing a part. It’s probably not an important one.'),
    msg('Something has fallen off {other}’s car, with assistance.'),
  ],
  inverted: [
    msg('Slowest wins! Finally, a sport I could take up.'),
    msg('The lowest score wins. All that engineering, and now it’s a handicap.'),
  ],
  won: [
    // Translators: {text} is a vehicle's bare name, of any gender. Use it as you would a racehorse's.
    msg('{name} wins, in the {text}. Nobody tell the engineers.'),
    // Translators: {text} is a vehicle's bare name, of any gender. Use it as you would a racehorse's.
    msg('The {text} takes it! {name}, it was never designed for this.'),
    msg('First home is {name}, followed by a smell of burning.'),
    msg('{name} wins the race. Stopping is a separate problem.'),
    // Translators: {text} is a vehicle's bare name, of any gender. Use it as you would a racehorse's.
    msg('A win for the {text}. {name} pats it, and something drops off.'),
  ],
  nobody: [msg('Nobody finishes. The man with the flag has gone home.')],
  towed: [
    // Translators: {text} is a vehicle's bare name, of any gender. Use it as you would a racehorse's.
    msg('{name} is issued with the {text}. Try to bring this one back.'),
    // Translators: {text} is a vehicle's bare name, of any gender. Use it as you would a racehorse's.
    msg('A fresh start for {name}, in the {text}. We use “fresh” loosely.'),
  ],
  soloRecord: [msg('A new record for {name}, against very little traffic.')],
  lead: [msg('{name} is the one to beat now. Or to put a banana under.')],
  comeback: [msg('{name} has gone from the scrapheap to the front row.')],
  streak: [msg('{name} just keeps improving. Is anybody checking under that bonnet?')],
  win: [
    msg('{name} wins the meeting. Please drive home in something else.'),
    msg('The champion is {name}, and whatever that is that {name} is sitting in.'),
  ],
};

const commentary: Commentary<typeof drag, keyof typeof lines> = {
  lines,
  calls: {
    struck({ seat: name, card, outcomes, inverted }) {
      if (card === 'inversion') return inverted ? { say: 'inverted' } : null;
      const those = (...fates: string[]): string[] =>
        outcomes.filter(({ what }) => fates.includes(what)).map(({ seat }) => seat);
      const [wrecked, [saved], [robbed]] = [
        those('wrecked'),
        those('immune', 'airbag', 'guarded'),
        those('stripped', 'robbed'),
      ];
      if (wrecked.length > 1) return { say: 'pileUp', count: wrecked.length };
      if (wrecked[0])
        return { say: wrecked[0] === name ? 'ownGoal' : 'wreck', name, other: wrecked[0] };
      if (saved) return { say: 'saved', other: saved };
      return robbed ? { say: 'robbed', other: robbed } : null;
    },
    finished({ placings }, { cars }) {
      const [first, tied] = placings.filter(({ place }) => place === 1);
      if (!first) return { say: 'nobody' };
      const car = cars[first.seat];
      if (tied || placings.length === 1) return null;
      return { say: 'won', name: first.seat, text: car && vehicleName(car.vehicle) };
    },
    towed: ({ vehicles: [first] }) =>
      first ? { say: 'towed', name: first.seat, text: vehicleName(first.vehicle) } : null,
    record: ({ seat }) => ({ say: 'soloRecord', name: seat }),
  },
  scores: ({ cars, goal, tallies }) =>
    Object.fromEntries(
      Object.entries(cars).map(([seat, car]) => {
        const wrecked = tallies.find((tally) => tally.seat === seat)?.wins ?? 0;
        return [seat, goal === 'car' ? ratingOf(car) : Math.max(car.wins, wrecked)];
      }),
    ),
  progress: ({ race, races }) => (races > 0 ? race / races : 0),
};

export default commentary;
