import { msg } from '../../../src/engine/index.ts';
import { missing, SETS } from '../../../src/games/voice-calm/row.ts';
import type { TableView } from '../../../src/games/voice-calm/types.ts';
import type calm from '../../../src/games/voice-calm/rules.ts';
import type { Commentary } from '../../kit/index.ts';

const lines = {
  intro: [
    msg('Keep Your Voice Calm. You are about to learn something about a friend.'),
    msg('This is Keep Your Voice Calm, in which lying is encouraged and blushing is fatal.'),
    msg('Keep Your Voice Calm. I’ll go quiet for the fibs; I don’t like to be a witness.'),
  ],
  fooled: [
    msg('A lie, and not a flicker. {name}, I’m impressed and slightly worried.'),
    msg('{name} said it so nicely, too.'),
    msg('{other} believed that. It does you credit, {other}, though not points.'),
    msg('Butter wouldn’t melt, {name}. And I could melt it from here.'),
    msg('{name} fibs, and gets clean away. Count the spoons.'),
  ],
  caught: [
    msg('Caught! It was the eyebrows, {name}. It’s always the eyebrows.'),
    msg('{other} saw through that like a net curtain.'),
    msg('A lovely lie, {name}. Such a shame about the audience.'),
    msg('{other} wasn’t born yesterday, and has the paperwork.'),
    msg('Rumbled. {name}’s voice was calm, but the ears were shouting.'),
  ],
  doubted: [
    msg('It was the truth! {name} has found the one trick nobody expects.'),
    msg('{name} was honest, and {other} will never forgive it.'),
    msg('The plain truth, {other}. It was just sitting there.'),
    msg('{name} tells the truth, with intent to deceive. Masterly.'),
  ],
  trusted: [
    msg('The truth, told and believed. How did that get in here?'),
    msg('{name} was honest and {other} was trusting. I may need a moment.'),
    msg('Trust! I haven’t seen that since before the carpet.'),
  ],
  // Translators: {count} is the number that was won, as in "the 3", and counts nothing.
  spare: [
    msg('{name} already has the {count}. Still, it’s nice to have a spare.'),
    msg('Another {count} for {name}. It’s the socks-for-your-birthday of stones.'),
  ],
  lead: [
    msg('{name} has the fuller row, and the straighter face.'),
    msg('{name} moves ahead. Believe nothing from here on.'),
  ],
  comeback: [msg('{name} was losing so convincingly. Was that a bluff as well?')],
  streak: [msg('{count} numbers without reply. {name} is reading this like a cereal packet.')],
  matchPoint: [
    msg('{name} needs one more number. Everybody breathe normally. No, normally.'),
    msg('One gap left in {name}’s row. This would be a good time for a great lie.'),
  ],
  win: [
    msg('{name} wins. Congratulations; we shall never trust you again.'),
    msg('It’s {name}, without once raising the voice. Librarians, take note.'),
  ],
  noWinner: [
    msg('A draw. You are exactly as trustworthy as each other. Make of that what you will.'),
  ],
};

const toGo = ({ rows }: TableView, seat: string): number => missing(rows[seat] ?? []).length;

const commentary: Commentary<typeof calm, keyof typeof lines> = {
  lines,
  calls: {
    judged({ holder, lied, believed }, { players }) {
      const [ifBelieved, ifNot] = lied
        ? (['fooled', 'caught'] as const)
        : (['trusted', 'doubted'] as const);
      const other = players.find((seat) => seat !== holder);
      return { say: believed ? ifBelieved : ifNot, name: holder, other };
    },
    placed: ({ seat, set, fresh }) => (fresh ? null : { say: 'spare', name: seat, count: set }),
  },
  scores: (view) =>
    Object.fromEntries(view.players.map((seat) => [seat, SETS.length - toGo(view, seat)])),
  matchPoint: (view) => view.players.filter((seat) => toGo(view, seat) === 1),
  progress: (view) => 1 - Math.min(...view.players.map((seat) => toGo(view, seat))) / SETS.length,
  hush: ({ phase }) => phase.name === 'claiming' || phase.name === 'picking',
};

export default commentary;
