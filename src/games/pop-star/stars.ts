/** Stage names and their one hit. All are invented. */
export const PERSONAS = [
  { name: 'Velvet Forklift', hit: 'Lift Me Up (Bend at the Knees)' },
  { name: 'Lil Gazebo', hit: 'Open on All Sides' },
  { name: 'Duchess Autotune', hit: 'Close Enough to C' },
  { name: 'DJ Soft-Boiled', hit: 'Three Minutes of Heat' },
  { name: 'Glitter Badger', hit: 'Sett for Life' },
  { name: 'MC Casserole', hit: 'Low and Slow' },
  { name: 'Sequin McQueue', hit: 'Your Call Matters to Me' },
  { name: 'Baby Spreadsheet', hit: 'Merge My Cells' },
  { name: 'Tiffany Turbine', hit: 'Big Fan' },
  { name: 'Yung Pensioner', hit: 'In Bed by Nine' },
  { name: 'Neon Nigel', hit: 'Flicker (Call an Electrician)' },
  { name: 'Countess Karaoke', hit: 'Somebody Else’s Song' },
  { name: 'Fondue Fontaine', hit: 'Double Dip' },
  { name: 'Saint Lip-Sync', hit: 'Was That Me?' },
  { name: 'Disco Plumber', hit: 'U-Bend (My Heart)' },
  { name: 'Key Change Kevin', hit: 'One More Chorus' },
] as const;

export function personaOf(index: number): (typeof PERSONAS)[number] {
  return PERSONAS[index % PERSONAS.length] ?? PERSONAS[0];
}
