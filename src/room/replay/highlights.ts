import type { Listing } from '../../engine/about.ts';
import { highest } from '../../engine/figures.ts';
import { isWhole } from '../match/log.ts';
import { fetchRules } from '../match/rules.ts';
import type { Found } from '../model/closing/reel.ts';
import type { MatchRecord, Night } from '../model/night.ts';
import type { ReadLog } from '../storage/portable.ts';
import { candidatesIn, clipOf, type Candidate } from './clips.ts';
import { momentsIn } from './verify.ts';

/** Picks a night's highlights from its logs. Of those it takes only the frames and events that the TV showed. */

const MOST = { clips: 5, quotes: 3, matchesRead: 12 };
/** Every phone is sent each clip. */
const MOST_CLIP_CHARACTERS = 64_000;
const MERIT = { win: 4, peak: 3.8, lead: 3, beat: 1 };

type Cut = Found & Candidate & { order: number; weight: number };
type Quoted = Found & { order: number; kind: string; merit: number };

export async function findHighlights(
  night: Night,
  read: ReadLog,
  listings: readonly Listing[],
): Promise<Found[]> {
  const [cuts, quotes]: [Cut[], Quoted[]] = [[], []];
  for (const [rank, record] of byPromise(night).slice(0, MOST.matchesRead).entries()) {
    try {
      const found = await lookThrough(night, record, read, listings, rank < MOST.clips);
      cuts.push(...found.cuts);
      quotes.push(...found.quotes);
    } catch (error) {
      // One game's fault, or one damaged log, must not cost the night its ending.
      console.error(error);
    }
  }
  return [...bestCuts(cuts), ...bestQuotes(quotes)]
    .sort((a, b) => a.highlight.match - b.highlight.match || a.order - b.order)
    .map(({ highlight, clip }) => ({ highlight, clip }));
}

/** The weightiest and latest of each game first, then the second of each, and so on. */
function byPromise({ records }: Night): MatchRecord[] {
  const best = [...records].sort(
    (a, b) => (b.weight ?? 1) - (a.weight ?? 1) || b.number - a.number,
  );
  const lap = (record: MatchRecord): number =>
    best.filter(({ game }) => game === record.game).indexOf(record);
  return [...best].sort((a, b) => lap(a) - lap(b));
}

async function lookThrough(
  { members }: Night,
  { number: match, game, result, weight = 1 }: MatchRecord,
  read: ReadLog,
  listings: readonly Listing[],
  forClips: boolean,
): Promise<{ cuts: Cut[]; quotes: Quoted[] }> {
  const listing = listings.find(({ about }) => about.id === game);
  const log = listing ? await read(match) : [];
  const moments = (isWhole(log) ? momentsIn(log) : []).filter(
    ({ patches, events }) => patches.length + events.length > 0,
  );
  // Their name, or whatever they typed, could be in any frame.
  const spoilt = members.some(
    ({ seat, gone }) =>
      gone === 'removed' && moments.some(({ frame }) => frame.seats.includes(seat)),
  );
  if (moments.length === 0 || spoilt) return { cuts: [], quotes: [] };
  const wordLanguage = log[0]?.opening?.start.wordLanguage;
  const [rules, pointers] = await Promise.all([
    fetchRules(listings, game, wordLanguage),
    listing?.pointers?.(),
  ]);

  const candidates = forClips ? candidatesIn(moments, log, result.winners, rules, pointers) : [];
  const cuts = candidates.map((candidate): Cut => {
    const { kind, seats, at } = candidate;
    const event = moments[at]?.events.at(-1) ?? null;
    const highlight = { match, game, kind, seats, event };
    return { ...candidate, highlight, clip: clipOf(moments, candidate), order: at, weight };
  });
  const quotes = moments.flatMap(({ events, frame }, order) =>
    events
      .flatMap((event) => pointers?.quotes(event, frame.view) ?? [])
      .map((quote): Quoted => {
        const highlight = { match, game, kind: 'quote', quote } as const;
        return { highlight, clip: null, order, kind: `${game} ${quote.feat}`, merit: quote.count };
      }),
  );
  const fits = ({ clip }: Cut): boolean => JSON.stringify(clip).length <= MOST_CLIP_CHARACTERS;
  return { cuts: cuts.filter(fits), quotes };
}

/** Spread over matches and kinds, with no moment shown twice. */
function bestCuts(all: readonly Cut[]): Cut[] {
  const chosen: Cut[] = [];
  const sameMatch = (a: Cut, b: Cut): boolean => a.highlight.match === b.highlight.match;
  const overlap = (a: Cut, b: Cut): boolean => sameMatch(a, b) && a.from <= b.at && b.from <= a.at;
  // A big moment that wins the match is shown as the win.
  let left = all.filter(
    (cut) => cut.kind === 'win' || !all.some((win) => win.kind === 'win' && overlap(cut, win)),
  );
  while (chosen.length < MOST.clips && left.length > 0) {
    const [next] = highest(left, (cut) => {
      const fromIt = chosen.filter((other) => sameMatch(cut, other)).length;
      const likeIt = chosen.filter(({ kind }) => kind === cut.kind).length;
      return MERIT[cut.kind] + cut.weight / 4 - 4 * fromIt - likeIt;
    }) as [Cut];
    chosen.push(next);
    left = left.filter((cut) => !overlap(cut, next));
  }
  return chosen;
}

/** The best of each kind, and then the second best. */
function bestQuotes(all: readonly Quoted[]): Quoted[] {
  const textOf = ({ highlight }: Quoted): string =>
    'quote' in highlight ? highlight.quote.text : '';
  const best = [...all]
    .sort((a, b) => b.merit - a.merit || textOf(b).length - textOf(a).length)
    .filter((one, at, sorted) => sorted.findIndex((other) => textOf(other) === textOf(one)) === at);
  const lap = (one: Quoted): number => best.filter(({ kind }) => kind === one.kind).indexOf(one);
  return [0, 1].flatMap((at) => best.filter((one) => lap(one) === at)).slice(0, MOST.quotes);
}
