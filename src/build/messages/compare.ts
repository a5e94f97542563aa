import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

interface Shape {
  /** Each blank, with the ways in which the message uses it. */
  blanks: Map<string, Set<TYPE>>;
  tags: Set<string>;
  /** For each blank that a `select` chooses by, its cases. */
  cases: Map<string, Set<string>>;
  plurals: { blank: string; type: Intl.PluralRuleType; forms: string[] }[];
}

const NUMERIC = [TYPE.plural, TYPE.number];
const DATED = [TYPE.date, TYPE.time];

const has = (uses: Set<TYPE>, kinds: TYPE[]): boolean => kinds.some((kind) => uses.has(kind));

/** What is wrong with a message in its own language. */
export function faultsOfOriginal(text: string, language: string): string[] {
  const shape = shapeOf(text);
  return typeof shape === 'string' ? [shape] : pluralFaults(shape, language);
}

/** What is wrong with a translation: it must fill the same blanks, and have its own language's plural forms. */
export function faultsOfTranslation(text: string, translation: string, language: string): string[] {
  if (!/[{<]/.test(text + translation)) return [];
  const [original, own] = [shapeOf(text), shapeOf(translation)];
  if (typeof own === 'string') return [own];
  if (typeof original === 'string') return [];
  const faults = pluralFaults(own, language);
  for (const [blank, uses] of original.blanks) {
    const ownUses = own.blanks.get(blank);
    if (!ownUses) faults.push(`it lacks {${blank}}`);
    else if (ownUses.has(TYPE.select) && !uses.has(TYPE.select)) {
      faults.push(`it selects by {${blank}}, and the original does not`);
    } else if (has(ownUses, DATED) && !has(uses, DATED)) {
      faults.push(`it takes {${blank}} as a date, and the original does not`);
    } else if (has(ownUses, NUMERIC) && !has(uses, NUMERIC)) {
      if (blank !== 'count')
        faults.push(`it counts {${blank}}, which the original does not mark as a number`);
    }
  }
  for (const blank of own.blanks.keys()) {
    if (!original.blanks.has(blank)) faults.push(`it has {${blank}}, and the original does not`);
  }
  for (const [blank, cases] of own.cases) {
    const wanted = listed(original.cases.get(blank) ?? cases);
    if (listed(cases) !== wanted) faults.push(`{${blank}} needs the cases ${wanted}`);
  }
  if (listed(own.tags) !== listed(original.tags)) {
    faults.push(`it needs the original’s tags: ${listed(original.tags) || 'none'}`);
  }
  return faults;
}

function listed(items: Iterable<string>): string {
  return [...items].sort().join(', ');
}

/** The forms that a party can reach are needed. Those for fractions and millions alone are allowed. */
function pluralFaults({ plurals }: Shape, language: string): string[] {
  return plurals.flatMap(({ blank, type, forms }) => {
    const rules = new Intl.PluralRules(language, { type });
    const reached = Array.from({ length: 200 }, (_, count) => count)
      .filter((count) => !forms.includes(`=${count}`))
      .map((count) => rules.select(count));
    const lacking = new Set(reached.filter((form) => !forms.includes(form)));
    const known: string[] = rules.resolvedOptions().pluralCategories;
    const strange = forms.filter((form) => !form.startsWith('=') && !known.includes(form));
    return [
      ...(lacking.size ? [`{${blank}} lacks the plural forms ${listed(lacking)}`] : []),
      ...(strange.length
        ? [`{${blank}} has forms that ${language} does not: ${listed(strange)}`]
        : []),
    ];
  });
}

function shapeOf(text: string): Shape | string {
  const shape: Shape = { blanks: new Map(), tags: new Set(), cases: new Map(), plurals: [] };
  const visit = (element: MessageFormatElement): void => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return;
    if (element.type === TYPE.tag) {
      shape.tags.add(element.value);
      return element.children.forEach(visit);
    }
    const blank = element.value;
    shape.blanks.set(blank, new Set(shape.blanks.get(blank)).add(element.type));
    if (element.type !== TYPE.plural && element.type !== TYPE.select) return;
    const forms = Object.keys(element.options);
    if (element.type === TYPE.select) shape.cases.set(blank, new Set(forms));
    else shape.plurals.push({ blank, type: element.pluralType ?? 'cardinal', forms });
    for (const { value } of Object.values(element.options)) value.forEach(visit);
  };
  try {
    parse(text).forEach(visit);
  } catch (error) {
    const cause = (error as Error).message.toLowerCase().replaceAll('_', ' ');
    return `it is not an ICU message (${cause})`;
  }
  return shape;
}
