import { expect } from 'chai';
import { findAll } from '../mount.ts';
import { openSofa } from '../shell/sofa.ts';

describe('the hand of Who? Where?', () => {
  it('keeps a jotted guess through a reload, but not for the next match', async () => {
    const { rig, clients, hand, until } = await openSofa(['Ann', 'Bo', 'Cy']);
    const at = (seat) => clients.find((client) => client.seat === seat);
    async function supply() {
      await rig.start('who-where');
      const { authors } = rig.room.stage.view;
      await at(authors.who).do({ type: 'supply', word: 'wolf' });
      await at(authors.where).do({ type: 'supply', word: 'forest' });
      return at(authors.who);
    }
    async function fieldOf(client) {
      const phone = await hand(client);
      return until(() => findAll<HTMLInputElement>(phone, '.guess input')[0]);
    }

    const listener = await supply();
    const field = await fieldOf(listener);
    field.value = 'castle';
    field.dispatchEvent(new Event('input'));
    expect((await fieldOf(listener)).value).to.equal('castle');

    await rig.ask({ type: 'end' });
    expect((await fieldOf(await supply())).value).to.equal('');
  });
});
