import { expect, test } from 'vitest';
import { wayText } from '../../../components/games/jackpot/words.ts';
import { about } from '../../../src/games/jackpot/about.ts';
import { cardOf } from '../../../src/games/jackpot/cards.ts';
import { choicesOf, waysOf } from '../../../src/games/jackpot/effects.ts';
import jackpot from '../../../src/games/jackpot/rules.ts';
import { expectAccessible, openParty } from '../harness/index.ts';

const PLAY = /^(Play this card|Play for no effect|Choose how to play it)$/;

/** Ann plays with the keyboard alone, and the others by touch. */
const push = (phone, name) => (phone.name === 'Ann' ? phone.press(name) : phone.tap(name));

async function lift(phone, card) {
  const named = (id) => new RegExp(`^${cardOf(id).name},`);
  const { cards } = phone.hand;
  if (phone.name !== 'Ann') return phone.page.getByRole('radio', { name: named(card) }).click();
  await expect.poll(() => phone.page.getByRole('radio').count()).toBe(cards.length);
  await phone.press(named(cards[0]), { role: 'radio', key: 'Home' });
  for (let at = 0; cards[at] !== card; at++) await phone.page.keyboard.press('ArrowRight');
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

async function choose(phone, steps) {
  const group = phone.page.getByRole('group', { name: wayText(steps), exact: true });
  const first = group.getByRole('button', { disabled: false }).first();
  if (phone.name !== 'Ann') return first.click();
  while (!(await first.evaluate((one) => one.matches(':focus'))))
    await phone.page.keyboard.press('Tab');
  await phone.page.keyboard.press('Enter');
}

/** Every value in some JSON, with the key that it is under. */
function* leaves(value, key = '') {
  yield [key, value];
  if (typeof value !== 'object' || value === null) return;
  for (const [inner, next] of Object.entries(value))
    yield* leaves(next, Array.isArray(value) ? key : inner);
}

test('Jackpot is played through a scoring, with a joiner, a leaver and a reload, and keeps its secrets', async () => {
  const party = await openParty({
    names: ['Ann', 'Bo'],
    seed: 'jackpot',
    tv: { reducedMotion: 'reduce' },
  });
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
      return push(phone, `Vote for ${cardOf(card).colour}`);
    }
    const { card, steps } = hastiest(phone);
    await lift(phone, card);
    const more = (await phone.button(PLAY).innerText()).startsWith('Choose');
    await push(phone, PLAY);
    if (more) await choose(phone, steps);
  };

  await party.act(ann, move);
  await expectAccessible(ann.page);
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
  for (const button of ['Menu', 'End the game', 'End it']) await ann.press(button);
  await expect.poll(() => party.result).not.toBeNull();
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
