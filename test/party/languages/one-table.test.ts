import { expect, test } from 'vitest';
import { about } from '../../../src/games/dicey-moves/about.ts';
import { button, expectAccessible, newDevice, openParty } from '../harness/index.ts';
import { seated, until, Wiretap } from '../harness/index.ts';
import { Phone } from '../harness/phone.ts';
import { languagesFetchedBy, readerOf, wordsOn } from './reading.ts';

const FOLDERS = ['', '/kit', '/shell', '/shell/menu', '/games/dicey-moves'];
const READERS = Object.fromEntries(
  ['en', 'es', 'fr', 'de', 'ja', 'ar'].map((language) => [
    language,
    readerOf(
      language,
      FOLDERS.map((folder) => `components${folder}`),
    ),
  ]),
);
const GUESTS = [
  { name: 'Inés', locale: 'es-MX', language: 'es' },
  { name: 'Jörg', locale: 'de-AT', language: 'de' },
  { name: 'さくら', locale: 'ja-JP', language: 'ja' },
  { name: 'ليلى', locale: 'ar-EG', language: 'ar' },
];

/** The languages of which a page shows a phrase that the one that it should be in does not have. */
async function languagesOn(page, language: string) {
  const [shown, own] = [await wordsOn(page), READERS[language].phrases.join('\n')];
  return Object.keys(READERS).filter((other) =>
    READERS[other].phrases.some(
      (phrase) =>
        phrase.length >= (other === 'ja' ? 3 : 8) &&
        shown.includes(phrase) &&
        (other === language || !own.includes(phrase)),
    ),
  );
}

test('four phones play one game, each in its browser’s language, and one changes in mid-game', async () => {
  const party = await openParty();
  const guests = [];
  for (const { name, locale, language } of GUESTS) {
    const page = await newDevice(party.browser, { hasTouch: true, locale });
    const phone = new Phone(name, page, await Wiretap.on(page.context()));
    const { say } = READERS[language];
    guests.push({ phone, language, fetched: languagesFetchedBy(page) });
    party.phones.push(phone);
    await page.goto(party.joinUrl);
    await page.getByLabel(say('Your name'), { exact: true }).fill(name);
    await phone.tap(say('Join'));
    phone.seat = await seated(page);
  }
  const expectEachInItsOwn = async () => {
    for (const { phone, language } of [...guests, { phone: { page: party.tv }, language: 'en' }]) {
      expect(await languagesOn(phone.page, language)).toEqual([language]);
      const { lang, dir } = await phone.page.evaluate(() => {
        return { lang: document.documentElement.lang, dir: document.dir };
      });
      expect([lang, dir]).toEqual([language, language === 'ar' ? 'rtl' : 'ltr']);
    }
  };
  const play = async (moves: number) => {
    for (let made = 0; made < moves; made++) {
      const phone = await until('a move', () => party.phones.find(({ awaited }) => awaited));
      await party.act(phone, ({ page }) => page.locator('footer button:enabled').last().click());
      await expectEachInItsOwn();
    }
  };

  await button(party.tv, about.title).click();
  await expectEachInItsOwn();
  await button(party.tv, 'Start').click();
  await play(12);
  for (const { language, fetched } of guests) expect(fetched()).toEqual([language]);
  await expectAccessible(guests[3].phone.page);

  const changer = guests[1];
  await changer.phone.tap(READERS.de.say('Menu'));
  await changer.phone.tap(/Deutsch/);
  await changer.phone.tap('Français');
  await changer.phone.tap(READERS.fr.say('Close'));
  changer.language = 'fr';
  await play(4);
  await changer.phone.reload();
  await play(1);
  expect(changer.fetched()).toEqual(['de', 'fr']);
  party.expectClean();
});
