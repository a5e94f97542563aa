import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ThumbsUp } from 'lucide';
import type { Option, OptionValue } from '../../../src/engine/options.ts';
import { seatsTaken } from '../../../src/engine/shelf/presets.ts';
import type { Pick } from '../../../src/room/protocol/views.ts';
import '../../kit/chooser.ts';
import { icon } from '../../kit/icon.ts';
import { base } from '../../kit/styles.ts';
import { shellStyles } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from '../messages.ts';
import { choicesOf } from './option-choices.ts';

/**
 * The picked game's options, each with its value on *Party* where it has been set otherwise.
 *
 * @element parlour-options
 */
@customElement('parlour-options')
export class ParlourOptions extends RoomScreen {
  private option(key: string, option: Option, pick: Pick, players: number): TemplateResult {
    const choices = choicesOf(option, pick, this.games.ui?.keptTitle);
    const suggested = option.suggest?.(players, pick.entrants);
    const advice = choices.find(({ value }) => value === suggested && value !== pick.options[key]);
    return html`<div class="plate">
      <b>${option.label}</b>
      <p class="soft" dir="auto">${option.hint}</p>
      <parlour-chooser
        label=${option.label}
        .choices=${choices}
        .value=${pick.options[key]}
        @change=${({ detail: value }: CustomEvent<OptionValue>) =>
          this.ask({ type: 'option', key, value })}
      ></parlour-chooser>
      ${advice && html`<p class="advice">${icon(ThumbsUp)} ${t('Recommended for {players, number}: {choice}', { players, choice: advice.label })}</p>`}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { pick } = this.view;
    const about = this.games.current?.about;
    if (!pick || !about) return html``;
    const players = seatsTaken(about, pick.lineup.length);
    const options = Object.entries(about.options ?? {});
    return html`${options.map(([key, option]) => this.option(key, option, pick, players))}`;
  }

  static override styles = [
    base,
    shellStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr));
        gap: 0.6em;
      }
      .plate {
        display: grid;
        align-content: start;
        gap: 0.35em;
      }
      b {
        font-size: 1.15em;
        font-weight: 600;
      }
      p {
        font-size: 0.9em;
      }
      .advice {
        color: var(--good);
        font-weight: 550;
      }
    `,
  ];
}
