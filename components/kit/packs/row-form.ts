import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ImagePlus, Trash2 } from 'lucide';
import type { Sentence } from '../../../src/language/sentence.ts';
import type { Field, RowKind } from '../../../src/packs/kinds.ts';
import type { Cells } from '../../../src/packs/typed/cells.ts';
import '../chooser.ts';
import { icon } from '../icon.ts';
import type { Messages } from '../translate.ts';
import { t } from './messages.ts';

export interface RowForm {
  cells: Cells;
  fault: Sentence | null;
  pictureNamed(name: string): string | undefined;
  change(field: Field, at: number, text: string): void;
  choosePicture(field: Field): void;
  save(): void;
  cancel(): void;
  /** A new row has none. */
  remove?: () => void;
}

/** One row of a pack, with a control for each of its fields. */
export function rowForm({ fields }: RowKind, game: Messages, form: RowForm): TemplateResult {
  const submit = (event: Event): void => (event.preventDefault(), form.save());
  // A field that only an imported sheet uses would puzzle somebody who is typing a row in.
  const shown = fields.filter(({ id, importOnly }) => !importOnly || form.cells[id]?.length);
  return html`<form class="row-form" aria-label=${t('One row')} @submit=${submit}>
    ${shown.map(
      (field) =>
        html`<div class="entry" role="group" aria-label=${game.of(field.label)}>
          <span
            >${game.of(field.label)}
            ${field.optional ? html`<small>${t('optional')}</small>` : nothing}</span
          >
          <div>${control(field, game, form)}</div>
        </div>`,
    )}
    <p role="alert" class="fault">${form.fault && game.say(form.fault)}</p>
    <div class="verbs">
      <button class="button primary">${t('Done')}</button>
      <button type="button" class="button" @click=${form.cancel}>${t('Cancel')}</button>
      ${
        form.remove &&
        html`<button type="button" class="button quiet" @click=${form.remove}>
          ${icon(Trash2)} ${t('Remove this one')}
        </button>`
      }
    </div>
  </form>`;
}

function control(field: Field, game: Messages, form: RowForm): unknown {
  const name = game.of(field.label);
  const cells = form.cells[field.id] ?? [];
  const [text = ''] = cells;
  const input = (at: number, label: string): TemplateResult =>
    html`<input
      class="field"
      dir="auto"
      aria-label=${label}
      inputmode=${field.type === 'number' ? 'decimal' : 'text'}
      .value=${live(cells[at] ?? '')}
      @input=${({ target }: Event) => form.change(field, at, (target as HTMLInputElement).value)}
    />`;
  switch (field.type) {
    case 'text':
    case 'number':
      return input(0, name);
    case 'texts': {
      const length = Math.min(field.most, Math.max(3, cells.length + 1));
      return Array.from({ length }, (_, at) => input(at, `${name} ${at + 1}`));
    }
    case 'choice':
      return html`<parlour-chooser
        label=${name}
        .choices=${field.choices.map((value) => ({ value, label: game.of(value) }))}
        .value=${text}
        @change=${({ detail }: CustomEvent<string>) => form.change(field, 0, detail === text ? '' : detail)}
      ></parlour-chooser>`;
    case 'picture': {
      const data = text && form.pictureNamed(text);
      return html`${data ? html`<img src=${data} alt=${text} />` : nothing}
        <button type="button" class="button" @click=${() => form.choosePicture(field)}>
          ${icon(ImagePlus)} ${text ? t('Change the picture') : t('Choose a picture')}
        </button>
        ${
          text &&
          html`<button type="button" class="button quiet" @click=${() => form.change(field, 0, '')}>
            ${t('No picture')}
          </button>`
        }`;
    }
  }
}
