import { wayText } from '../../../components/games/jackpot/card-text.ts';
import { cardOf } from '../../../src/games/jackpot/cards.ts';
import { choicesOf, waysOf } from '../../../src/games/jackpot/effects.ts';
import jackpot from '../../../src/games/jackpot/rules.ts';
import type { Phone } from '../harness/index.ts';

const PLAY = /^(Play this card|Play for no effect|Choose how to play it)$/;

async function lift(phone: Phone, card) {
  const name = new RegExp(`^${cardOf(card).name},`);
  // A second tap would put it back.
  if ((await phone.button(name).getAttribute('aria-pressed')) !== 'true') await phone.use(name);
}

/** The card and way that move the marker furthest, so that the round is short. */
function hastiest({ view, hand }) {
  const plays = hand.cards.flatMap((card) => {
    const choices = choicesOf(view.floor, view.lap[0], card);
    return (choices.length > 0 ? choices : [null]).map((choice) => {
      const steps = choice ? waysOf(card)[choice.way] : [];
      return { card, steps, by: steps.find((step) => step.do === 'marker')?.by ?? 0 };
    });
  });
  return plays.sort((a, b) => b.by - a.by)[0];
}

function choose(phone: Phone, steps) {
  const group = phone.page.getByRole('group', { name: wayText(steps), exact: true });
  return phone.use(group.getByRole('button', { disabled: false }).first());
}

export async function move(phone: Phone) {
  const { phase } = phone.view;
  if (phase.name === 'aiming') {
    await choose(phone, waysOf(phase.card)[phase.way]);
    return { type: 'aim' };
  }
  if (phase.name === 'voting') {
    const { card } = phone.advice(jackpot);
    await lift(phone, card);
    await phone.use(`Vote for ${cardOf(card).colour}`);
    return { type: 'vote', card };
  }
  const { card, steps } = hastiest(phone);
  await lift(phone, card);
  const more = (await phone.button(PLAY).innerText()).startsWith('Choose');
  await phone.use(PLAY);
  if (more) await choose(phone, steps);
  return { type: 'play', card };
}
