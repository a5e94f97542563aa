import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { timerRing } from '../../../kit/timer.ts';
import { t } from '../messages.ts';
import { Panel, panelStyles } from './panel.ts';

/**
 * The hand when a quest is over, and the group is asked about another.
 *
 * @element quest-encore
 */
@customElement('quest-encore')
export class QuestEncore extends Panel {
  protected override render(): TemplateResult {
    const { yes = [], no = [] } = this.view.encore ?? {};
    const said = yes.includes(this.seat)
      ? t('You want another.')
      : no.includes(this.seat)
        ? t('You want to stop here.')
        : '';
    return html`<div class="column question">
        ${timerRing(this.scene.timer('encore'))}
        <h2>${t('Another quest?')}</h2>
        <p>
          ${t('Your heroes and the map are saved either way. The game goes on if half of you want it to.')}
        </p>
        <p role="status"><b>${said}</b></p>
      </div>
      <div class="row foot">
        ${this.button(t('Stop here'), { type: 'encore', more: false })}
        ${this.button(t('Another quest'), { type: 'encore', more: true }, 'primary')}
      </div>`;
  }

  static override styles = [
    panelStyles,
    css`
      .question {
        align-items: center;
        margin-block: auto;
        text-align: center;
      }
      .question h2 {
        font-size: 1.8em;
      }
    `,
  ];
}
