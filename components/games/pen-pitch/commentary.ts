import { msg } from '../../../src/engine/index.ts';
import { OPENING_CENTS } from '../../../src/games/pen-pitch/prices.ts';
import type penPitch from '../../../src/games/pen-pitch/rules.ts';
import type { Commentary } from '../../kit/index.ts';
import { dollars } from './money.ts';

const lines = {
  intro: [
    msg('Pen Pitch. It’s a pen. It writes. The rest is up to you.'),
    msg('This is Pen Pitch. I was sold this way myself, to somebody who came in for a kettle.'),
    msg('Pen Pitch, where the customer is always right, and frequently a wizard.'),
  ],
  opened: [
    msg('{name} has the pen. Shoulders back, teeth out.'),
    msg('Our next seller is {name}, who has believed in this pen for nearly four seconds.'),
    msg('Over to {name}. Remember: it isn’t a pen, it’s a lifestyle.'),
    msg('{name} opens the shop. Customers, be difficult. You’ve had the practice.'),
    msg('It’s {name}’s turn. Same pen, I’m afraid. We only have the one.'),
    msg('{name} takes the floor, on commission.'),
    msg('The pen passes to {name}, slightly chewed.'),
  ],
  bargain: [
    msg('Sold for {text}. {name} makes it up on volume.'),
    msg('{text}! At that price, {other}, I’d have had it, and I can’t hold things.'),
    msg('{name} lets it go for {text}. Head office will be in touch.'),
    msg('{other} drives a hard bargain, and {name} was lying in the road.'),
  ],
  sold: [
    msg('Sold! {other} came in for nothing, and is leaving with a pen.'),
    msg('{name} closes the deal. No refunds, {other}. No ink either, possibly.'),
    msg('{text}, and a handshake. {name} could sell me a second shade.'),
    msg('{other} buys it. I was moved. I nearly bought it myself.'),
    msg('A sale for {name}. Ring the little bell.'),
    msg('{other} now owns a pen, and a number of promises.'),
  ],
  fortune: [
    msg('{text}. For a pen. {name}, have you considered politics?'),
    msg('{other} pays {text}, and will be explaining that at home.'),
    msg('{text}! They give them away at the bank, {other}. On a little chain.'),
    msg('Sold for {text}. Does it come with the house?'),
  ],
  unmasked: [
    msg('So that’s who you all were. It explains a good deal, though not the accents.'),
    msg('Masks off. I had guessed none of those, and I was listening.'),
  ],
  closed: [msg('{name} has shut up shop. Back in five minutes, says the sign. It lies.')],
  noWinner: [
    msg('And the shop is shut. Nobody wins but the pen.'),
    msg('That’s close of business. Has anybody got something I can write that down with?'),
    msg('Wonderful work, all. I wouldn’t buy a thing from any of you.'),
  ],
};

const commentary: Commentary<typeof penPitch, keyof typeof lines> = {
  lines,
  calls: {
    opened: ({ seller }) => ({ say: 'opened', name: seller }),
    sold({ seller, buyer, cents }) {
      const say =
        cents < OPENING_CENTS / 2 ? 'bargain' : cents >= OPENING_CENTS * 5 ? 'fortune' : 'sold';
      return { say, name: seller, other: buyer, text: dollars(cents) };
    },
    unmasked: () => ({ say: 'unmasked' }),
    closed: ({ seller }) => ({ say: 'closed', name: seller }),
  },
  progress: ({ receipt, yetToSell, salesLeft }) =>
    receipt.length / (receipt.length + (salesLeft ?? yetToSell.length + 1)),
  hush: ({ phase }) => phase === 'presenting' || phase === 'pitching',
};

export default commentary;
