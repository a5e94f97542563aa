import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { msg, same, type Keepsake } from '../../../src/engine/index.ts';
import { PARTY_SHELF, WORLD_SHELF } from '../../../src/games/eternal-quest/about.ts';
import { levelOf } from '../../../src/games/eternal-quest/parties/hero.ts';
import { hexCount } from '../../../src/games/eternal-quest/world/map.ts';
import { partyKeepsake, readParty } from '../../../src/games/eternal-quest/parties/party-file.ts';
import type { Fault } from '../../../src/games/eternal-quest/stored-format.ts';
import type { Party, SavedWorld } from '../../../src/games/eternal-quest/types.ts';
import { readWorld, worldKeepsake } from '../../../src/games/eternal-quest/world/world-file.ts';
import { KeepsakeEditor } from '../../kit/game.ts';
import { base, controls } from '../../kit/styles.ts';
import { portrait } from './art/heroes.ts';
import { emblem, marks } from './art/marks.ts';
import { t } from './messages.ts';
import { openFile, saveAs } from './storage/files.ts';
import { freshId } from './storage/fresh-id.ts';
import { entryLine } from './text/entries.ts';
import { fromFile, keptTitle } from './text/names.ts';
import { goldText, levelText, xpText } from './text/phrases.ts';
import { faultSentence } from './text/refusals.ts';

function readEither(value: unknown): Party | SavedWorld | Fault {
  const world = readWorld(value);
  return 'refused' in world && world.refused === 'not-a-world' ? readParty(value) : world;
}

function keepsakeOf(value: Party | SavedWorld): Keepsake {
  return 'heroes' in value ? partyKeepsake(value) : worldKeepsake(value);
}

interface Copy {
  keepsake: Keepsake;
  value: Party | SavedWorld | Fault;
}

/** What is on a shelf, with the copies of one world or party together, the furthest played first. */
function familiesOn(shelf: string, kept: readonly Keepsake[]): Copy[][] {
  const families = new Map<string, Copy[]>();
  for (const keepsake of kept.filter((one) => one.shelf === shelf)) {
    const value = readEither(keepsake.value);
    const id = 'refused' in value ? keepsake.key : value.id;
    families.set(id, [...(families.get(id) ?? []), { keepsake, value }]);
  }
  const progress = ({ value }: Copy): number =>
    'refused' in value ? 0 : 'heroes' in value ? value.xp : value.day;
  return [...families.values()].map((copies) => copies.sort((a, b) => progress(b) - progress(a)));
}

const UNDER_WAY = {
  delving: msg('in a dungeon'),
  meeting: msg('facing monsters'),
  fight: msg('in a fight'),
};

/** What came of the last tap. It is worded as it is drawn, so that it follows the language. */
type News = () => string;

/** The host's worlds and parties: to save as files, to open from files, and to read or forget. */
export default class QuestKeepsakes extends KeepsakeEditor {
  @state() private news: News | null = null;
  @state() private doomed = '';

  private async attempt(task: () => Promise<News | null>): Promise<void> {
    this.news = await task().catch((error: unknown) => () => t.say(error));
  }

  /** A file never replaces what the host has: if the two differ, it is kept beside it. */
  private async open(): Promise<News | null> {
    const value = await openFile(readEither);
    if (!value) return null;
    const keepsake = keepsakeOf(value);
    const copies = familiesOn(keepsake.shelf, this.kept).flat();
    const twin = copies.find((one) => same(one.value, value));
    if (twin)
      return () => t('“{title}” is here already.', { title: keptTitle(twin.keepsake.title) });
    const isRival = (one: Copy): boolean =>
      one.keepsake.key === value.id || ('id' in one.value && one.value.id === value.id);
    if (!copies.some(isRival)) {
      await this.keep(keepsake);
      return () => t('Added “{title}”.', { title: keptTitle(keepsake.title) });
    }
    const key = freshId('heroes' in value ? 'p' : 'w');
    const copy = { ...keepsake, key, title: fromFile(keepsake.title) };
    await this.keep(copy);
    return () =>
      t('This host has another copy, so both are kept. The file is “{title}”.', {
        title: keptTitle(copy.title),
      });
  }

  private async discard(keepsake: Keepsake): Promise<News | null> {
    await this.forget(keepsake.shelf, keepsake.key);
    return () => t('Forgot “{title}”.', { title: keptTitle(keepsake.title) });
  }

  private about(value: Party | SavedWorld | Fault): TemplateResult {
    if ('refused' in value) return html`<p>${t.say(faultSentence(value))}</p>`;
    if ('heroes' in value)
      return html`<p>
        ${levelText(levelOf(value))} · ${xpText(value.xp)} · ${goldText(value.gold)} ·
        ${t('last led by {name}', { name: value.player })}
      </p>`;
    return html`<details>
      <summary>
        ${t('{count, plural, one {# hex} other {# hexes}}', { count: hexCount(value.map) })} ·
        ${t('{count, plural, one {# settlement} other {# settlements}}', { count: Object.keys(value.places).length })}
        · ${value.encounter ? `${t.of(UNDER_WAY[value.encounter.phase.name])} ·` : nothing}
        ${t('chronicle')}
      </summary>
      <ol>
        ${value.chronicle.map((entry) => html`<li>${t('Day {day}:', { day: entry.day })} <bdi>${entryLine(entry, value.places)}</bdi></li>`)}
      </ol>
    </details>`;
  }

  private row({ keepsake, value }: Copy): TemplateResult {
    const { key, shelf } = keepsake;
    const title = keptTitle(keepsake.title);
    const sure = this.doomed === key;
    return html`<li class="kept">
      <span class="faces">${'heroes' in value ? value.heroes.map(portrait) : emblem('city')}</span>
      <div><b dir="auto">${title}</b>${this.about(value)}</div>
      <button
        class="button"
        aria-label=${t('Save {title} as a file', { title })}
        @click=${() => saveAs(title, shelf === WORLD_SHELF ? 'world' : 'party', keepsake.value)}
      >
        ${t('Save')}
      </button>
      <button
        class="button ${sure ? 'danger' : 'quiet'}"
        aria-label=${sure ? t('Really forget {title}', { title }) : t('Forget {title}', { title })}
        @blur=${() => (this.doomed = '')}
        @click=${() => (sure ? this.attempt(() => this.discard(keepsake)) : (this.doomed = key))}
      >
        ${sure ? t('Really forget') : t('Forget')}
      </button>
    </li>`;
  }

  private family(copies: Copy[]): unknown {
    const rows = copies.map((one) => this.row(one));
    if (copies.length === 1) return rows;
    return html`<li class="copies">
      <p>
        ${t('{count, number} copies that went different ways. The furthest played is first.', { count: copies.length })}
      </p>
      <ul>
        ${rows}
      </ul>
    </li>`;
  }

  private shelf(heading: string, name: string): TemplateResult {
    const families = familiesOn(name, this.kept);
    return html`<h3>${heading}</h3>
      ${families.length === 0 ? html`<p>${t('None yet. They are saved here as you play.')}</p>` : nothing}
      <ul>
        ${families.map((copies) => this.family(copies))}
      </ul>`;
  }

  protected override render(): TemplateResult {
    return html`<button class="button primary" @click=${() => this.attempt(() => this.open())}>
        ${t('Open a world or a party from a file')}
      </button>
      <p role="status">${this.news?.()}</p>
      ${this.shelf(t('Worlds'), WORLD_SHELF)} ${this.shelf(t('Parties'), PARTY_SHELF)}`;
  }

  static override styles = [
    base,
    controls,
    marks,
    css`
      :host {
        display: grid;
        gap: 0.5em;
      }
      .kept {
        display: flex;
        flex-wrap: wrap;
        align-items: flex-start;
        gap: 0.5em;
        margin-bottom: 0.4em;
        padding: 0.5em;
        border-radius: var(--radius);
        background: var(--shade);
      }
      .copies {
        display: grid;
        gap: 0.3em;
        margin-bottom: 0.4em;
        padding-inline-start: 0.6em;
        border-inline-start: 0.15em solid var(--gold);
      }
      .kept div {
        flex: 1 9em;
        min-width: 0;
        overflow-wrap: anywhere;
      }
      .faces {
        display: grid;
        grid-template-columns: auto auto;
      }
      .portrait {
        font-size: 0.5em;
      }
      .emblem {
        font-size: 1.3em;
      }
      p,
      details {
        color: var(--text-soft);
        font-size: 0.85em;
      }
      summary {
        cursor: pointer;
      }
      [role='status'] {
        color: var(--gold);
      }
    `,
  ];
}
