import { svg, type SVGTemplateResult } from 'lit';
import { msg } from '../../../src/engine/index.ts';
import { fit } from '../../kit/fit.ts';
import type { HowToStep } from '../../kit/game.ts';
import { token } from '../../kit/player.ts';
import { pen, priceTag, shopFront, till } from './art.ts';
import { t } from './messages.ts';

const shop = shopFront(400, 300, 245);

function customer(look: number, x: number, y: number, sign: string): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y})">
    <rect x="-58" width="116" height="52" rx="10" fill="#fff4e0" />
    <text y="35" font-size="25" font-weight="650" text-anchor="middle" fill="#25122b" ${fit(106)}>${sign}</text>
    <g transform="translate(-42 ${162 - y}) scale(.84)">${token({ look })}</g></g>`;
}

export const howTo = (): HowToStep[] => [
  {
    picture: svg`${shop}${customer(1, 72, 96, t('piratical'))}${customer(2, 200, 66, t('sleepy'))}${customer(3, 328, 96, t('Martian'))}`,
    caption: t('Each customer sends in a trait, then claims somebody else’s to act out.'),
  },
  {
    picture: svg`${shop}<g transform="translate(34 146)">${token({ look: 0 })}</g>
      <g transform="translate(176 142) rotate(-38) scale(.52)">${pen}</g>
      ${priceTag(t.money(10), 'translate(200 222) rotate(8) scale(.8)')}${customer(1, 318, 92, t('Arrr, no.'))}`,
    caption: t('The seller tries each customer in turn, saying anything and naming any price.'),
  },
  {
    picture: svg`${shop}<g transform="translate(36 62) scale(.78)">${till}</g>${customer(2, 318, 92, t('Sold!'))}`,
    caption: t('Whoever buys sells next, to new characters. Play until the shop shuts.'),
  },
];

export const TIPS = {
  customer: [
    msg('Be curious about the pen, but make the seller work for it.'),
    msg('Stay in character, even while it is somebody else’s turn.'),
    msg('Skip toddlers, drunks and ravers: there is no talking to them.'),
    msg('A catchphrase is no excuse to butt in on another pitch.'),
    msg('Only you decide what your character thinks and remembers. The same goes for them.'),
    msg('Nobody keeps score. It is as much fun as you make it.'),
  ],
  seller: [
    msg('Ask for the sale, and then ask again.'),
    msg('Catch their attention, build interest, stir desire, and call for action.'),
    msg('No takers? Try one cent.'),
  ],
};

export const rules = [
  {
    heading: msg('A sale'),
    points: [
      msg(
        'One player sells. Everybody else is a customer, and sends in a trait that they would like to see acted.',
      ),
      msg('Each customer claims a trait, never their own. The seller settles any clash.'),
      msg(
        'The seller talks to each customer, in any way and at any price. The money is imaginary.',
      ),
      msg('The customer who buys becomes the seller, and the rest get new characters.'),
      msg(
        'The game ends when everybody has sold a pen, or at closing time if there is one. Nobody wins.',
      ),
    ],
  },
  { heading: msg('For customers'), points: TIPS.customer },
  { heading: msg('For the seller'), points: TIPS.seller },
];
