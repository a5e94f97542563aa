import { expect } from 'chai';
import { html } from 'lit';
import { PackEditor } from '../../../components/kit/pack-editor.ts';
import { ANIMALS } from '../../packs/animals.ts';
import { expectAccessible, find, findAll, mount, settled, textOf } from '../mount.ts';

customElements.define(
  'test-row-editor',
  class extends PackEditor {
    kind = ANIMALS;
    example = '';
  },
);

describe('the editor for packs of rows', () => {
  let editor;

  beforeEach(async () => {
    localStorage.clear();
    editor = await mount(html`<test-row-editor></test-row-editor>`);
    editor.keep = async (pack) => void (editor.kept = [pack]);
  });

  async function fill(selector, value) {
    Object.assign(find(editor, selector), { value }).dispatchEvent(new Event('input'));
    await settled(editor);
  }

  const button = (name) => findAll(editor, 'button').find((one) => textOf(one).startsWith(name))!;

  async function until(holds) {
    while (!holds()) await new Promise((resolve) => setTimeout(resolve, 10));
    await settled(editor);
  }

  async function tap(name) {
    button(name).click();
    await new Promise((resolve) => setTimeout(resolve));
    await settled(editor);
  }

  async function pick(name, ...files) {
    await tap(name);
    const [input, given] = [document.querySelector('[data-parlour-picker]'), new DataTransfer()];
    for (const file of files) given.items.add(file);
    Object.assign(input, { files: given.files }).dispatchEvent(new Event('change'));
  }

  async function photograph(name) {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 1200 });
    canvas.getContext('2d').fillRect(0, 0, 1200, 600);
    return new File([await new Promise((resolve) => canvas.toBlob(resolve))], name);
  }

  it('takes a row that is written in its form, and says what is wrong with one', async () => {
    await tap('Write one');
    await fill('[aria-label=Animal] input', '<b>Yak</b>');
    await tap('Done');
    expect(textOf(find(editor, '[role=alert]'))).to.equal('There is nothing under Kilos.');
    await expectAccessible(editor);
    await fill('[aria-label=Kilos] input', '1,5');
    await tap('Done');
    await expectAccessible(editor);
    await tap('Keep this pack');
    expect(editor.kept[0].value.rows).to.deep.equal([{ name: '<b>Yak</b>', kilos: 1.5 }]);
  });

  it('asks for the pictures that a sheet names, and keeps them small and nameless', async () => {
    await fill('textarea', 'Animal,Kilos,Picture\nOx,5,C:\\zoo\\Giveaway.PNG\nEmu,4,');
    expect(button('Keep this pack').matches(':disabled')).to.equal(true);
    await pick('Add the pictures', new File(['not a picture'], 'giveaway.png'));
    await until(() => textOf(editor).includes('is not a picture that this browser can open'));
    await pick('Add the pictures', await photograph('giveaway.png'));
    await until(() => textOf(editor).includes('2 animals, 1 picture'));
    await tap('Keep this pack');

    const { rows, $pictures } = editor.kept[0].value;
    expect(JSON.stringify(rows)).not.to.match(/giveaway/i);
    const image = Object.assign(new Image(), { src: $pictures[rows[0].photo.pictureId] });
    await image.decode();
    expect([image.naturalWidth, image.naturalHeight]).to.deep.equal([960, 480]);

    await tap('Edit');
    await tap('Change Animal Emu');
    await tap('Remove this one');
    await tap('Replace the pack');
    expect(editor.kept[0].value).to.deep.equal({ format: 2, rows: [rows[0]], $pictures });
  });
});
