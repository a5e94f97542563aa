import type { Progresses } from '../match/progress.ts';
import type { Hindrance } from '../protocol/views.ts';
import type { Night, SetAside } from './night.ts';

/** A cause can quote whatever a game threw, and every screen is sent it. */
const LONGEST_CAUSE = 300;

/** Puts the night back in its lobby, for a saved match that cannot be opened. Nothing of it is lost. */
export function setAside(night: Night, matches: Progresses, hindrance: Hindrance): Night {
  const { phase } = night;
  const [why, cause] = [hindrance.why, hindrance.cause?.slice(0, LONGEST_CAUSE) ?? ''];
  const lobby = { ...night, phase: { name: 'lobby', pick: null } } as const;
  if (phase.name === 'playing')
    return { ...lobby, setAside: [...night.setAside, { phase, matches, why, cause }] };
  // It has been scored, so only its picture is lost.
  const setup = 'setup' in phase ? phase.setup : null;
  if (setup?.knockout?.champion !== null) return lobby;
  return { ...lobby, knockouts: { ...night.knockouts, [setup.game]: setup.knockout } };
}

/** Puts a match that was set aside back on the table. */
export function takeUp(night: Night, match: SetAside): Night {
  return {
    ...night,
    phase: match.phase,
    setAside: night.setAside.filter((other) => other !== match),
  };
}
