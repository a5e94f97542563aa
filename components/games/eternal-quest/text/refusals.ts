import { msg, named, sentence, type Sentence } from '../../../../src/engine/index.ts';
import type { Fault } from '../../../../src/games/eternal-quest/stored-format.ts';

export const refusals: Record<string, string> = {
  'not-a-party': msg('That is not a party of Eternal Quest.'),
  'party-newer': msg('That party was saved by a newer Parlour. Update this one to lead it.'),
  'party-damaged': msg(
    'That party is damaged: a part is missing or has a value that it cannot have.',
  ),
  'party-no-skill': msg('That party is impossible: a hero knows no skill.'),
  'party-skill-twice': msg('That party is impossible: a hero has the same skill twice.'),
  'party-foreign-skill': msg(
    'That party is impossible: a hero knows a skill of another race or class.',
  ),
  'party-early-skill': msg('That party is impossible: a hero knows a skill above their level.'),
  'party-unlearnt-skill': msg(
    'That party is impossible: a hero carries a skill that they never learnt.',
  ),
  'party-overloaded': msg('That party is impossible: a hero carries more than five skills.'),
  'party-too-rich': msg(
    'That party is impossible: it has more gold and skills than its experience could earn.',
  ),
  'not-a-world': msg('That is not a world of Eternal Quest.'),
  'world-newer': msg('That world was saved by a newer Parlour. Update this one to open it.'),
  'world-damaged': msg(
    'That world is damaged: a part is missing or has a value that it cannot have.',
  ),
  'world-no-settlement': msg('That world is damaged: a settlement that it needs is missing.'),
  'world-off-the-map': msg('That world is damaged: part of its map is missing.'),

  'has-a-party': msg('You are leading a party already.'),
  'not-your-party': msg('That party is not yours on this host. Ask for it under “Other parties”.'),
  'nothing-to-choose': msg('That choice has been made.'),
  'not-with-the-group': msg('Your party is not with the group.'),
  'not-now': msg('The group cannot do that now.'),
  'vote-first': msg('Somebody else got in first. Answer their idea, then offer yours.'),
  'quest-first': msg('Not everybody is ready to leave town. Take a quest, or wait for them.'),
  'nobody-to-talk-to': msg('The time for talking is over.'),
  'one-parley': msg('Somebody has spoken for the group already.'),
  'hero-is-down': msg('That hero is down.'),
  'skill-not-carried': msg('That hero is not carrying that skill.'),
  'no-such-target': msg('That target is not in this fight.'),
  'no-such-offer': msg('That quest is no longer on offer.'),
  'too-many-quests': msg('The group holds three quests. Finish one, or give one up.'),
  'not-in-town': msg('That can be done only in a village or a city.'),
  'no-trainer': msg('Only cities have trainers.'),
  'not-their-skill': msg('That skill belongs to another race or class.'),
  'already-known': msg('That hero knows it already.'),
  'level-too-low': msg('Your party’s level is too low for that skill.'),
  'not-enough-gold': msg('Your party has too little gold for that.'),
  'not-learnt': msg('That hero has not learnt that skill.'),
  'five-skills': msg('A hero carries five skills at most. Leave one behind first.'),
  'no-such-place': msg('There is no settlement there.'),
  'already-named': msg('That place has been named. Go there to rename it.'),
};

/** Why a party or a world was refused, and where to look. */
export function faultSentence({ refused, where }: Fault): Sentence {
  const problem = named(refusals[refused] ?? refused);
  // Translators: {problem} is a whole sentence, and {where} is a part of the file or a hero's name.
  return where ? sentence('{problem} (See: {where}.)', { problem, where }) : problem;
}
