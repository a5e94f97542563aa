import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { FolderOpen, ShieldCheck } from 'lucide';

import type { About } from '../../../src/engine/about.ts';
import { sentence, type Sentence } from '../../../src/language/sentence.ts';
import { sentenceOf, WordedError } from '../../../src/language/worded-error.ts';
import type { Cancel } from '../../../src/platform/clock.ts';
import { byteLength } from '../../../src/room/storage/stored-file.ts';
import { pickFile, readText } from '../../kit/files.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { addedContext } from '../context/added.ts';
import { gameInLanguage } from '../context/in-language.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { explain } from '../faults/explain.ts';
import { shellStyles } from '../layout/styles.ts';
import { coverArt, coverStyles, facts, note } from '../lobby/cover-art.ts';
import type { Added, AddedShelf, Opened } from './added-shelf.ts';
import { t } from './messages.ts';

const ZIP = 'PK\u0003\u0004';

const sizes = new WeakMap<Opened, number>();

function aboutOf({ game }: Opened): About {
  return gameInLanguage(game).about;
}

function byline(opened: Opened): string {
  const { maker, edition } = opened.card;
  const bytes = sizes.get(opened) ?? byteLength(opened.text);
  sizes.set(opened, bytes);
  const parts = [
    maker ? t('By {maker}', { maker }) : t('Its maker is not named'),
    edition && t('version {edition}', { edition }),
    bytes < 999_000
      ? t('{size} kB', { size: Math.ceil(bytes / 1000) })
      : t('{size} MB', { size: Math.ceil(bytes / 100_000) / 10 }),
  ];
  return parts.filter(Boolean).join(' · ');
}

/**
 * Adds a game from a file, and updates or removes those that have been added.
 *
 * @element parlour-add-page
 * @fires close
 */
@customElement('parlour-add-page')
export class ParlourAddPage extends RoomScreen {
  @consume({ context: addedContext }) shelf?: AddedShelf;
  @state() private offered?: Opened;
  @state() private removing = '';
  @state() private trouble?: Sentence;
  @state() private busy = false;

  protected override follow(): Cancel[] {
    return [...super.follow(), ...(this.shelf ? [this.shelf.changes.add(this.redraw)] : [])];
  }

  private async attempt(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    [this.busy, this.trouble] = [true, undefined];
    await work().catch((error: unknown) => (this.trouble = sentenceOf(error)));
    [this.busy, this.removing] = [false, ''];
    // The button that was pressed has gone.
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.primary')?.focus();
  }

  /** Any kind of file can be picked, since a phone greys out a kind that it does not know. */
  private async choose(shelf: AddedShelf): Promise<void> {
    const file = await pickFile();
    if (!file) return;
    await this.attempt(async () => {
      const text = await readText(file);
      if (text.startsWith(ZIP))
        throw new WordedError(
          sentence('This is a zip file. Unzip it, and choose the game that is inside.'),
        );
      this.offered = await shelf.open(text);
    });
  }

  private async add(shelf: AddedShelf, opened: Opened): Promise<void> {
    if (this.view.phase !== 'lobby')
      throw new WordedError(sentence('A game has begun. Add this one once it is over.'));
    await shelf.add(opened);
    this.toasts.show({ text: t('{title} is on the shelf.', { title: aboutOf(opened).title }) });
    this.dispatchEvent(new Event('close'));
  }

  private offer(shelf: AddedShelf, opened: Opened): TemplateResult {
    const about = aboutOf(opened);
    const here = shelf.all.find(({ id }) => id === about.id);
    const same = here?.text.trim() === opened.text.trim();
    const replaced = here?.opened && `${aboutOf(here.opened).title} (${byline(here.opened)})`;
    return html`<div class="offer">
        ${coverArt(this.games.coverOf(opened.game))}
        <div class="stack">
          <h3>${about.title}</h3>
          <p class="soft">${byline(opened)}</p>
          <p ?hidden=${!about.blurb}>${about.blurb}</p>
          ${facts(about)} ${note(about)}
        </div>
      </div>
      <p class="soft">
        ${icon(ShieldCheck)}
        ${t('It sees its own matches and what it saves, and nothing else of yours. Add games from people whom you trust: nobody has checked this one.')}
      </p>
      <p class="plate" ?hidden=${!here}>
        ${same ? t('This very game is on your shelf already.') : t('It takes the place of {game}, and gets what that has saved. You can go back.', { game: replaced ?? about.id })}
      </p>
      <div class="row">
        <button class="button" @click=${() => (this.offered = undefined)}>${t('Not now')}</button>
        <button
          class="button primary"
          ?hidden=${same}
          aria-busy=${this.busy}
          @click=${() => this.attempt(() => this.add(shelf, opened))}
        >
          ${here ? t('Update it') : t('Add it')}
        </button>
      </div>`;
  }

  private row(shelf: AddedShelf, added: Added): TemplateResult {
    const { id, opened, earlier } = added;
    const title = opened ? aboutOf(opened).title : id;
    const goBack = async (): Promise<unknown> =>
      earlier && (this.offered = await shelf.open(earlier));
    const buttons =
      this.removing === id
        ? html`<button class="button" @click=${() => (this.removing = '')}>${t('Keep it')}</button>
            <button class="button danger" @click=${() => this.attempt(() => shelf.remove(id))}>
              ${t('Yes, remove it')}
            </button>`
        : html`<button
              class="button quiet"
              ?hidden=${!earlier}
              aria-label=${t('Other version of {title}', { title })}
              @click=${() => this.attempt(goBack)}
            >
              ${t('Other version')}
            </button>
            <button
              class="button quiet"
              aria-label=${t('Remove {title}', { title })}
              @click=${() => (this.removing = id)}
            >
              ${t('Remove')}
            </button>`;
    const line = added.opened ? byline(added.opened) : explain(added.trouble);
    return html`<li class="plate row">
      ${coverArt(opened ? this.games.coverOf(opened.game) : undefined)}
      <p>
        <b>${title}</b>
        <span class="soft"
          >${this.removing === id ? t('Its scores and what it saved are kept.') : line}</span
        >
      </p>
      ${buttons}
    </li>`;
  }

  protected override render(): TemplateResult {
    const { shelf, offered } = this;
    if (!shelf) return html``;
    const list = html`<p>
        ${t('A game that somebody has made comes as one file, whose name ends in .parlour. Once added, it stays on your shelf, and phones get it from here.')}
      </p>
      <ul class="stack" ?hidden=${shelf.all.length === 0}>
        ${shelf.all.map((added) => this.row(shelf, added))}
      </ul>
      <button class="button primary" aria-busy=${this.busy} @click=${() => this.choose(shelf)}>
        ${icon(FolderOpen)} ${this.busy ? t('Just a moment…') : t('Choose a file')}
      </button>`;
    return html`<div class="stack">
      ${offered ? this.offer(shelf, offered) : list}
      <p role="alert" class=${this.trouble ? 'plate trouble' : 'visually-hidden'}>
        ${this.trouble && explain(this.trouble)}
      </p>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    coverStyles,
    css`
      .offer {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 1em;
      }
      .offer .art {
        width: 14em;
      }
      .offer .stack {
        flex: 1 1 13em;
        gap: 0.4em;
      }
      h3 {
        font-size: 1.5em;
        overflow-wrap: anywhere;
      }
      li .art {
        width: 4em;
      }
      li p {
        display: grid;
        flex: 99 1 9em;
      }
      .trouble {
        color: var(--bad);
      }
    `,
  ];
}
