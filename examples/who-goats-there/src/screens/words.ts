import { msg } from 'parlour-kit';
import type { Deed } from '../flock.ts';
import { t } from '../messages.ts';
import type { Role, Team } from '../types.ts';

export const ROLES: Record<Role, { youAre: string; aim: string }> = {
  sheep: { youAre: msg('You are a sheep'), aim: msg('Find the goats, and vote to shear them.') },
  dog: {
    youAre: msg('You are the sheepdog'),
    aim: msg('Help the sheep. Each night, sniff out who is a goat.'),
  },
  llama: {
    youAre: msg('You are the llama'),
    aim: msg('Help the sheep. Each night, keep one from being butted.'),
  },
  goat: {
    youAre: msg('You are a goat'),
    aim: msg('Pass for a sheep until goats are half the pen.'),
  },
};

export const DEEDS: Record<Deed, string> = {
  dream: msg('Dream of a suspect. The most dreamt of is named at dawn.'),
  sniff: msg('Sniff somebody. At dawn you learn if they are a goat.'),
  guard: msg('Guard somebody. They cannot be butted tonight.'),
  butt: msg('Pick a sheep to butt out of the pen.'),
};

export function victoryOf(team: Team): string {
  return team === 'The Goats' ? t('The Goats win!') : t('The Sheep win!');
}
