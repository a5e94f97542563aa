import { saveFile } from '../../kit/files.ts';
import type { HostControls } from '../context/host-controls.ts';
import { gameInLanguage } from '../context/in-language.ts';
import type { ShelvedGame } from '../shelved-game.ts';
import { t } from './messages.ts';

export interface Saving {
  saved: boolean;
  /** What was left out or went wrong; empty if nothing. */
  remark: string;
}

/** As 2027-01-31, so that files sort by their names. */
export function today(): string {
  return new Date().toLocaleDateString('en-CA');
}

/** Names the replays that a file had no room for, given their games' ids. */
export function leftOutSentence(leftOut: string[], games: readonly ShelvedGame[]): string {
  if (leftOut.length === 0) return '';
  const titleOf = (id: string): string => {
    const game = games.find(({ about }) => about.id === id);
    return game ? gameInLanguage(game).about.title : id;
  };
  return t(
    'The file had no room for {count, plural, one {a replay} other {# replays}} of {games}. All the rest is in it.',
    { count: leftOut.length, games: [...new Set(leftOut)].map(titleOf) },
  );
}

/** Downloads the night from the device that runs it. */
export async function saveNight(
  host: HostControls,
  games: readonly ShelvedGame[],
): Promise<Saving> {
  try {
    const { text, leftOut } = await host.exportNight();
    // Translators: The name of a file.
    const name = t('Game night {date} {code}', { date: today(), code: host.code });
    saveFile(`${name}.json`, text);
    return { saved: true, remark: leftOutSentence(leftOut, games) };
  } catch (error) {
    return {
      saved: false,
      remark: `${t('The night couldn’t be saved to a file.')} ${t.say(error)}`,
    };
  }
}
