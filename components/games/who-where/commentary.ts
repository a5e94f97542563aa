import { msg } from '../../../src/engine/index.ts';
import type whoWhere from '../../../src/games/who-where/rules.ts';
import type { Commentary } from '../../kit/index.ts';

const lines = {
  intro: [
    msg('Who? Where? Two things I ask myself whenever I’m switched on.'),
    msg('It’s Who? Where? Hide two words in a story, like a pill in a piece of cheese.'),
    msg('Who? Where? Anybody who has explained being late is already trained for this.'),
  ],
  spotlight: [
    msg('{name} has the floor. Are you sitting suspiciously? Then we’ll begin.'),
    msg('A story from {name}, every word of it under investigation.'),
    msg('Next, {name}. The plot needn’t make sense. It would be a first.'),
    msg('Gather round for {name}. I’ll do the atmospheric lighting.'),
    msg('{name} is our storyteller. Neighbours, be kind. Or be funny.'),
    msg('Over to {name}, who is about to mention a great many things in passing.'),
  ],
  unguessed: [
    msg('“{text}”. Right under your noses, the whole time.'),
    msg('Nobody had “{text}”. {name} should work for the secret service, and perhaps does.'),
    msg('It was “{text}”! And you all just nodded along.'),
    msg('Not one of you. {name} walked that past you in a false moustache.'),
  ],
  obvious: [
    msg('Everybody got “{text}”. It did rather arrive with a brass band.'),
    msg('{name} hid “{text}” the way one hides a piano.'),
    msg('Full marks all round. It was the little pause, {name}.'),
  ],
  lone: [
    msg('Only {other} heard it. Never whisper near {other}.'),
    msg('{other} alone gets “{text}”. Ears like a bat, and I mean that warmly.'),
    msg('One right answer, from {other}, who will now be unbearable.'),
  ],
  list: [
    msg('That was a list, {name}. I’ve heard better plots at the greengrocer’s.'),
    msg('The jury finds that it was a list. A gripping one, mind.'),
  ],
  abandoned: [msg('That story is called off, so we shall never know. I expect it was the butler.')],
  lead: [
    msg('{name} leads. A born liar. Storyteller! Born storyteller.'),
    msg('A twist! {name} goes ahead of {other}.'),
  ],
  comeback: [msg('{name}, a minor character until now, turns out to be the hero.')],
  streak: [msg('{name} scores again, and nobody else does. Suspiciously good listening.')],
  win: [
    msg('{name} wins, and they all lived resentfully ever after.'),
    msg('Who? {name}. Where? First.'),
  ],
  noWinner: [msg('No winner. It’s one of those modern endings.')],
};

const commentary: Commentary<typeof whoWhere, keyof typeof lines> = {
  lines,
  calls: {
    spotlight: ({ teller }) => ({ say: 'spotlight', name: teller }),
    'word-shown'({ word, right, near = [] }, { teller, listeners }) {
      // A near miss may yet be allowed, and would make a liar of the host.
      if (near.length > 0) return null;
      const about = { name: teller, other: right[0], text: word };
      if (right.length === 0) return { say: 'unguessed', ...about };
      if (listeners.length <= 2) return null;
      // The word's author does not guess it.
      if (right.length >= listeners.length - 1) return { say: 'obvious', ...about };
      return right.length === 1 ? { say: 'lone', ...about } : null;
    },
    scored: ({ teller, wasList }) => (wasList ? { say: 'list', name: teller } : null),
    void: () => ({ say: 'abandoned' }),
  },
  scores: ({ scores }) => scores,
  progress: ({ number, stories }) => (number - 0.5) / stories,
  hush: ({ phase }) => phase.name === 'telling',
};

export default commentary;
