import { msg } from '../../engine/index.ts';

/** Stage names and their one hit. All are invented. */
export const PERSONAS = [
  // Translators: each is a pop star's silly stage name and their one hit. Invent your own, with a pun to link them.
  { name: msg('Velvet Forklift'), hit: msg('Lift Me Up (Bend at the Knees)') },
  { name: msg('Lil Gazebo'), hit: msg('Open on All Sides') },
  { name: msg('Duchess Autotune'), hit: msg('Close Enough to C') },
  { name: msg('DJ Soft-Boiled'), hit: msg('Three Minutes of Heat') },
  { name: msg('Glitter Badger'), hit: msg('Sett for Life') },
  { name: msg('MC Casserole'), hit: msg('Low and Slow') },
  { name: msg('Sequin McQueue'), hit: msg('Your Call Matters to Me') },
  { name: msg('Baby Spreadsheet'), hit: msg('Merge My Cells') },
  { name: msg('Tiffany Turbine'), hit: msg('Big Fan') },
  { name: msg('Yung Pensioner'), hit: msg('In Bed by Nine') },
  { name: msg('Neon Nigel'), hit: msg('Flicker (Call an Electrician)') },
  { name: msg('Countess Karaoke'), hit: msg('Somebody Else’s Song') },
  { name: msg('Fondue Fontaine'), hit: msg('Double Dip') },
  { name: msg('Saint Lip-Sync'), hit: msg('Was That Me?') },
  { name: msg('Disco Plumber'), hit: msg('U-Bend (My Heart)') },
  { name: msg('Key Change Kevin'), hit: msg('One More Chorus') },
] as const;

export function personaOf(index: number): (typeof PERSONAS)[number] {
  return PERSONAS[index % PERSONAS.length] ?? PERSONAS[0];
}
