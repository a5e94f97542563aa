import { language, setLanguage } from '../../src/language/catalogue.ts';
import { bestOf, MIRRORED, STRETCHED } from '../../src/language/tags.ts';
import { Pocket } from '../../src/platform/pocket.ts';
import { followLanguage } from '../kit/page-language.ts';
import { replaceAddress } from './back-button.ts';
import { t } from './messages.ts';
import type { ShelvedGame } from './shelved-game.ts';

const pocket = new Pocket('parlour');

/** The shell's own languages, and any other that a game has. In that one the shell speaks English. */
export const offeredLanguages = [...t.languages];

/** Speaks the language that the address names, or else the one last chosen here, or else the browser's. */
export async function startLanguage(games: readonly ShelvedGame[] = []): Promise<void> {
  followLanguage();
  for (const game of games) offer(game);
  await setLanguage(preferred()).catch(console.error);
}

/** A game that was added may have a language that this device would rather have than English. */
export async function offerLanguagesOf(game: Pick<ShelvedGame, 'messages'>): Promise<void> {
  const isBetter = offer(game) && language() === 'en' && !t.languages.includes(preferred());
  if (isBetter) await setLanguage(preferred()).catch(console.error);
}

/** Whether it has any that was not on offer. */
function offer({ messages }: Pick<ShelvedGame, 'messages'>): boolean {
  const fresh = messages?.languages.filter((tag) => !bestOf(offeredLanguages, [tag])) ?? [];
  offeredLanguages.push(...fresh);
  return fresh.length > 0;
}

function preferred(): string {
  const named = new URLSearchParams(location.search).get('language');
  if (named === STRETCHED || named === MIRRORED) return named;
  const wanted = [named ?? [], pocket.get('language') ?? [], navigator.languages].flat();
  return bestOf(offeredLanguages, wanted) ?? 'en';
}

/** Somebody has picked it, so it outlasts a reload. It rejects if the messages cannot be fetched. */
export async function chooseLanguage(chosen: string): Promise<void> {
  await setLanguage(chosen);
  // A later choice may have overtaken this one.
  pocket.set('language', language());
  const address = new URL(location.href);
  if (!address.searchParams.has('language')) return;
  address.searchParams.delete('language');
  replaceAddress(address.href);
}
