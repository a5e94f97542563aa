const APEX = 1 + Math.sqrt(3) / 2;

/** The corners of the one template that every form is built on, in stick lengths, with y upwards. */
export const POINTS = {
  A: [0, 0],
  B: [1, 0],
  C: [1, 1],
  D: [0, 1],
  E: [0, 2],
  F: [1, 2],
  P: [0.5, APEX],
  L: [-0.5, APEX],
  R: [1.5, APEX],
  H: [0.5, APEX + 1],
} as const;

/** A slot is named by the corners that its stick joins. */
// prettier-ignore
export const SLOTS = ['AB', 'BC', 'CD', 'DA', 'DE', 'EF', 'FC', 'PC', 'PD', 'PL', 'PR', 'PH'] as const;
export type Slot = (typeof SLOTS)[number];

export const FORMS = ['stickman', 'house', 'tower'] as const;
export type Form = (typeof FORMS)[number];

/** Each form's slots, in the order that leaves it open for longest what it will become. */
export const PLANS: Record<Form, readonly Slot[]> = {
  stickman: ['PD', 'PC', 'PL', 'PR', 'PH'],
  house: ['AB', 'DA', 'BC', 'CD', 'PD', 'PC'],
  tower: ['AB', 'DA', 'BC', 'CD', 'DE', 'FC', 'EF'],
};

/** A building site: the sticks of one unfinished form. */
export type Site = Slot[];

/** The forms that these sticks fit within. */
export function canBecome(site: readonly Slot[]): Form[] {
  return FORMS.filter((form) => site.every((slot) => PLANS[form].includes(slot)));
}

/** The slots that a site has yet to fill to be this form. */
export function toGo(site: readonly Slot[], form: Form): Slot[] {
  return PLANS[form].filter((slot) => !site.includes(slot));
}

export function finishedAs(site: readonly Slot[]): Form | undefined {
  return canBecome(site).find((form) => PLANS[form].length === site.length);
}

/** One stick of a build. A `site` just past the last begins a new one. */
export interface Placing {
  site: number;
  slot: Slot;
}

/** The sites with these sticks added, or null if one has no place or fits no form. */
export function withSticks(sites: readonly Site[], sticks: readonly Placing[]): Site[] | null {
  const built = sites.map((site) => [...site]);
  for (const { site: index, slot } of sticks) {
    if (index === built.length) built.push([]);
    const site = built[index];
    if (!site || site.includes(slot)) return null;
    site.push(slot);
    if (canBecome(site).length === 0) return null;
  }
  return built;
}
