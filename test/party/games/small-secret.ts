import { expect, onTestFinished } from 'vitest';
import { launch, openParty, type Party, type Phone } from '../harness/index.ts';

/**
 * A count or a side is too small to search the traffic for. So two parties with one seed play up
 * to the moment before the reveal, differing only in the secret, and all that the other phones
 * were sent must be the same. `playUpTo` gives the phone that knows. The second party is returned,
 * to be played on.
 */
export async function expectSecretKept<Secret>(
  names: string[],
  secrets: [Secret, Secret],
  playUpTo: (party: Party, secret: Secret) => Promise<Phone>,
): Promise<Party> {
  const browser = await launch();
  onTestFinished(() => browser.close());
  const run = async (secret: Secret) => {
    const party = await openParty({ names, browser });
    const keeper = await playUpTo(party, secret);
    const others = party.phones.filter((phone) => phone !== keeper);
    const told = (phone: Phone) => JSON.stringify(phone.heard.story);
    return { party, keeper: told(keeper), others: others.map(told) };
  };
  const first = await run(secrets[0]);
  await first.party.close();
  const second = await run(secrets[1]);
  expect(second.others).toEqual(first.others);
  // The same recording does show the secret on the phone that chose it.
  expect(second.keeper).not.toEqual(first.keeper);
  return second.party;
}
