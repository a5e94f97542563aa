import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { Download, FolderOpen, Pencil, Trash2, type IconNode } from 'lucide';
import { tidyText } from '../../src/engine/action.ts';
import { type Keepsake } from '../../src/engine/index.ts';
import { sentence, type Sentence } from '../../src/language/sentence.ts';
import { sentenceOf } from '../../src/language/worded-error.ts';
import { columnsOf, type Columns } from '../../src/packs/columns.ts';
import { PackFault, type Reading } from '../../src/packs/fault.ts';
import { withHeadingsIn, type PackKind, type RowKind } from '../../src/packs/kinds.ts';
import type { Sheet } from '../../src/packs/workbook.ts';
import './chooser.ts';
import { pickFile } from './files.ts';
import { KeepsakeEditor } from './game.ts';
import { icon } from './icon.ts';
import { columnChooser } from './packs/columns.ts';
import type { Contents, Draft } from './packs/contents.ts';
import { PACK_FILES, readPackFile } from './packs/file.ts';
import { t } from './packs/messages.ts';
import { rowStyles } from './packs/row-styles.ts';
import { RowContents } from './packs/rows.ts';
import { editorStyles } from './packs/styles.ts';
import { wordContents } from './packs/words.ts';
import { base, controls } from './styles.ts';
import { drafted, TextDraft } from './text-draft.ts';
import type { Messages } from './translate.ts';

const TITLE_LENGTH = 40;
/** A text area hangs the page on much more than this. */
const EDITABLE_LENGTH = 500_000;

/** Adds, previews, exports and deletes one game's packs. */
export abstract class PackEditor extends KeepsakeEditor {
  protected abstract readonly kind: PackKind | RowKind;
  /** A pack in miniature, shown in the empty text area. */
  protected abstract readonly example: string;
  /** The game's `t`, if `kind` and `example` are marked for translators. */
  protected readonly messages: Messages = t;

  private readonly words = new TextDraft(this, 'pack');
  private readonly name = new TextDraft(this, 'pack name');
  @state() private outcome: Draft | PackFault | null = null;
  @state() private news?: Sentence;
  /** The key of the pack that one more tap deletes. */
  @state() private doomed = '';
  /** The columns, while the host is being shown them. */
  @state() private columns: Columns | null = null;
  /** The sheets of the workbook that is open, while one of them is in the text area. */
  @state() private sheets: Sheet[] = [];
  @state() private sheet?: Sheet;
  private reading?: Reading;
  #contents?: Contents;

  private get contents(): Contents {
    const { kind } = this;
    return (this.#contents ??=
      'fields' in kind
        ? new RowContents(kind, this.messages, {
            isSound: () => !(this.outcome instanceof PackFault),
            rewrite: (text) => ((this.sheets = []), this.read(text)),
            refresh: (news) => (this.read(this.words.text, this.reading), (this.news = news)),
            redraw: () => this.requestUpdate(),
          })
        : wordContents(kind, this.messages));
  }

  /** A file's headings may be in the language that the editor shows them in. */
  private get headed(): PackKind | RowKind {
    return withHeadingsIn(this.kind, this.messages.of);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.read(this.words.text, this.reading);
  }

  private read(text: string, reading?: Reading): void {
    if (text === '') this.words.clear();
    else this.words.text = text;
    this.reading = text.trim() === '' ? undefined : reading;
    [this.news, this.doomed] = [undefined, ''];
    try {
      this.outcome = text === '' ? null : this.contents.read(text, this.reading);
    } catch (error) {
      if (!(error instanceof PackFault)) throw error;
      this.outcome = error;
    }
    const { outcome } = this;
    const unsure = outcome instanceof PackFault ? outcome.aboutColumns : outcome?.doubtful;
    const chosen = this.reading && !this.reading.lenient;
    this.columns = chosen || unsure ? columnsOf(this.headed, text, this.reading) : null;
    if (text !== '') return;
    this.sheets = [];
    this.contents.blank?.();
  }

  /** What the host said of the columns outlasts a correction, but not another list pasted over. */
  private type(text: string): void {
    const [before, after] = [this.words.text.trim().split('\n'), text.trim().split('\n')];
    const same = before.length < 2 || before[0] === after[0] || before.at(-1) === after.at(-1);
    if (!same) this.sheets = [];
    this.read(text, same ? this.reading : undefined);
  }

  private showColumns(): void {
    this.columns = columnsOf(this.headed, this.words.text, this.reading);
  }

  private turnTo(sheet: Sheet | undefined): void {
    this.sheet = sheet;
    if (sheet) void this.contents.take?.(sheet);
    this.read(sheet?.text || '\n');
  }

  private async openFile(): Promise<void> {
    const file = await pickFile(PACK_FILES);
    if (!file) return;
    try {
      this.sheets = await readPackFile(this.headed, file);
      this.turnTo(this.sheets.find((sheet) => this.reads(sheet)) ?? this.sheets[0]);
      this.name.text = [...file.name.replace(/\.\w+$/, '')].slice(0, TITLE_LENGTH).join('');
    } catch (error) {
      this.outcome = new PackFault(sentenceOf(error));
      this.columns = null;
    }
  }

  /** A workbook often opens with a sheet of instructions. */
  private reads({ text }: Sheet): boolean {
    return 'lists' in this.kind || columnsOf(this.headed, text)?.reading.headed === true;
  }

  private get packs(): Keepsake[] {
    return this.kept.filter(({ shelf }) => shelf === this.kind.shelf);
  }

  /** What a pack is called if the host gives it no name. It replaces none. */
  private get freeName(): string {
    const taken = this.packs.map(({ title }) => title.toLowerCase());
    const plain = 'lists' in this.kind ? t('Our words') : t('Our pack');
    let name = plain;
    for (let serial = 2; taken.includes(name.toLowerCase()); serial++) name = `${plain} ${serial}`;
    return name;
  }

  private async store(pack: Keepsake): Promise<void> {
    try {
      await this.keep(pack);
      this.read('');
      this.name.clear();
      this.contents.clear?.();
      const { title } = pack;
      this.news =
        'lists' in this.kind
          ? sentence('“{title}” is kept. Pick it under Options, Word pack.', { title })
          : sentence('“{title}” is kept. Pick it under Options.', { title });
    } catch {
      this.news = sentence(
        'This browser would not store the pack. Is its storage full, or the window private?',
      );
    }
  }

  private async discard({ shelf, key, title }: Keepsake): Promise<void> {
    const sure = this.doomed === key;
    this.doomed = sure ? '' : key;
    if (!sure) return;
    this.news = await this.forget(shelf, key).then(
      () => sentence('“{title}” is deleted.', { title }),
      () => sentence('This browser would not delete “{title}”.', { title }),
    );
  }

  protected override render(): TemplateResult {
    const news = this.news && t.say(this.news);
    const form = this.contents.form?.();
    if (form)
      return html`${form}
        <p role="status" class="news">${news}</p>`;
    const huge = this.words.text.length > EDITABLE_LENGTH;
    return html`<ul class="packs">
        ${this.packs.map((pack) => this.keptPack(pack))}
      </ul>
      <div class="bench ${this.columns ? 'choosing' : ''}">
        <div class="source">
          <label for="words"
            >${'lists' in this.kind ? t('Paste or type your words') : t('Paste or type your own')}</label
          >
          <textarea
            id="words"
            class="field"
            dir="auto"
            spellcheck="false"
            placeholder=${huge ? t('This file is too long to show here.') : this.messages.of(this.example)}
            .value=${huge ? '' : this.words.text}
            @input=${({ target }: Event) => this.type((target as HTMLTextAreaElement).value)}
          ></textarea>
          <div class="verbs">
            <button class="button" @click=${this.openFile}>
              ${icon(FolderOpen)} ${t('Open a file')}
            </button>
            ${this.contents.tools?.()}
          </div>
        </div>
        ${this.sheetChooser()} ${this.columnChooser()}
        <section class="preview" aria-label=${t('Preview')} tabindex="0">${this.preview()}</section>
      </div>
      ${this.keeping()}
      <p role="status" class="news">${news}</p>`;
  }

  private sheetChooser(): TemplateResult | typeof nothing {
    if (this.sheets.length < 2) return nothing;
    return html`<div class="sheets">
      <p class="note">${t('Only one of this workbook’s sheets is read:')}</p>
      <parlour-chooser
        label=${t('Sheet')}
        .choices=${this.sheets.map((sheet) => ({ value: sheet, label: sheet.name }))}
        .value=${this.sheet}
        @change=${({ detail }: CustomEvent<Sheet>) => this.turnTo(detail)}
      ></parlour-chooser>
    </div>`;
  }

  private columnChooser(): TemplateResult | typeof nothing {
    const { columns, outcome } = this;
    if (!columns) return nothing;
    const tally = outcome && 'summary' in outcome ? outcome.summary() : '';
    return columnChooser(this.kind, this.messages, columns, tally, (reading) =>
      this.read(this.words.text, reading),
    );
  }

  private keptPack(pack: Keepsake): TemplateResult {
    const opened = this.contents.open(pack);
    const tool = (verb: string, label: string, picture: IconNode, use: () => void): unknown =>
      opened &&
      html`<button class="button quiet" aria-label=${label} @click=${use}>
        ${icon(picture)} ${verb}
      </button>`;
    const edit = (): void => {
      this.sheets = [];
      this.read(opened?.edit() ?? '');
      this.name.text = pack.title;
    };
    const { title } = pack;
    const [verb, label] =
      this.doomed === pack.key
        ? [t('Really delete'), t('Really delete {title}', { title })]
        : [t('Delete'), t('Delete {title}', { title })];
    return html`<li>
      <p><b dir="auto">${pack.title}</b> ${opened?.summary() ?? t('needs a newer Parlour')}</p>
      ${tool(t('Edit'), t('Edit {title}', { title }), Pencil, edit)}
      ${tool(t('Export'), t('Export {title}', { title }), Download, () => opened?.export())}
      <button
        class="button ${this.doomed === pack.key ? 'danger' : 'quiet'}"
        aria-label=${label}
        @click=${() => this.discard(pack)}
      >
        ${icon(Trash2)} ${verb}
      </button>
    </li>`;
  }

  private preview(): TemplateResult {
    const { outcome } = this;
    if (!outcome)
      return html`<p class="note">
        ${t('Excel, CSV, JSON and text files all open. What Parlour reads will show here, before you keep it.')}
      </p>`;
    if (outcome instanceof PackFault) {
      return html`<p role="alert" class="fault">${this.messages.say(outcome)}</p>
        ${outcome.readings.map(
          (reading) =>
            html`<button class="button" @click=${() => this.read(this.words.text, reading)}>
              ${this.messages.say(reading.label)}
            </button>`,
        )}`;
    }
    return html`${outcome.notes.map((note) => html`<p class="note">${this.messages.say(note)}</p>`)}
    ${
      this.reading
        ? html`<button class="button quiet" @click=${() => this.read(this.words.text)}>
            ${t('Read it another way')}
          </button>`
        : this.columns
          ? nothing
          : html`<button class="button quiet" @click=${this.showColumns}>
              ${t('Choose the columns')}
            </button>`
    }
    ${outcome.preview()}`;
  }

  private keeping(): TemplateResult {
    const { outcome } = this;
    const title = tidyText(this.name.text) || this.freeName;
    const pack = outcome && 'keepsake' in outcome ? outcome.keepsake(title) : null;
    const replaces = this.packs.some(({ key }) => key === pack?.key);
    const submit = (event: Event): void => {
      event.preventDefault();
      if (pack) void this.store(pack);
    };
    return html`<form @submit=${submit}>
      <label for="name">${t('Name')}</label
      ><input
        id="name"
        class="field"
        dir="auto"
        placeholder=${this.freeName}
        maxlength=${TITLE_LENGTH}
        ${drafted(this.name)}
      />
      <button class="button ${replaces ? 'danger' : 'primary'}" ?disabled=${!pack}>
        ${replaces ? t('Replace the pack of this name') : t('Keep this pack')}
      </button>
    </form>`;
  }

  static override styles = [base, controls, editorStyles, rowStyles];
}
