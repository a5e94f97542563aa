import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Archive, ArchiveRestore, FolderOpen, Medal, Trash2 } from 'lucide';
import { messagesArrived } from '../../../src/language/catalogue.ts';
import { sentence } from '../../../src/language/sentence.ts';
import { WordedError } from '../../../src/language/worded-error.ts';
import { bestOf, localeOf } from '../../../src/language/tags.ts';
import type { Hosting } from '../../../src/room/protocol/views.ts';
import type { NightSummary } from '../../../src/room/storage/store.ts';
import { pickFile } from '../../kit/files.ts';
import { icon } from '../../kit/icon.ts';
import { Pocket } from '../../kit/pocket.ts';
import { base, controls } from '../../kit/styles.ts';
import { TabClaim } from '../connect/tab-claim.ts';
import { addedShelfOf } from '../added/added-shelf.ts';
import { gameInLanguage } from '../context/in-language.ts';
import { explain } from '../faults/explain.ts';
import { nightsOf, storeOf } from '../host/stores.ts';
import '../host/way-sheet.ts';
import { shellStyles } from '../layout/styles.ts';
import { go, routeOf } from '../route.ts';
import type { Setup } from '../setup.ts';
import { restoreBackup, saveBackup, type Report } from './backups.ts';
import './laptop-status.ts';
import { readSavedFile, type SavedKind } from './saved-file.ts';
import { t } from './messages.ts';

const SHOWN_AT_FIRST = 2;
const RETRY_MS = 2000;

/** The browser's own way with dates, as long as that is in the language on the screen. */
function dateLocale(): string {
  return localeOf(bestOf(navigator.languages, [t.language.replace(/-.*/, '')]) ?? t.language);
}

function sentenceOf(error: unknown): string {
  if (error instanceof Error && !(error instanceof DOMException)) return explain(error);
  return (error as Error | null)?.name === 'VersionError'
    ? t('A newer Parlour has used this browser’s storage. Update this one to see the saved nights.')
    : t('This browser won’t open its storage, so nothing is saved here. You can still play.');
}

/**
 * The nights that this browser has saved, and the ways to and from files.
 *
 * @element parlour-saved-nights
 */
@customElement('parlour-saved-nights')
export class ParlourSavedNights extends LitElement {
  @property({ attribute: false }) setup!: Setup;
  @state() private nights: NightSummary[] = [];
  @state() private all = false;
  @state() private doomed = '';
  /** A night that does not know its way of playing, while the host is asked. */
  @state() private wayless = '';
  @state() private unreadable?: Report;
  @state() private trouble?: Report;
  @state() private report?: Report;
  @state() private inHall = false;
  private retry?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.list();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.retry);
  }

  private async list(): Promise<void> {
    clearTimeout(this.retry);
    try {
      // A night's game may be one that was added.
      [this.nights] = await Promise.all([nightsOf(this.setup), addedShelfOf(this.setup).refresh()]);
      this.unreadable = undefined;
    } catch (error) {
      this.unreadable = () => sentenceOf(error);
      if (this.isConnected) this.retry = window.setTimeout(() => void this.list(), RETRY_MS);
    }
  }

  /** Says what is going on, and then what came of it. */
  private async attempt(
    doing: Report | undefined,
    work: () => Promise<Report | undefined>,
  ): Promise<void> {
    [this.report, this.trouble] = [doing, undefined];
    try {
      this.report = await work();
    } catch (error) {
      [this.report, this.trouble] = [undefined, () => sentenceOf(error)];
    }
    await this.updateComplete;
    this.renderRoot.querySelector('.notes')?.scrollIntoView({ block: 'nearest' });
  }

  private resume(night: string, hosting: Hosting | null = null): void {
    // The first version kept the way of playing beside the night.
    const beside = routeOf(`#${new Pocket(this.setup.storage).get(`hosting.${night}`)}`);
    const way = hosting ?? (beside.page === 'host' ? beside.hosting : null);
    if (way) go({ page: 'host', hosting: way, night });
    else this.wayless = night;
  }

  private forget(id: string, code: string): Promise<void> {
    this.doomed = '';
    return this.attempt(
      () => t('Deleting…'),
      async () => {
        if (await TabClaim.isHeld(`table.${id}`)) {
          throw new WordedError(
            sentence('{code} is being played in another tab. Close it there, then delete it.', {
              code,
            }),
          );
        }
        await storeOf(this.setup).forget(id);
        await this.list();
        return undefined;
      },
    );
  }

  private openHall(): Promise<void> {
    return this.attempt(undefined, async () => {
      await import('../club/hall-sheet.ts');
      await messagesArrived();
      this.inHall = true;
      return undefined;
    });
  }

  private async openFile(expected: SavedKind): Promise<void> {
    const file = await pickFile('.json,application/json');
    if (!file) return;
    await this.attempt(
      () => t('Reading the file…'),
      async () => {
        const { kind, text } = await readSavedFile(file, expected);
        const report = await this.take(kind, text);
        if (kind === 'backup') await this.list();
        return report;
      },
    );
  }

  private async take(kind: SavedKind, text: string): Promise<Report | undefined> {
    const { setup } = this;
    if (kind === 'backup') return restoreBackup(text, setup);
    if (kind === 'replay') {
      const { watchReplay } = await import('../replay/viewer.ts');
      await watchReplay(text, await addedShelfOf(setup).refresh());
      return undefined;
    }
    const { importNight } = await import('../../../src/room/storage/night-file.ts');
    const id = await importNight(text, storeOf(setup), setup.games);
    this.resume(id, (await storeOf(setup).summary(id))?.hosting);
    return undefined;
  }

  private night({
    id,
    code,
    savedAt,
    hosting,
    names,
    game,
    matches,
    movedTo,
  }: NightSummary): TemplateResult {
    const shelved = addedShelfOf(this.setup).games.find(({ about }) => about.id === game);
    const title = shelved && gameInLanguage(shelved).about.title;
    const played = matches
      ? t('{count, plural, one {# game} other {# games}}', { count: matches })
      : t('In the lobby');
    const stands = title ? t('In the middle of {game}', { game: title }) : played;
    const when = new Date(savedAt).toLocaleString(dateLocale(), {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    return html`<li class="plate row">
      <p>
        <b>${t.list(names) || code}</b>
        <span class="soft"
          >${movedTo ? t('Carried on as {code}', { code: movedTo }) : stands} · ${when}</span
        >
      </p>
      ${
        this.doomed === id
          ? html`<button class="button danger" @click=${() => this.forget(id, code)}>
                ${t('Delete for good')}
              </button>
              <button class="button" @click=${() => (this.doomed = '')}>${t('Keep')}</button>`
          : html`<button class="button" @click=${() => this.resume(id, hosting)}>
                ${t('Resume {code}', { code })}
              </button>
              <button
                class="button quiet round"
                aria-label=${t('Delete {code}', { code })}
                @click=${() => (this.doomed = id)}
              >
                ${icon(Trash2)}
              </button>`
      }
    </li>`;
  }

  protected override render(): TemplateResult {
    const shown = this.all ? this.nights : this.nights.slice(0, SHOWN_AT_FIRST);
    const trouble = (this.trouble ?? this.unreadable)?.();
    const more = this.nights.length - shown.length;
    return html`<div class="stack">
      <ul class="stack" aria-label=${t('Saved nights')} ?hidden=${!shown.length}>
        ${shown.map((night) => this.night(night))}
      </ul>
      <div class="notes stack" ?hidden=${!(this.report || trouble)}>
        <p role="alert" class="plate" ?hidden=${!trouble}>${trouble}</p>
        <p role="status" class="plate" ?hidden=${!this.report}>${this.report?.()}</p>
      </div>
      <div class="row centre">
        <button class="button quiet" ?hidden=${!more} @click=${() => (this.all = true)}>
          ${t('{count, number} more', { count: more })}
        </button>
        <button class="button quiet" @click=${this.openHall}>
          ${icon(Medal)} ${t('Hall of fame')}
        </button>
        <button class="button quiet" @click=${() => this.openFile('night')}>
          ${icon(FolderOpen)} ${t('Open a saved night')}
        </button>
        <button
          class="button quiet"
          @click=${() =>
            this.attempt(
              () => t('Backing up…'),
              () => saveBackup(this.setup),
            )}
        >
          ${icon(Archive)} ${t('Back up everything')}
        </button>
        <button class="button quiet" @click=${() => this.openFile('backup')}>
          ${icon(ArchiveRestore)} ${t('Restore')}
        </button>
      </div>
      <parlour-laptop-status .setup=${this.setup} @received=${this.list}></parlour-laptop-status>
      ${this.inHall ? html`<parlour-hall-sheet .setup=${this.setup} @close=${() => (this.inHall = false)}></parlour-hall-sheet>` : ''}
      ${
        this.wayless &&
        html`<parlour-way-sheet
          @way=${({ detail }: CustomEvent<Hosting>) => this.resume(this.wayless, detail)}
          @close=${() => ((this.wayless = ''), void this.list())}
        ></parlour-way-sheet>`
      }
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host {
        font-size: 0.9em;
      }
      ul.stack {
        gap: 0.4em;
      }
      li p {
        flex: 1 1 14em;
        min-width: 0;
      }
      b {
        display: block;
        overflow: hidden;
        font-weight: 600;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .row > .button:not(.round) {
        flex: 0 1 auto;
      }
      [role='alert'] {
        color: var(--bad);
      }
      .notes {
        scroll-margin: 4em;
        font-weight: 500;
        text-align: center;
      }
    `,
  ];
}
