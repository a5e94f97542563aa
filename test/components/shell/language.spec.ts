import { expect } from 'chai';
import { html } from 'lit';
import { focused } from '../../../components/kit/focus.ts';
import { followLanguage } from '../../../components/kit/page-language.ts';
import { messages } from '../../../components/kit/translate.ts';
import '../../../components/shell/language/switch.ts';
import { forRoom } from '../../../components/shell/shelved-game.ts';
import { language, setLanguage } from '../../../src/language/catalogue.ts';
import { stretch } from '../../../src/language/stretch.ts';
import { MIRRORED, STRETCHED } from '../../../src/language/tags.ts';
import { Pocket } from '../../../src/platform/pocket.ts';
import { expectAccessible, find, findAll, mount, textOf } from '../mount.ts';
import { games, openSofa } from './sofa.ts';

const ROCKS = 'rocks-in-the-pot';
const pocket = new Pocket('parlour');
const tongue = ({ lang, dir }: HTMLElement) => `${lang} ${dir}`;

followLanguage();
messages('en', { it: () => Promise.reject(new Error('Offline')) });

afterEach(async () => {
  await setLanguage('en');
  pocket.forget('language');
});

describe('the language switch', () => {
  const offering = (...languages: string[]) =>
    mount(html`<parlour-language-switch .languages=${languages}></parlour-language-switch>`);

  it('lists each language by its own name, and remembers the choice', async () => {
    const { tap, says, until } = await openSofa([]);
    const picker = await offering('en', 'de', 'ja');
    await tap(picker, 'Language: English');
    expect(findAll(picker, '.choices button').map(textOf)).to.eql(['English', 'Deutsch', '日本語']);
    await says(picker, 'No native speaker has checked them.');
    await expectAccessible(picker);
    await tap(picker, 'Deutsch');
    await until(() => findAll(picker, 'parlour-sheet').length === 0);
    expect([document.documentElement.lang, pocket.get('language')]).to.eql(['de', 'de']);
  });

  it('says so when a language cannot be fetched, and keeps the old one', async () => {
    const { tap, says } = await openSofa([]);
    const picker = await offering('en', 'it');
    await tap(picker, 'Language: English', 'Italiano');
    await says(picker, 'That language didn’t load.');
    expect([language(), pocket.get('language')]).to.eql(['en', undefined]);
  });

  it('is worked by a TV’s remote, from inside the menu', async () => {
    const { tv, tap, until } = await openSofa([]);
    const table = await tv();
    await tap(table, 'Menu');
    find(table, 'parlour-language-switch').languages = ['en', 'de'];
    const press = (key: string) =>
      focused().dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, composed: true }));
    await tap(table, 'Language: English');
    for (const key of ['ArrowDown', 'ArrowDown']) press(key);
    expect(textOf(focused())).to.equal('Deutsch');
    press('Escape');
    await until(() => findAll(table, 'parlour-sheet').length === 1);
  });

  it('is not there with one language on offer', async () => {
    expect((await offering('en')).getClientRects()).to.have.length(0);
  });
});

describe('a change of language', () => {
  it('keeps a half-typed name', async () => {
    const { hand, says } = await openSofa([]);
    const phone = await hand(undefined);
    const field = find<HTMLInputElement>(phone, 'input');
    field.value = 'An';
    field.dispatchEvent(new InputEvent('input', { bubbles: true }));
    await setLanguage(STRETCHED);
    await says(phone, stretch('Your name'));
    expect(find(phone, 'input')).to.equal(field);
    expect(field.value).to.equal('An');
  });

  it('renames the bots and the worked turn’s animals, but not the people', async () => {
    const { rig, tv, says } = await openSofa(['Cog'], { listings: games.map(forRoom), pace: 1 });
    await rig.ask({ type: 'add-bot' });
    const table = await tv();
    const names = () => findAll(table, 'parlour-seat').map((seat) => seat.getAttribute('name'));
    await setLanguage(STRETCHED);
    await says(table, stretch('Widget'));
    expect(names()).to.eql(['Cog', stretch('Widget')]);
    await rig.ask({ type: 'pick', game: ROCKS });
    await rig.ask({ type: 'start' });
    await says(table, stretch('Owl'));
    expect(textOf(find(table, '.caption'))).to.not.match(/[aeiou]/);
  });

  it('mirrors a hand without making it afresh, and never a board', async () => {
    const { rig, clients, tv, hand, until } = await openSofa(['Ann', 'Bo']);
    await rig.start(ROCKS);
    const [table, phone] = [await tv(), await hand(clients[0])];
    const screens = () => [
      ...findAll(table, `parlour-${ROCKS}-board`),
      ...findAll(phone, `parlour-${ROCKS}-hand`),
    ];
    const [board, held] = await until(() => screens().length === 2 && screens());
    await setLanguage(MIRRORED);
    await until(() => held.lang === MIRRORED);
    expect(screens().map(tongue)).to.eql(['en-XB ltr', 'en-XB rtl']);
    expect(screens()[1] === held && screens()[0] === board).to.equal(true);
    expect(getComputedStyle(find(board, 'p')).unicodeBidi).to.equal('plaintext');
  });

  it('leaves a game of plain strings in English, from left to right', async () => {
    const plain = {
      ...games[0],
      ui: async () => ({ ...(await games[0].ui()), messages: undefined }),
    };
    const { rig, clients, hand, until } = await openSofa(['Ann', 'Bo'], { listings: [plain] });
    await setLanguage(MIRRORED);
    await rig.start(ROCKS);
    const phone = await hand(clients[0]);
    const held = await until(() => findAll(phone, `parlour-${ROCKS}-hand`)[0]);
    expect([document.documentElement.dir, tongue(held)]).to.eql(['rtl', 'en ltr']);
  });
});
