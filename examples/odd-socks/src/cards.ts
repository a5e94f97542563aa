import type { Card } from './types.ts';

export const LONGEST_LABEL = 40;
export const USUAL_FORM = '{thing} {doing}';

export function cardText({ thing, doing, form = USUAL_FORM }: Card): string {
  return form.replace('{thing}', thing).replace('{doing}', doing);
}
