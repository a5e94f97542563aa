import type { Chance } from './chance.ts';

/** A face-down pile, whose top card is its last, and the discards that refill it. */
export interface Deck<Card> {
  pile: Card[];
  discards: Card[];
}

export function newDeck<Card>(cards: readonly Card[], chance: Chance): Deck<Card> {
  return { pile: chance.shuffle(cards), discards: [] };
}

/** The top card, after reshuffling the discards if need be. Undefined when both have run out. */
export function drawCard<Card>(deck: Deck<Card>, chance: Chance): Card | undefined {
  if (deck.pile.length === 0) {
    deck.pile = chance.shuffle(deck.discards);
    deck.discards = [];
  }
  return deck.pile.pop();
}

/** Up to `count` cards: fewer if the deck runs out. */
export function drawCards<Card>(deck: Deck<Card>, count: number, chance: Chance): Card[] {
  const cards: Card[] = [];
  while (cards.length < count) {
    const card = drawCard(deck, chance);
    if (card === undefined) break;
    cards.push(card);
  }
  return cards;
}

/** Takes one such card out of a hand or a pile, and says whether it was there. */
export function removeCard<Card>(cards: Card[], card: Card): boolean {
  const index = cards.indexOf(card);
  if (index >= 0) cards.splice(index, 1);
  return index >= 0;
}
