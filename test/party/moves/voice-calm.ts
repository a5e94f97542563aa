import type { Phone } from '../harness/index.ts';

/** Calls the 1 and believes a lie about it. Taking 10 each turn is the quickest way to the end. */
export async function move(phone: Phone, { set = 1, side = 'right' } = {}) {
  const { phase } = phone.view;
  if (phase.name === 'calling') {
    await phone.use(`Number ${set}`);
    await phone.use(`Ask for the ${set}`);
    return { type: 'call', set };
  }
  if (phase.name === 'hiding') {
    await phone.use(`Put the ${phase.called} on the ${side}`);
    await phone.use('Close your fists');
    return { type: 'hide', side };
  }
  if (phase.name === 'claiming') {
    await phone.use(`The ${phase.called} is on the left`);
    return { type: 'claim', side: 'left' };
  }
  await phone.use('Left');
  await phone.use('Open the left fist');
  return { type: 'pick', side: 'left' };
}
