import { setLanguage } from '../../src/language/catalogue.ts';
import { bestOf, MIRRORED, STRETCHED } from '../../src/language/tags.ts';
import { Pocket } from '../../src/platform/pocket.ts';
import { followLanguage } from '../kit/page-language.ts';
import { replaceAddress } from './back-button.ts';
import { t } from './messages.ts';

const pocket = new Pocket('parlour');

/** Speaks the language that the address names, or else the one last chosen here, or else the browser's. */
export async function startLanguage(): Promise<void> {
  followLanguage();
  const named = new URLSearchParams(location.search).get('language');
  const wanted = [named ?? [], pocket.get('language') ?? [], navigator.languages].flat();
  const isPseudo = named === STRETCHED || named === MIRRORED;
  await setLanguage(isPseudo ? named : (bestOf(t.languages, wanted) ?? 'en')).catch(console.error);
}

/** Somebody has picked it, so it outlasts a reload. It rejects if the messages cannot be fetched. */
export async function chooseLanguage(language: string): Promise<void> {
  await setLanguage(language);
  pocket.set('language', language);
  const address = new URL(location.href);
  if (!address.searchParams.has('language')) return;
  address.searchParams.delete('language');
  replaceAddress(address.href);
}
