import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Settings } from '../../../src/room/protocol/views.ts';
import '../../kit/chooser.ts';
import { base } from '../../kit/styles.ts';
import { shellStyles } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { switchRow, switchRowStyles } from './switch-row.ts';

const SWITCHES: [
  key: Exclude<keyof Settings, 'timers' | 'noSuggestions' | 'wordLanguage'>,
  label: string,
  hint: string,
][] = [
  ['locked', 'Lock the room', 'Nobody new gets in.'],
  ['approval', 'Approve newcomers', 'The captain says yes to each.'],
  ['hideCode', 'Hide the code', 'For when the TV is on a stream.'],
  ['rudeFilter', 'Filter rude words', 'The captain can overrule it.'],
];

const TIMERS = [
  { value: 'normal', label: 'Normal' },
  { value: 'double', label: 'Doubled' },
  { value: 'off', label: 'Off' },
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
      ${SWITCHES.map(([key, label, hint]) => switchRow(label, hint, settings[key], (on) => this.change({ [key]: on })))}
      ${switchRow('Suggest a move', 'Anybody may ask what a bot would do.', !settings.noSuggestions, (on) => this.change({ noSuggestions: !on }))}
      <div class="plate stack">
        <b>Timers</b>
        <parlour-chooser
          label="Timers"
          .choices=${TIMERS}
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
