import { msg } from '../../../engine/index.ts';
import type { BossId, RoamingId } from './monsters.ts';

/** A terrain is one letter, which is also how the map stores it. */
export const TERRAIN_IDS = ['p', 'f', 'd', 'h', 'm', 's', 'w'] as const;
export type TerrainId = (typeof TERRAIN_IDS)[number];

export interface Terrain {
  name: string;
  /** For each face of the twelve-sided die, the terrain of a hex that is seen from here. */
  beyond: string;
  /**
   * For each face, what entering brings: `-` nothing, `1` to `4` that one of `monsters`, `V` a
   * village, `C` a city.
   */
  encounters: string;
  monsters: readonly [RoamingId, RoamingId, RoamingId, RoamingId];
  boss: BossId;
}

// prettier-ignore
export const TERRAINS: Record<TerrainId, Terrain> = {
  p: { name: msg('Plains'), beyond: 'pppppffhhswd', encounters: '-----11234VC', monsters: ['bandit', 'wolf', 'boar', 'scarecrow'], boss: 'bandit-king' },
  f: { name: msg('Forest'), beyond: 'ffffffpphwwm', encounters: '-----122341V', monsters: ['spider', 'goblin', 'treant', 'dryad'], boss: 'brood-mother' },
  d: { name: msg('Desert'), beyond: 'dddddddsshmp', encounters: '------11234C', monsters: ['scorpion', 'mummy', 'sandworm', 'djinn'], boss: 'pharaoh' },
  h: { name: msg('Hills'), beyond: 'hhhhmmmppfsd', encounters: '-----12234VV', monsters: ['ogre', 'skeleton', 'quillback', 'kobold'], boss: 'giant' },
  m: { name: msg('Mountains'), beyond: 'mmmmmmhhhfds', encounters: '----1123344V', monsters: ['harpy', 'golem', 'yeti', 'imp'], boss: 'dragon' },
  s: { name: msg('Steppe'), beyond: 'ssssssppddhm', encounters: '-----11234VC', monsters: ['lancer', 'hyena', 'sabrecat', 'shaman'], boss: 'warlord' },
  w: { name: msg('Swamp'), beyond: 'wwwwwwfffpps', encounters: '----1223341V', monsters: ['troll', 'leech', 'ooze', 'wisp'], boss: 'hag' },
};

export function homeOf(kind: RoamingId): TerrainId {
  return TERRAIN_IDS.find((id) => TERRAINS[id].monsters.includes(kind)) ?? 'p';
}
