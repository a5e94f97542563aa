import type { Action } from '../../../src/engine/action.ts';
import type { Advice } from '../../kit/lesson.ts';
import { t } from '../messages.ts';

/** A move by its name and fields, for a game that has no words for it: "Take (count 3)." */
export function plainAdvice({ type, ...fields }: Action, names: Record<string, string>): Advice {
  const show = (value: unknown): string => {
    if (Array.isArray(value)) return t.list(value.map(show));
    if (typeof value === 'boolean') return value ? t('yes') : t('no');
    if (typeof value !== 'object' || value === null) {
      return Object.keys(names).includes(String(value)) ? String(names[String(value)]) : `${value}`;
    }
    const given = Object.entries(value).filter(([, one]) => one !== null && one !== undefined);
    return given.map(([key, one]) => `${spaced(key)} ${show(one)}`).join(', ');
  };
  const name = spaced(type).replace(/^./, (first) => first.toUpperCase());
  const details = show(fields);
  return { move: details ? `${name} (${details}).` : `${name}.` };
}

function spaced(code: string): string {
  return code.replace(/[-_]/g, ' ').replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
