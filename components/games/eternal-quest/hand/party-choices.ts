import { same, type Belonging } from '../../../../src/engine/index.ts';
import type { QuestAction } from '../../../../src/games/eternal-quest/actions.ts';
import {
  isSameProgress,
  readParty,
} from '../../../../src/games/eternal-quest/parties/party-file.ts';
import type { Party } from '../../../../src/games/eternal-quest/types.ts';
import { t } from '../messages.ts';

/** A party that this player may lead, and the action that leads it. */
export interface Choice {
  party: Party;
  title: string;
  note: string;
  action: QuestAction;
}

interface Hosted {
  key: string;
  title: string;
  party: Party;
}

function ownOnHost(belongings: readonly Belonging[]): Hosted[] {
  return belongings.flatMap(({ key, title, standing, value }) => {
    const party = standing === 'mine' && readParty(value);
    return party && !('refused' in party) ? [{ key, title, party }] : [];
  });
}

/** Another person's party with this one's id, unless the player has a line of it of their own. */
export function heldByAnother(
  { id }: Party,
  belongings: readonly Belonging[],
): Belonging | undefined {
  if (ownOnHost(belongings).some(({ party }) => party.id === id)) return undefined;
  return belongings.find(
    ({ key, standing, owner }) =>
      standing !== 'mine' && owner !== null && (key === id || key.startsWith(`${id}~`)),
  );
}

/** The host's copy of a party from a phone or a file, if it has got just as far. */
function twinOf(party: Party, hosted: readonly Hosted[]): Hosted | undefined {
  return (
    hosted.find((one) => same(one.party, party)) ??
    hosted.find((one) => one.party.id !== party.id && isSameProgress(one.party, party))
  );
}

/** Leads a party from a phone or a file, by way of the player's copy on the host if there is one. */
export function bringing(party: Party, belongings: readonly Belonging[]): QuestAction {
  const hosted = ownOnHost(belongings);
  const twin = twinOf(party, hosted);
  if (twin) return { type: 'resume', key: twin.key };
  return { type: 'bring', party, key: hosted.find((one) => one.party.id === party.id)?.key };
}

/** The player's own parties, on the host and on the phone, each listed once. */
export function choicesOf(onPhone: readonly Party[], belongings: readonly Belonging[]): Choice[] {
  const hosted = ownOnHost(belongings);
  const unmatched = onPhone.filter((party) => !twinOf(party, hosted));
  const fromHost = hosted.map(({ key, title, party }): Choice => {
    const rival = unmatched.find(({ id }) => id === party.id);
    if (rival) {
      const note = t('This phone has a different copy');
      return { party, title, note, action: { type: 'bring', party: rival, key } };
    }
    const both = onPhone.some((one) => twinOf(one, hosted)?.key === key);
    const note = both ? t('On this phone and the host') : t('On the host');
    return { party, title, note, action: { type: 'resume', key } };
  });
  const fromPhone = unmatched
    .filter(({ id }) => hosted.every(({ party }) => party.id !== id))
    .filter((party) => !heldByAnother(party, belongings))
    .map((party): Choice => {
      return {
        party,
        title: party.name,
        note: t('On this phone'),
        action: { type: 'bring', party },
      };
    });
  return [...fromHost, ...fromPhone].sort((a, b) => b.party.xp - a.party.xp);
}
