import '../../components/main.ts';
import { everythingIn } from '../../components/kit/deep.ts';
import { Chance, seedFrom } from '../../src/engine/chance.ts';
import { until } from '../ours.js';
import { lastTouch } from './moments.js';

/** The app itself, and a guest who cannot read: they press the main button, or else any other. */

const chance = new Chance(seedFrom('guest'));
const find = (selector, root = document.body) =>
  everythingIn(root).filter((element) => element.matches(selector));
const client = () => find('parlour-hand')[0].client;
let sent = false;

function placeOf(control) {
  control.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const reached = control.getRootNode().elementFromPoint(x, y);
  return width > 1 && everythingIn(control).includes(reached) ? { x, y } : null;
}

window.bench = {
  lastTouch,

  async seated() {
    const mine = client();
    await until(mine, () => mine.link === 'webrtc' && mine.seat);
    mine.subscribe(() => (sent ||= mine.busy));
  },

  /** Where to touch next, and whether to type there. Null if the hand has nothing to press. */
  choose() {
    sent = false;
    const [hand] = find('.box > [data-drafts]');
    const controls = find('button, input, [role=button], [role=application]', hand).filter(
      (one) =>
        !one.matches(':disabled, [aria-disabled=true]') &&
        one.getRootNode().host.localName !== 'parlour-coach',
    );
    const ranks = ['input:placeholder-shown', '.primary', ':not(input, [aria-pressed=true])'];
    for (const rank of ranks) {
      for (const control of chance.shuffle(controls.filter((one) => one.matches(rank)))) {
        const place = placeOf(control);
        if (place) return { ...place, types: control.matches('input') };
      }
    }
    return null;
  },

  /** Whether the last touch sent an action. */
  sent: () => sent,

  /** The table answers in order, so by then it has dealt with the action. */
  answered: () =>
    client()
      .history()
      .then(() => undefined),
};
