import { expect } from 'chai';
import { html, nothing } from 'lit';
import '../../../components/kit/question.ts';
import { installTheme } from '../../../components/kit/theme.ts';
import { expectAccessible, findAll, mount, textOf } from '../mount.ts';

describe('<parlour-question>', () => {
  const player = (seat, name) => ({ seat, name, look: 0, presence: 'online', bot: false });
  const scene = {
    players: { A: player('A', 'Ann'), B: player('B', 'Bo') },
    timer: () => ({ remaining: 10_000, total: 10_000, paused: true }),
  };
  const ask = (seat, onAnswer) =>
    mount(
      html`<parlour-question
        heading="Who is eldest?"
        seat=${seat ?? nothing}
        .question=${{ topic: 'eldest', among: ['A', 'B'], declined: ['B'] }}
        .scene=${scene}
        @answer=${onAnswer}
      ></parlour-question>`,
    );

  before(installTheme);

  it('on the board, shows who is asked and who has said no', async () => {
    const question = await ask();
    expect(findAll(question, 'li').map(textOf)).to.deep.equal(['Ann (to move)', 'Bo Not me']);
    await expectAccessible(question);
  });

  it('gives a seat that is asked the two answers', async () => {
    const answers = [];
    const question = await ask('A', ({ detail }) => answers.push(detail));
    for (const button of findAll(question, 'button')) button.click();
    expect(answers).to.deep.equal([false, true]);
    await expectAccessible(question);
  });

  it('offers nothing to a seat that has answered or was not asked', async () => {
    for (const seat of ['B', 'C']) expect(findAll(await ask(seat), 'button')).to.have.length(0);
  });
});
