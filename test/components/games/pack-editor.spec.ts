import { expect } from 'chai';
import { html } from 'lit';
import WhoWherePacks from '../../../components/games/who-where/packs.ts';
import { expectAccessible, find, findAll, mount, settled, textOf } from '../mount.ts';

customElements.define('test-pack-editor', WhoWherePacks);

describe('the word pack editor', () => {
  let editor;

  beforeEach(async () => {
    editor = await mount(html`<test-pack-editor></test-pack-editor>`);
    editor.keep = async (pack) => void (editor.kept = [pack]);
    editor.forget = async () => void (editor.kept = []);
  });

  async function paste(text) {
    Object.assign(find(editor, 'textarea'), { value: text }).dispatchEvent(new Event('input'));
    await settled(editor);
  }

  const buttonNamed = (name) =>
    findAll(editor, 'button').find((button) => textOf(button) === name)!;

  async function tap(name) {
    buttonNamed(name).click();
    await new Promise((resolve) => setTimeout(resolve));
    await settled(editor);
  }

  const previewed = () => findAll(editor, '.entries li').map(textOf);

  it('previews what it read as text, and keeps it', async () => {
    await paste('Who;Where\n<b>Gran</b>;Oslo\n<B>GRAN</B>;');
    expect(previewed()).to.deep.equal(['<b>Gran</b>', 'Oslo']);
    expect(textOf(editor)).to.contain('Line 3: Dropped a duplicate.');
    await expectAccessible(editor);
    await tap('Keep this pack');
    expect(editor.kept[0].value.lists).to.deep.equal({ who: ['<b>Gran</b>'], where: ['Oslo'] });
  });

  it('asks which column is which, and keeps nothing meanwhile', async () => {
    await paste('Oslo,Gran');
    expect(textOf(find(editor, '[role=alert]'))).to.contain('Line 1');
    expect(buttonNamed('Keep this pack').matches(':disabled')).to.equal(true);
    await tap('Where, then Who');
    expect(previewed()).to.deep.equal(['Gran', 'Oslo']);
  });

  async function say(column, list) {
    const chooser = find(editor, `parlour-chooser[label="${column}"]`);
    findAll(chooser, 'button')
      .find((button) => textOf(button) === list)!
      .click();
    await settled(editor);
  }

  it('shows columns that it cannot name, and reads them as the host says', async () => {
    await paste('Wo;Notiz;Wer\nOslo;x;Gran');
    await tap('“Wo, Notiz, Wer” is a header');
    await say('Wo', 'Where');
    await say('Wer', 'Who');
    expect(previewed()).to.deep.equal(['Gran', 'Oslo']);
    expect(textOf(editor)).to.contain('Columns not used: “Notiz”.');
    await expectAccessible(editor);
    await paste('Wo;Notiz;Wer\nOslo;x;Granny');
    expect(previewed()).to.deep.equal(['Granny', 'Oslo']);
    await paste('Who,Where\nBob,Rome');
    expect(previewed()).to.deep.equal(['Bob', 'Rome']);
  });

  it('lets the host say what their own categories mean', async () => {
    await paste('Gran,Family\nOslo,Trips');
    await say('Column 2', 'Category');
    await say('Family', 'Who');
    await say('Trips', 'Where');
    expect(previewed()).to.deep.equal(['Gran', 'Oslo']);
  });

  it('lets the host overrule a header', async () => {
    await paste('Who,Where,Pet\nGran,Oslo,Rex');
    await tap('Choose the columns');
    await say('Pet', 'Who');
    expect(previewed()).to.deep.equal(['Gran', 'Rex', 'Oslo']);
  });

  it('loses no words when storage refuses them', async () => {
    editor.keep = () => Promise.reject(new Error('quota'));
    await paste('Who\nGran');
    await tap('Keep this pack');
    expect(textOf(find(editor, '[role=status]'))).to.contain('would not store');
    expect(previewed()).to.deep.equal(['Gran']);
  });

  it('gives a second nameless pack a name of its own', async () => {
    for (const who of ['Gran', 'Rex']) {
      await paste(`Who\n${who}`);
      await tap('Keep this pack');
    }
    expect(editor.kept[0].title).to.equal('Our words 2');
  });

  it('says so before it replaces or deletes a pack', async () => {
    await paste('Who\nGran');
    await tap('Keep this pack');
    await tap('Edit');
    expect(previewed()).to.deep.equal(['Gran']);
    await tap('Replace the pack of this name');
    await tap('Delete');
    expect(editor.kept).to.have.length(1);
    await tap('Really delete');
    expect(editor.kept).to.deep.equal([]);
  });
});
