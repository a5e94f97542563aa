import type { About } from '../../../src/engine/about.ts';
import type { Option, OptionValue, OptionValues } from '../../../src/engine/options.ts';
import type { Pick } from '../../../src/room/protocol/views.ts';
import { t } from '../messages.ts';

export function choicesOf(
  option: Option,
  { kept }: Pick,
  keptTitle = (title: string) => title,
): readonly { value: OptionValue; label: string }[] {
  if (option.kind === 'choice') return option.choices;
  if (option.kind === 'switch') {
    return [
      { value: false, label: t('Off') },
      { value: true, label: t('On') },
    ];
  }
  const own = kept.filter(({ shelf }) => shelf === option.shelf);
  return [
    { value: '', label: option.none },
    ...own.map(({ key, title }) => ({ value: key, label: keptTitle(title) })),
  ];
}

/** The options that differ from the designer's rules, in a few words each. */
export function changesIn({ options = {} }: About, values: OptionValues, pick: Pick): string[] {
  return Object.entries(options)
    .filter(([key, option]) => option.kind !== 'kept' && values[key] !== option.default)
    .map(([key, option]) => optionInWords(option, values[key], pick));
}

export function optionInWords(
  option: Option,
  value: OptionValue | undefined,
  pick: Pick,
  keptTitle?: (title: string) => string,
): string {
  const choice = choicesOf(option, pick, keptTitle).find((one) => one.value === value);
  return value === true
    ? option.label
    : t('{option}: {choice}', { option: option.label, choice: choice?.label ?? '' });
}
