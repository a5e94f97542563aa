import { must, range, sum, type Seat } from '../../engine/index.ts';
import { FORMS, PLANS, type Form, type Site } from './forms.ts';

export const STICKS_EACH = 30;
export const MOST_PLACED = 5;
export const REST = 3;
const TOWER_BONUS = 5;

/** One player's sticks: their finished forms by kind, their unfinished ones, and the rest. */
export interface Village extends Record<Form, number> {
  sites: Site[];
  loose: number;
}

export function newVillage(): Village {
  return { stickman: 2, house: 1, tower: 0, sites: [], loose: 14 };
}

interface Land {
  players: Seat[];
  villages: Record<Seat, Village>;
}

export function villageOf({ villages }: Land, seat: Seat): Village {
  return must(villages[seat], 'a village');
}

/** Whom a player may attack: any other who has a stickman. */
export function targetsOf(land: Land, seat: Seat): Seat[] {
  return land.players.filter((other) => other !== seat && villageOf(land, other).stickman > 0);
}

export function bonusOf({ stickman, tower }: Village): number {
  return stickman + TOWER_BONUS * tower;
}

export function sticksIn(village: Village): number {
  const finished = sum(FORMS.map((form) => village[form] * PLANS[form].length));
  return finished + sum(village.sites.map((site) => site.length)) + village.loose;
}

/** The list price of a build: three sticks are free, more cost, and fewer earn. */
function listPrice(placed: number): number {
  return placed - 3;
}

/** What a build really pays into the middle. Below zero it takes, but only the whole amount. */
export function priceOf(placed: number, middle: number): number {
  const price = listPrice(placed);
  return middle + price < 0 ? 0 : price;
}

/** The most sticks that a player can place and pay for. */
export function mostToPlace(loose: number): number {
  const affordable = (placed: number): boolean => placed + Math.max(0, listPrice(placed)) <= loose;
  return range(1, MOST_PLACED).filter(affordable).length;
}
