import { html, nothing, type TemplateResult } from 'lit';
import { ImagePlus, Plus } from 'lucide';
import { tidyText } from '../../../src/engine/action.ts';
import { sum, type Keepsake } from '../../../src/engine/index.ts';
import { picturesOf } from '../../../src/engine/shelf/pictures.ts';
import { isSentence, type Sentence } from '../../../src/language/sentence.ts';
import { sentenceOf } from '../../../src/language/worded-error.ts';
import { CSV_TYPE, toCsv } from '../../../src/packs/csv.ts';
import { excerpt, type Reading } from '../../../src/packs/fault.ts';
import {
  withHeadingsIn,
  type Field,
  type PackRow,
  type RowKind,
} from '../../../src/packs/kinds.ts';
import { openRows, packKeepsake } from '../../../src/packs/pack.ts';
import { Album, MAX_PICTURE_MB, renamed } from '../../../src/packs/typed/album.ts';
import { cellsOf, rowOf, tableOf, tidied, type Cells } from '../../../src/packs/typed/cells.ts';
import { readRows } from '../../../src/packs/typed/read.ts';
import type { Sheet } from '../../../src/packs/workbook.ts';
import { pickFile, pickFiles, saveFile } from '../files.ts';
import { icon } from '../icon.ts';
import type { Messages } from '../translate.ts';
import type { Contents, Draft, Opened } from './contents.ts';
import { t } from './messages.ts';
import { rowForm } from './row-form.ts';
import { shrunk } from './shrink.ts';

const PREVIEW_ROWS = 50;

/** What rows need of the editor that holds their text. */
export interface Bench {
  /** Whether its text is blank or reads without a fault, so that a row can be added to it. */
  isSound(): boolean;
  rewrite(text: string): void;
  /** Reads the same text again, and says this. */
  refresh(news?: Sentence): void;
  redraw(): void;
}

interface Editing {
  at: number;
  cells: Cells;
  fault: Sentence | null;
}

/** Packs of rows in the editor: their preview, their pictures, and the form for one row. */
export class RowContents implements Contents {
  #album = new Album();
  #rows: PackRow[] = [];
  #shown = PREVIEW_ROWS;
  #editing: Editing | null = null;

  constructor(
    private readonly kind: RowKind,
    private readonly game: Messages,
    private readonly bench: Bench,
  ) {}

  read(text: string, reading?: Reading): Draft {
    const { rows: typed, notes } = readRows(withHeadingsIn(this.kind, this.game.of), text, reading);
    const { rows, pictures, missing } = this.#album.bind(this.kind, (this.#rows = typed));
    const megabytes = sum(Object.values(pictures).map(({ length }) => length)) / 1e6;
    const heavy = megabytes > MAX_PICTURE_MB;
    const summary = (): string => this.#summary(rows.length, Object.keys(pictures).length);
    return {
      ...{ notes, summary, doubtful: false },
      keepsake: (title) =>
        heavy || missing.length > 0 ? null : packKeepsake(this.kind, title, rows, pictures),
      preview: () =>
        html`${
            heavy
              ? html`<p role="alert" class="fault">
                  ${t('These pictures come to {size} MB, and the limit for a pack is {limit} MB. Split it in two.', { size: Math.ceil(megabytes * 10) / 10, limit: MAX_PICTURE_MB })}
                </p>`
              : this.#askFor(missing)
          }
          <h3>${summary()}</h3>
          ${this.#list(typed)}`,
    };
  }

  open(pack: Keepsake): Opened | null {
    const stored = openRows(this.kind, pack);
    if (!stored) return null;
    const files = picturesOf(pack).map(([id, data], at) => ({
      id,
      data,
      name: `picture-${at + 1}.jpg`,
    }));
    const csv = (): string => {
      const rows = renamed(this.kind, stored, (id) => files.find((file) => file.id === id)?.name);
      return toCsv(tableOf(this.kind, rows));
    };
    return {
      summary: () => this.#summary(stored.length, files.length),
      edit: () => {
        this.clear();
        for (const { name, data } of files) this.#album.add(name, data);
        return csv();
      },
      export: () => void this.#export(pack.title, csv(), files),
    };
  }

  async take({ pictures = {} }: Sheet): Promise<void> {
    this.clear();
    const files = Object.entries(pictures).map(([name, bytes]) => new File([bytes.slice()], name));
    if (files.length > 0) await this.#add(files);
  }

  blank(): void {
    this.#rows = [];
  }

  clear(): void {
    [this.#album, this.#rows, this.#shown, this.#editing] = [new Album(), [], PREVIEW_ROWS, null];
  }

  tools(): TemplateResult {
    return html`<button
      class="button"
      ?disabled=${!this.bench.isSound()}
      @click=${() => this.#edit(this.#rows.length)}
    >
      ${icon(Plus)} ${t('Write one')}
    </button>`;
  }

  form(): TemplateResult | null {
    const editing = this.#editing;
    if (!editing) return null;
    const change = ({ id }: Field, at: number, text: string): void => {
      const cells = [...(editing.cells[id] ?? [])];
      cells[at] = text;
      editing.cells[id] = Array.from(cells, (cell) => cell ?? '');
      editing.fault = null;
      this.bench.redraw();
    };
    return rowForm(this.kind, this.game, {
      ...editing,
      change,
      pictureNamed: (name) => this.#album.find(name)?.data,
      choosePicture: (field) => void this.#choosePicture((name) => change(field, 0, name)),
      save: () => this.#save(editing),
      cancel: () => ((this.#editing = null), this.bench.redraw()),
      remove: this.#rows[editing.at] && (() => this.#replace(editing.at, [])),
    });
  }

  #summary(rows: number, pictures: number): string {
    const { counted } = this.kind;
    const text = counted
      ? this.game.say(counted(rows))
      : t('{count, plural, one {# row} other {# rows}}', { count: rows });
    if (pictures === 0) return text;
    // Translators: {rows} is a count too, such as “3 questions”.
    return t('{rows}, {count, plural, one {# picture} other {# pictures}}', {
      rows: text,
      count: pictures,
    });
  }

  #askFor(missing: string[]): TemplateResult | typeof nothing {
    const [first, ...more] = missing;
    if (first === undefined) return nothing;
    const file = excerpt(first);
    const without = (): void =>
      this.#rewrite(
        renamed(this.kind, this.#rows, (name) => (missing.includes(name) ? undefined : name)),
      );
    return html`<p role="alert" class="fault">
        ${more.length > 0 ? t('The picture “{file}” has yet to be added, and {count, number} more.', { file, count: more.length }) : t('The picture “{file}” has yet to be added.', { file })}
      </p>
      <button class="button" @click=${async () => this.#add(await pickFiles('image/*'))}>
        ${icon(ImagePlus)} ${t('Add the pictures')}
      </button>
      <button class="button quiet" @click=${without}>${t('Do without')}</button>`;
  }

  #list(rows: PackRow[]): TemplateResult {
    const more = rows.length - this.#shown;
    const part = ({ type, label }: Field, texts: string[]): unknown => {
      if (texts.length === 0) return nothing;
      if (type !== 'picture')
        return html`<span
          ><small>${this.game.of(label)}</small> <bdi>${texts.join(' · ')}</bdi></span
        >`;
      const data = this.#album.find(texts.join())?.data;
      return data
        ? html`<img src=${data} alt=${this.game.of(label)} />`
        : html`<span class="fault">${texts}</span>`;
    };
    return html`<ul class="rows">
        ${rows.slice(0, this.#shown).map((row, at) => {
          const cells = cellsOf(this.kind, row);
          return html`<li>
            <button @click=${() => this.#edit(at)}>
              <span class="visually-hidden">${t('Change')}</span>
              ${this.kind.fields.map((field) => part(field, cells[field.id] ?? []))}
            </button>
          </li>`;
        })}
      </ul>
      ${
        more > 0
          ? html`<button
              class="button quiet"
              @click=${() => ((this.#shown = Infinity), this.bench.redraw())}
            >
              ${t('Show the other {count, number}', { count: more })}
            </button>`
          : nothing
      }`;
  }

  #edit(at: number): void {
    this.#editing = { at, cells: cellsOf(this.kind, this.#rows[at] ?? {}), fault: null };
    this.bench.redraw();
  }

  #save(editing: Editing): void {
    const trimmed = Object.entries(editing.cells).map(([id, cells = []]) => [
      id,
      cells.map(tidyText),
    ]);
    const typed = rowOf(this.kind, Object.fromEntries(trimmed) as Cells);
    const row = tidied(this.kind, typed, isSentence(typed) ? [] : [typed]);
    if (!isSentence(row)) return this.#replace(editing.at, [row]);
    editing.fault = row;
    this.bench.redraw();
  }

  #replace(at: number, rows: PackRow[]): void {
    this.#editing = null;
    this.#rewrite([...this.#rows.slice(0, at), ...rows, ...this.#rows.slice(at + 1)]);
  }

  #rewrite(rows: PackRow[]): void {
    this.bench.rewrite(rows.length > 0 ? toCsv(tableOf(this.kind, rows)) : '');
  }

  async #choosePicture(chosen: (name: string) => void): Promise<void> {
    const file = await pickFile('image/*');
    if (!file) return;
    // Two phones both call a photograph "image.jpg".
    let name = tidyText(file.name);
    for (let serial = 2; this.#album.find(name); serial++)
      name = `${serial}-${tidyText(file.name)}`;
    await this.#add([new File([file], name)]);
    if (this.#album.find(name)) chosen(name);
  }

  async #add(files: File[]): Promise<void> {
    const album = this.#album;
    let news: Sentence | undefined;
    for (const file of files) {
      try {
        album.add(tidyText(file.name), await shrunk(file.name, file));
      } catch (error) {
        news ??= sentenceOf(error);
      }
    }
    this.bench.refresh(news);
  }

  async #export(
    title: string,
    csv: string,
    files: { name: string; data: string }[],
  ): Promise<void> {
    if (files.length === 0) return saveFile(`${title}.csv`, csv, CSV_TYPE);
    const bytesOf = (data: string): Uint8Array =>
      Uint8Array.from(atob(data.replace(/^[^,]*,/, '')), (letter) => letter.charCodeAt(0));
    const { archiveOf } = await import('../../../src/packs/typed/archive.ts');
    const pictures = Object.fromEntries(files.map(({ name, data }) => [name, bytesOf(data)]));
    saveFile(`${title}.zip`, archiveOf(csv, pictures).slice(), 'application/zip');
  }
}
