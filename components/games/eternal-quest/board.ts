import { css, html, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import type quest from '../../../src/games/eternal-quest/rules.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import { GameBoard } from '../../kit/game.ts';
import { marks } from './art/marks.ts';
import { atlasStyles } from './art/atlas.ts';
import { battle, battleStyles } from './board/battle.ts';
import { chronicleStyles } from './board/chronicle.ts';
import { crowdStyles } from './board/crowd.ts';
import { statusLineStyles } from './board/status-line.ts';
import { journal, journalStyles } from './board/journal.ts';
import { eventCard, eventCardStyles } from './board/event-card.ts';
import { overworld, overworldStyles } from './board/overworld.ts';
import { rankStyles } from './board/rank-styles.ts';

export default class QuestBoard extends GameBoard<typeof quest> {
  protected override render(): TemplateResult {
    const roaming = this.view.phase.name === 'roaming';
    const setting = cache(roaming ? html`${overworld(this)}${journal(this)}` : battle(this));
    return boardFrame(this, { stage: [setting, eventCard(this)] });
  }

  static override timed = ['.battle', '.companies', '.sighting', '.event-card'];
  static override styles = [
    boardFrameStyles,
    marks,
    atlasStyles,
    statusLineStyles,
    overworldStyles,
    journalStyles,
    chronicleStyles,
    battleStyles,
    rankStyles,
    crowdStyles,
    eventCardStyles,
    css`
      .battle,
      .companies {
        /* Dice roll for this long, and only then does what they did show. */
        --landing: calc(var(--beat) * 0.35);
      }
      /* Most of the elements are in pictures, which need no restyling at each beat. */
      svg > :not(.heart) {
        --beat: initial;
        --landing: initial;
      }
      @keyframes fade {
        from {
          opacity: 0;
        }
      }
    `,
  ];
}
