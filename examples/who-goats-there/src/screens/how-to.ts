import { svg, type SVGTemplateResult } from 'lit';
import { msg } from 'parlour-kit';
import type { HowToStep } from 'parlour-kit/kit';
import { ANIMALS, MEADOW, MOON, placed, SHEARS } from './art.ts';

const { sheep, jumper, dog, goat } = ANIMALS;
const ground = (colour: string): SVGTemplateResult =>
  svg`<rect width="400" height="300" fill=${colour} />`;

export const howTo: HowToStep[] = [
  {
    picture: svg`${ground(MEADOW)}${placed(sheep, 75, 160, 0.7)}${placed(sheep, 325, 160, 0.7)}${placed(jumper, 200, 150)}`,
    caption: msg('Your phone says in secret whether you are a sheep, or a goat in disguise.'),
  },
  {
    picture: svg`${ground('#1b2550')}${placed(MOON, 200, 60, 0.8)}${placed(goat, 105, 185, 0.9)}${placed(dog, 295, 185, 0.9)}`,
    caption: msg(
      'At night all pick a name. The goats butt a sheep out, and the dog sniffs for goats.',
    ),
  },
  {
    picture: svg`${ground(MEADOW)}${placed(sheep, 130, 150, 1.1)}${placed(SHEARS, 305, 150, 1.1)}`,
    caption: msg(
      'By day, talk and vote on whom to shear. Find every goat before they are half the pen.',
    ),
  },
];
