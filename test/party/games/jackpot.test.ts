import { expect, test } from 'vitest';
import { wayText } from '../../../components/games/jackpot/words.ts';
import { about } from '../../../src/games/jackpot/about.ts';
import { cardOf } from '../../../src/games/jackpot/cards.ts';
import { choicesOf, waysOf } from '../../../src/games/jackpot/effects.ts';
import jackpot from '../../../src/games/jackpot/rules.ts';
import { expectAccessible, openParty } from '../harness/index.ts';

const PLAY = /^(Play this card|Play for no effect|Choose how to play it)$/;

const lift = ({ page }, card) => page.getByRole('radio', { name: `${cardOf(card).name},` }).click();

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

const choose = ({ page }, steps) =>
  page
    .getByRole('group', { name: wayText(steps), exact: true })
    .getByRole('button')
    .first()
    .click();

/** Every value in some JSON, with the key that it is under. */
function* leaves(value, key = '') {
  yield [key, value];
  if (typeof value !== 'object' || value === null) return;
  for (const [inner, next] of Object.entries(value))
    yield* leaves(next, Array.isArray(value) ? key : inner);
}

test('Jackpot is played through a scoring, with a joiner, a leaver and a reload, and keeps its secrets', async () => {
  const party = await openParty({ names: ['Ann', 'Bo'], seed: 'jackpot' });
  const [ann, bo] = party.phones;
  const voted = new Map();
  await party.start(about, { stars: 3 });

  const move = async (phone) => {
    const { phase } = phone.view;
    if (phase.name === 'aiming') return choose(phone, waysOf(phase.card)[phase.way]);
    if (phase.name === 'voting') {
      const { card } = phone.advice(jackpot);
      voted.set(phone, [...(voted.get(phone) ?? []), cardOf(card).colour]);
      await lift(phone, card);
      return phone.tap(`Vote for ${cardOf(card).colour}`);
    }
    const { card, steps } = hastiest(phone);
    await lift(phone, card);
    const more = (await phone.button(PLAY).innerText()).startsWith('Choose');
    await phone.tap(PLAY);
    if (more) await choose(phone, steps);
  };

  await party.act(ann, move);
  await ann.press('Cover your cards');
  await ann.press('Uncover your cards');
  voted.set(ann, [cardOf(ann.hand.cards[0]).colour]);
  await ann.press(new RegExp(`^${cardOf(ann.hand.cards[0]).name},`), {
    role: 'radio',
    key: 'Home',
  });
  await expectAccessible(ann.page);
  await party.act(ann, ({ page }) => page.keyboard.press('Enter'));
  await party.play(move, () => bo.view.phase.seat === bo.seat);
  await expectAccessible(party.tv);

  const cy = await party.join('Cy');
  await cy.tap('Got it');
  await party.reloadTv();
  const held = party.phones.flatMap(({ hand }) => hand.cards);
  expect(new Set(held).size).toBe(15);
  await party.play(move, () => voted.has(cy));

  await bo.tap('Menu');
  await bo.tap('Leave this game');
  await bo.tap('Leave');
  await ann.until(({ view }) => view.places.every(({ seat }) => seat !== bo.seat));
  await party.play(move, () => ann.view.round === 2);
  const turned = ann.heard.events.filter(({ type }) => type === 'vote-turned');
  expect(turned.length).toBeGreaterThan([...voted.values()].flat().length);
  await party.end();
  expect(party.result.standings.map(({ seat }) => seat).sort()).toEqual([ann.seat, cy.seat].sort());

  for (const phone of party.phones) {
    const { story } = phone.heard;
    const all = [...leaves(story)];
    const played = all.filter(([, value]) => value?.type === 'played').map(([, { card }]) => card);
    const own = all.filter(([, value]) => value?.cards && value.votes).map(([, hand]) => hand);
    const known = new Set([...played, ...own.flatMap(({ cards }) => cards)]);
    // A joiner's first view shows the card that was played before they came.
    known.add(all.find(([key, value]) => key === 'last' && value)?.[1].card);
    const named = all.filter(([key, value]) => /^cards?$/.test(key) && typeof value === 'number');
    expect(named.length).toBeGreaterThan(5);
    expect(named.filter(([, card]) => !known.has(card))).toEqual([]);
    expect(all.filter(([, value]) => value?.length > 5 && typeof value[0] === 'number')).toEqual(
      [],
    );
    expect(all.filter(([key]) => /^(deck|pile|hands)$/.test(key))).toEqual([]);
    for (const { votes } of own)
      expect(votes).toEqual((voted.get(phone) ?? []).slice(0, votes.length));
    for (const [, event] of all.filter(([, value]) => value?.type === 'voted')) {
      expect(Object.keys(event).sort()).toEqual(['by', 'type']);
    }
  }
  party.expectClean();
});
