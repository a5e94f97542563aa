import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Entry, Quest } from '../../../../src/games/eternal-quest/types.ts';
import { PAGE_LENGTH } from '../../../../src/games/eternal-quest/world/chronicle.ts';
import { fit } from '../../../kit/fit.ts';
import { directionOf } from '../../../kit/translate.ts';
import { gold } from '../art/marks.ts';
import { t } from '../messages.ts';
import { latest, taskHint, taskTitle } from '../text/phrases.ts';
import { questPicture } from '../art/quest-picture.ts';
import { chronicle } from './chronicle.ts';
import type { Board } from './screen.ts';

const MOST_SHOWN = 4;

function questCard(quest: Quest, offered: boolean): TemplateResult {
  return html`<li class="quest row ${offered ? 'offered' : ''}">
    ${questPicture(quest)}
    <div>
      <b>${taskTitle(quest)}</b>
      <p>
        ${offered ? t.rich('On offer: {gold} and {xp, number} xp', { gold: gold(quest.gold), xp: quest.xp }) : taskHint(quest)}
      </p>
    </div>
  </li>`;
}

/** The page beside the map: the quests, then the chronicle from its newest line, unless it is being read. */
export function journal(board: Board): TemplateResult {
  const { view } = board;
  const { world, offers, page } = view;
  if (page) {
    const lines = page.entries.map((entry, at): [number, Entry] => [
      page.number * PAGE_LENGTH + at,
      entry,
    ]);
    return html`<aside class="journal parchment column">
      <h2>${t('Chronicle, page {page} of {pages}', { page: page.number + 1, pages: page.of })}</h2>
      <p>${t('{name} is reading', { name: board.player(page.reader).name })}</p>
      ${chronicle(view, lines)}
    </aside>`;
  }
  const quests = [...world.quests, ...offers].slice(0, MOST_SHOWN);
  return html`<aside class="journal parchment column">
    <h2>${t('Our quests')}</h2>
    <p>${t('Everybody is on the same side.')}</p>
    <ul class="quests" dir=${directionOf(t.language)} ${fit()}>
      ${repeat(
        quests,
        ({ id }) => id,
        (quest) => questCard(quest, offers.includes(quest)),
      )}
    </ul>
    ${quests.length === 0 ? html`<p>${t('None. Any village or city has work.')}</p>` : nothing}
    <h2>${t('Chronicle')}</h2>
    ${chronicle(view, latest(view, 9).reverse())}
  </aside>`;
}

export const journalStyles = css`
  .journal {
    --gap: 10px;
    padding: 54px 80px 16px 28px;
    border-left: 8px solid #4a3018;
    font-size: 27px;
    line-height: 1.15;
    left: 1360px;
  }
  .journal h2 {
    padding-bottom: 4px;
    border-bottom: 3px double var(--sepia-soft);
    color: var(--wax);
    font-size: 34px;
  }
  .quests {
    flex: none;
    max-height: 620px;
  }
  .quest {
    margin-bottom: 8px;
    padding: 8px;
    border: 2px solid var(--sepia-soft);
    border-radius: 10px;
    background: #fff7df;
    /* A card that rose into place would overflow the list as it is fitted. */
    animation: fade 300ms;
  }
  .quest.offered {
    border-style: dashed;
    background: none;
  }
  .quest svg {
    flex: none;
    width: 72px;
    height: 72px;
  }
  .quest b {
    font-size: 1.11em;
    font-weight: 620;
  }
  .quest p {
    color: var(--sepia-soft);
    font-size: 0.89em;
  }
  .journal .chronicle b {
    min-width: 1.2em;
    margin-inline-end: 10px;
    text-align: end;
  }
`;
