import { must, type Chance, type Keepsake, type Table } from 'parlour-kit';
import { pickedRows } from 'parlour-kit/packs';
import * as v from 'valibot';
import { ASKED_SHELF, PER_ROUND, TOPICS, WHOLE_PACK } from '../format.ts';
import { QUESTIONS } from '../sheet.ts';
import type { Asked, Card, State } from '../types.ts';
import { cardsOf } from './deck.ts';

type Dealer = Pick<Table, 'chance' | 'wordLanguage'>;

const BUILT_IN = 'built-in';
/** As many as a pack can hold. */
const REMEMBERED = 2000;
const History = v.object({ format: v.literal(1), ids: v.array(v.number()) });
const CATCH_ALL = /^(?:all|none|both|neither)(?: of (?:the above|these|them))?$/i;

/** A hash of its words, so that the history outlasts changes to the deck and tells nothing. */
function idOf({ question, picture }: Card): number {
  return [...(question + (picture?.pictureId ?? ''))].reduce(
    (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619) >>> 0,
    2_166_136_261,
  );
}

/** Those that were never asked keep their order, and the rest follow from the longest ago. */
function freshestFirst(cards: readonly Card[], ids: readonly number[]): Card[] {
  const when = new Map(ids.map((id, at) => [id, at]));
  return cards
    .map((card) => ({ card, at: when.get(idOf(card)) ?? -1 }))
    .sort((a, b) => a.at - b.at)
    .map(({ card }) => card);
}

/** The host's own questions for this match. With none, the built-in are dealt a round at a time. */
export function dealPack(
  kept: readonly Keepsake[],
  { pack, rounds }: { pack: string; rounds: number },
): Pick<State, 'queue' | 'total' | 'history'> {
  const own: Card[] = pickedRows(kept, QUESTIONS, pack);
  const key = own.length > 0 ? pack : BUILT_IN;
  const stored = kept.find((one) => one.shelf === ASKED_SHELF && one.key === key)?.value;
  const ids = v.is(History, stored) ? stored.ids : [];
  const length = rounds * PER_ROUND + 1;
  const queue = own.length > WHOLE_PACK ? freshestFirst(own, ids).slice(0, length) : own;
  return { queue, total: queue.length || length, history: { key, ids } };
}

/** Topics that have not had a round in this match, by how lately their next questions were asked. */
export function freshTopics(
  { played, history }: State,
  needed: number,
  { chance, wordLanguage }: Dealer,
): string[] {
  const staleness = (topic: string): number => {
    const last = must(freshestFirst(cardsOf(topic, wordLanguage), history.ids)[needed - 1]);
    return history.ids.indexOf(idOf(last));
  };
  return chance
    .shuffle(TOPICS.filter((topic) => !played.includes(topic)))
    .map((topic) => ({ topic, at: staleness(topic) }))
    .sort((a, b) => a.at - b.at)
    .map(({ topic }) => topic);
}

export function dealTopic(
  state: State,
  topic: string,
  count: number,
  { chance, wordLanguage }: Dealer,
): void {
  const cards = freshestFirst(chance.shuffle(cardsOf(topic, wordLanguage)), state.history.ids);
  state.queue = cards.slice(0, count);
  state.played.push(topic);
}

/** Takes the next question off the queue, and notes that it has been asked. */
export function draw(state: State, chance: Chance): { asked: Asked; answer: string } {
  const card = must(state.queue.shift());
  const id = idOf(card);
  state.history.ids = [...state.history.ids.filter((other) => other !== id), id].slice(-REMEMBERED);
  const { question, answer, wrong = [], picture = null } = card;
  const choices = wrong.length > 0 ? laidOut([answer, ...wrong], chance) : null;
  return { asked: { text: question, picture, choices }, answer };
}

/** In an order that says nothing of which is right. */
function laidOut(choices: string[], chance: Chance): string[] {
  if (choices.every((text) => /^(?:True|False|Yes|No)$/.test(text)))
    return choices.sort().reverse();
  const isLast = (text: string): number => Number(CATCH_ALL.test(text));
  return chance.shuffle(choices).sort((a, b) => isLast(a) - isLast(b));
}

export function keepHistory({ history: { key, ids } }: State, table: Pick<Table, 'keep'>): void {
  if (ids.length === 0) return;
  table.keep({ shelf: ASKED_SHELF, key, title: 'Questions asked', value: { format: 1, ids } });
}
