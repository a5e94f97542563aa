import type { Request } from './crossing.ts';

/** What the sandbox can ask of `Intl`, which QuickJS lacks. */
export const INTL: Record<string, readonly string[]> = {
  Collator: ['compare'],
  ListFormat: ['format', 'formatToParts'],
  NumberFormat: ['format'],
  PluralRules: ['select'],
  Segmenter: ['segment'],
};

type Maker = new (...settings: unknown[]) => Record<string, (...given: unknown[]) => unknown>;

export function askIntl({
  maker,
  settings,
  method,
  given,
}: Extract<Request, { type: 'intl' }>): unknown {
  const offered = Object.hasOwn(INTL, maker) && INTL[maker]?.includes(method);
  const Made = (Intl as unknown as Record<string, Maker | undefined>)[maker];
  if (!offered || !Made) throw new Error(`There is no Intl.${maker}.${method} here`);
  // JSON has turned any that was left out into null, which `Intl` refuses.
  const answer = new Made(...settings.map((one) => one ?? undefined))[method]?.(...given);
  if (method !== 'segment') return answer;
  return [...(answer as Intl.Segments)].map(({ segment, index, isWordLike }) => ({
    segment,
    index,
    isWordLike,
  }));
}
