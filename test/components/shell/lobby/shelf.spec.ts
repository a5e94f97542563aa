import { expect } from 'chai';
import { Trophy } from 'lucide';
import { findAll } from '../../mount.ts';
import { openSofa } from '../sofa.ts';

describe('the shelf', () => {
  it('marks a game for two as a knockout while its length is a knockout’s', async () => {
    const { rig, tv, until } = await openSofa([]);
    const table = await tv();
    const box = await until(() => findAll(table, '[data-game=rocks-in-the-pot]')[0]);
    const marked = () => findAll(box, 'parlour-icon').some(({ icon }) => icon === Trophy);
    expect(marked()).to.equal(true);
    await rig.join('Ann', 'Bo');
    await until(() => !marked());
  });
});
