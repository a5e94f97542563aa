import * as v from 'valibot';
import type { Keepsake } from '../../engine/index.ts';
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

export function readRecords(kept: readonly Keepsake[]): SoloRecords {
  const found = kept.find(({ shelf, key }) => shelf === RECORD_SHELF && key === KEY);
  const stored = v.safeParse(Stored, found?.value);
  if (!stored.success) return { score: null, car: null };
  return { score: stored.output.score, car: stored.output.car };
}

export function keepsakeOf(records: SoloRecords): Keepsake {
  return {
    shelf: RECORD_SHELF,
    key: KEY,
    title: 'Solo records',
    value: { version: 1, ...records },
  };
}
