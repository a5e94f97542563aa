import * as v from 'valibot';
import { highest, msg, type Keepsake } from '../../engine/index.ts';
import { RECORD_SHELF } from './about.ts';
import { VEHICLE_IDS } from './vehicles.ts';

// The version is in the key too, so that an older Parlour never writes over a newer one's records.
const KEY = 'solo-1';

const Best = v.nullable(
  v.object({ name: v.string(), vehicle: v.picklist(VEHICLE_IDS), value: v.number() }),
);
const Stored = v.object({ version: v.literal(1), score: Best, car: Best });

/** The highest score and the best car that anybody has had alone on this host. */
export type SoloRecords = Omit<v.InferOutput<typeof Stored>, 'version'>;

/** The best of every copy: where two lines of play diverged, the host keeps the second as `KEY~…`. */
export function readRecords(kept: readonly Keepsake[]): SoloRecords {
  const copies = kept
    .filter(({ shelf, key }) => shelf === RECORD_SHELF && key.split('~')[0] === KEY)
    .flatMap(({ value }) => (v.is(Stored, value) ? [v.parse(Stored, value)] : []));
  const best = (kind: keyof SoloRecords): SoloRecords[typeof kind] => {
    const records = copies.flatMap((copy) => copy[kind] ?? []);
    return highest(records, ({ value }) => value)[0] ?? null;
  };
  return { score: best('score'), car: best('car') };
}

export function keepsakeOf(records: SoloRecords): Keepsake {
  return {
    shelf: RECORD_SHELF,
    key: KEY,
    title: msg('Solo records'),
    value: { version: 1, ...records },
  };
}
