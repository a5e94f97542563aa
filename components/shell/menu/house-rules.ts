import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../../src/engine/message.ts';
import type { Settings } from '../../../src/room/protocol/views.ts';
import '../../kit/chooser.ts';
import { base } from '../../kit/styles.ts';
import { shellStyles } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { switchRow, switchRowStyles } from './switch-row.ts';
import { t } from './messages.ts';

const SWITCHES: [
  key: Exclude<keyof Settings, 'timers' | 'noSuggestions' | 'wordLanguage'>,
  label: string,
  hint: string,
][] = [
  ['locked', msg('Lock the room'), msg('Nobody new gets in.')],
  ['approval', msg('Approve newcomers'), msg('The captain says yes to each.')],
  ['hideCode', msg('Hide the code'), msg('For when the TV is on a stream.')],
  ['rudeFilter', msg('Filter rude words'), msg('The captain can overrule it.')],
];

const TIMERS = [
  { value: 'normal', label: msg('Normal') },
  { value: 'double', label: msg('Doubled') },
  { value: 'off', label: msg('Off') },
];

/**
 * The room's settings.
 *
 * @element parlour-house-rules
 */
@customElement('parlour-house-rules')
export class ParlourHouseRules extends RoomScreen {
  private change(settings: Partial<Settings>): void {
    void this.ask({ type: 'settings', settings });
  }

  protected override render(): TemplateResult {
    const { settings } = this.view;
    return html`
      ${SWITCHES.map(([key, label, hint]) => switchRow(t.of(label), t.of(hint), settings[key], (on) => this.change({ [key]: on })))}
      ${switchRow(t('Suggest a move'), t('Anybody may ask what a bot would do.'), !settings.noSuggestions, (on) => this.change({ noSuggestions: !on }))}
      <div class="plate stack">
        <b>${t('Timers')}</b>
        <parlour-chooser
          label=${t('Timers')}
          .choices=${TIMERS.map(({ value, label }) => ({ value, label: t.of(label) }))}
          .value=${settings.timers}
          @change=${({ detail }: CustomEvent<Settings['timers']>) => this.change({ timers: detail })}
        ></parlour-chooser>
      </div>
    `;
  }

  static override styles = [
    base,
    shellStyles,
    switchRowStyles,
    css`
      :host {
        display: grid;
        gap: 0.4em;
      }
    `,
  ];
}
