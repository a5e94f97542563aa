import { same } from '../../../src/engine/json.ts';
import { saveFile } from '../../kit/files.ts';
import { Pocket } from '../../kit/pocket.ts';
import { nightsOf, storeOf } from '../host/stores.ts';
import { leftOutSentence, today } from '../menu/save-night.ts';
import type { Setup } from '../setup.ts';
import { t } from './messages.ts';

const loadBackup = (): Promise<typeof import('../../../src/room/storage/backup.ts')> =>
  import('../../../src/room/storage/backup.ts');

/** What came of some work, in the language of the moment at which it is drawn. */
export type Report = () => string;

/** What games keep on a player's own device, such as a party that was led at somebody else's table. */
function pocketsOf({ games }: Setup): Pocket[] {
  return games.map(({ about }) => new Pocket(`parlour.${about.id}`));
}

function contents(nights: number, things: number, games: number): string[] {
  return [
    // Translators: This and the next two are listed in “Saved {contents} to a file.” and “Added {contents}.”
    nights ? t('{count, plural, one {# night} other {# nights}}', { count: nights }) : '',
    things
      ? t(
          '{count, plural, one {# pack, world, party or record} other {# packs, worlds, parties or records}}',
          { count: things },
        )
      : '',
    games ? t('{count, plural, one {# added game} other {# added games}}', { count: games }) : '',
  ].filter(Boolean);
}

/** Downloads a backup, and says what is in it. */
export async function saveBackup(setup: Setup): Promise<Report> {
  const [store, pockets] = [storeOf(setup), pocketsOf(setup)];
  const [{ backUp }, nights, kept, hall, games] = await Promise.all([
    loadBackup(),
    nightsOf(setup),
    store.keepsakes(),
    store.hall(),
    store.games(),
  ]);
  const pocketed = pockets.flatMap((pocket) => pocket.names());
  const saved = (): string[] =>
    contents(nights.length, kept.length + pocketed.length, games.length);
  // The hall outlasts its nights, so it may be all that there is.
  if (saved().length + hall.length === 0) return () => t('There is nothing to back up yet.');
  const { text, leftOut } = await backUp(store, pockets);
  // Translators: The name of a file.
  const name = t('{app} backup {date}', { app: setup.title, date: today() });
  saveFile(`${name}.json`, text);
  const sentences = (): string[] => [
    saved().length > 0
      ? t('Saved {contents} to a file.', { contents: saved() })
      : t('Saved the hall of fame to a file.'),
    leftOutSentence(leftOut, setup.games),
    t('Keep it private: it holds the games’ secrets.'),
  ];
  return () => sentences().filter(Boolean).join(' ');
}

/** Adds what a backup has and this device lacks, and says what that was. */
export async function restoreBackup(text: string, setup: Setup): Promise<Report> {
  const store = storeOf(setup);
  const [{ restore }, before, hall, games] = await Promise.all([
    loadBackup(),
    nightsOf(setup),
    store.hall(),
    store.games(),
  ]);
  const { keepsakes, beside } = await restore(text, store, undefined, pocketsOf(setup));
  const fresh = (await store.games()).filter((game) => !games.some((one) => same(one, game)));
  const nights = (await nightsOf(setup)).length - before.length;
  const added = (): string[] => contents(nights, keepsakes, fresh.length);
  if (added().length === 0) {
    return same(hall, await store.hall())
      ? () => t('Everything in that backup is here already.')
      : () => t('Added to the hall of fame. Nothing was replaced.');
  }
  return () =>
    beside
      ? t(
          'Added {contents}. {count, plural, one {# differs} other {# differ}} from what was here, so both copies are kept side by side.',
          { contents: added(), count: beside },
        )
      : t('Added {contents}. Nothing was replaced.', { contents: added() });
}
