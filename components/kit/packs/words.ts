import { html, nothing, type TemplateResult } from 'lit';
import { CSV_TYPE } from '../../../src/packs/csv.ts';
import { withHeadingsIn, type PackKind, type PackList } from '../../../src/packs/kinds.ts';
import { openPack, packKeepsake, type Lists } from '../../../src/packs/pack.ts';
import { packToCsv, readPack } from '../../../src/packs/read.ts';
import { saveFile } from '../files.ts';
import type { Messages } from '../translate.ts';
import type { Contents } from './contents.ts';
import { t } from './messages.ts';

const PREVIEW_ENTRIES = 60;

/** `game` has the words of the kind's own. */
export function wordContents(kind: PackKind, game: Messages): Contents {
  const counted = (list: PackList, lists: Lists): string => {
    const count = lists[list.id]?.length ?? 0;
    return list.counted
      ? game.say(list.counted(count))
      : t('{column}: {count, number}', { column: game.of(list.label), count });
  };
  const summaryOf = (lists: Lists) => (): string =>
    kind.lists.map((list) => counted(list, lists)).join(' · ');
  return {
    read(text, reading) {
      const { lists, notes, doubtful } = readPack(withHeadingsIn(kind, game.of), text, reading);
      return {
        ...{ notes, doubtful, summary: summaryOf(lists) },
        keepsake: (title) => packKeepsake(kind, title, lists),
        preview: () =>
          html`${kind.lists.map((list) => listed(counted(list, lists), lists[list.id] ?? []))}`,
      };
    },
    open(pack) {
      const lists = openPack(pack);
      return (
        lists && {
          summary: summaryOf(lists),
          edit: () => packToCsv(kind, lists),
          export: () => saveFile(`${pack.title}.csv`, packToCsv(kind, lists), CSV_TYPE),
        }
      );
    },
  };
}

function listed(heading: string, entries: string[]): TemplateResult {
  const more = entries.length - PREVIEW_ENTRIES;
  return html`<h3>${heading}</h3>
    <ul class="entries">
      ${entries.slice(0, PREVIEW_ENTRIES).map((entry) => html`<li dir="auto" translate="no">${entry}</li>`)}
      ${more > 0 ? html`<li class="more">${t('and {count, number} more', { count: more })}</li>` : nothing}
    </ul>`;
}
