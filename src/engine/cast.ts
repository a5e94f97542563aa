/** Who plays every worked turn, by seat. Nobody in the room will take these for themselves. */
export const CAST = { A: 'Fox', B: 'Owl', C: 'Hare', D: 'Mole', E: 'Wren', F: 'Toad' } as const;
