import { html, nothing, type TemplateResult } from 'lit';
import { Square, SquareCheck } from 'lucide';
import type { Columns, Group } from '../../../src/packs/columns.ts';
import { LABELS, type Reading } from '../../../src/packs/fault.ts';
import { headingsOf, type PackKind, type RowKind } from '../../../src/packs/kinds.ts';
import '../chooser.ts';
import type { Choice } from '../chooser.ts';
import { icon } from '../icon.ts';
import type { Messages } from '../translate.ts';
import { t } from './messages.ts';

/** Shows the top of each of a pack's columns, and lets the host say which is which. `tally` is what that gives. */
export function columnChooser(
  kind: PackKind | RowKind,
  game: Messages,
  { reading, top, columns, labels }: Columns,
  tally: string,
  choose: (reading: Reading) => void,
): TemplateResult {
  const lists = headingsOf(kind).lists.map(({ id, label }) => ({
    value: id,
    label: game.of(label),
  }));
  // Translators: a button: leave this column of the file out.
  const skip = { value: null, label: t('Skip') };
  const category = { value: LABELS, label: t('Category') };
  const labelled = reading.columns.includes(LABELS);

  const column = (group: Columns['columns'][number]): TemplateResult => {
    // Beside a column of categories, a column's own list is not used.
    const words = {
      value: (group.list !== LABELS && group.list) || lists[0]?.value,
      label: t('Words'),
    };
    const choices = [
      ...(labelled ? [words] : lists),
      ...(columns.length > 1 && 'lists' in kind ? [category] : []),
      skip,
    ];
    const title = group.title || t('Column {number}', { number: group.at + 1 });
    return card({ ...group, title }, choices, (list) => {
      const others = reading.columns.map((other) =>
        list === LABELS && other === LABELS ? null : other,
      );
      const chosen = others.map((other, at) => (at === group.at ? list : other));
      const partner = columns.find(({ at }) => at !== group.at);
      const wordless = list === LABELS && chosen.every((other) => !other || other === LABELS);
      if (wordless && partner) chosen[partner.at] = lists[0]?.value ?? null;
      choose({ ...reading, columns: chosen });
    });
  };
  const label = (group: Group): TemplateResult =>
    card({ ...group, title: group.title || t('No category') }, [...lists, skip], (list) =>
      choose({ ...reading, labels: new Map(reading.labels).set(group.title.toLowerCase(), list) }),
    );

  return html`<section class="columns" aria-label=${t('Columns')}>
    <div class="asking">
      <h3>${t('Which is which?')} <span class="note">${tally}</span></h3>
      <button
        class="button quiet"
        role="checkbox"
        aria-checked=${reading.headed}
        @click=${() => choose({ ...reading, headed: !reading.headed })}
      >
        ${icon(reading.headed ? SquareCheck : Square)}
        ${t.rich('{row} is a header', { row: html`<span><bdi>“${top.filter(Boolean).join(', ')}”</bdi></span>` })}
      </button>
    </div>
    <ul>
      ${columns.map(column)}
    </ul>
    ${
      labels.length > 0
        ? html`<ul aria-label=${t('Categories')}>
            ${labels.map(label)}
          </ul>`
        : nothing
    }
  </section>`;
}

function card(
  { title, samples, list }: Group,
  choices: Choice[],
  choose: (list: string | null) => void,
): TemplateResult {
  return html`<li>
    <p><b dir="auto">${title}</b> <bdi>${samples.join(' · ')}</bdi></p>
    <parlour-chooser
      label=${title}
      .choices=${choices}
      .value=${list}
      @change=${({ detail }: CustomEvent<string | null>) => choose(detail)}
    ></parlour-chooser>
  </li>`;
}
