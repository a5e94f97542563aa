import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Clock, Trophy } from 'lucide';
import type { About } from '../../../src/engine/about.ts';
import { msg } from '../../../src/engine/message.ts';
import {
  isKnockout,
  lasting,
  minutesForAll,
  minutesOf,
} from '../../../src/engine/shelf/lengths.ts';
import { seatsTaken } from '../../../src/engine/shelf/presets.ts';
import type { Pick } from '../../../src/room/protocol/views.ts';
import '../../kit/chooser.ts';
import { fit } from '../../kit/fit.ts';
import { icon } from '../../kit/icon.ts';
import { base } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from '../messages.ts';
import { lengthInWords } from './length-words.ts';
import { changesIn } from './option-choices.ts';

const NAMES: Record<Pick['preset'], string> = {
  // Translators: this and the next two are ways to play a game: tuned for a party, by the designer's rules, or with one's own options.
  party: msg('Party'),
  classic: msg('Classic'),
  own: msg('Your own'),
};

/**
 * The picked game's presets, what the one that is lit comes to, and how long that will take.
 *
 * @element parlour-presets
 * @attr {boolean} staged - The presets and the length side by side, for the TV.
 * @attr {boolean} brief - Only the length.
 */
@customElement('parlour-presets')
export class ParlourPresets extends RoomScreen {
  @property({ type: Boolean, reflect: true }) staged = false;
  @property({ type: Boolean }) brief = false;

  private chooser(pick: Pick): TemplateResult {
    const presets = ['party', 'classic', ...(pick.own ? (['own'] as const) : [])] as const;
    return html`<parlour-chooser
      label=${t('Way to play')}
      .choices=${presets.map((value) => ({ value, label: t.of(NAMES[value]) }))}
      .value=${pick.preset}
      @change=${({ detail: preset }: CustomEvent<Pick['preset']>) => this.ask({ type: 'preset', preset })}
    ></parlour-chooser>`;
  }

  private meaning(about: About, pick: Pick): string {
    const changes = changesIn(about, pick.options, pick).join(' · ');
    if (pick.preset === 'classic') return t('The designer’s rules, untouched.');
    if (pick.preset === 'own') return changes;
    const players = seatsTaken(about, pick.lineup.length);
    return changes
      ? `${t('For {players, plural, one {# player} other {# players}}.', { players })} ${changes}`
      : t(
          'The designer’s rules suit {players, plural, one {# player} other {# players}} as they are.',
          { players },
        );
  }

  private length(about: About, { lineup, options, entrants, packMinutes }: Pick): TemplateResult {
    const minutes = minutesOf(lasting(about, packMinutes), lineup.length, options);
    if (minutes === undefined) return html``;
    // A knockout may have options of its own, which the room has allowed for.
    const { lengths, hosting } = this.view;
    const knockout =
      isKnockout(about, entrants) &&
      (lengths[about.id] ?? minutesForAll(about, entrants, options, hosting === 'round'));
    return html`<p class="length" role="status">
      <b>${icon(Clock)} ${lengthInWords(minutes)}</b>
      ${knockout ? html`<span>${icon(Trophy)} ${t('knockout of {entrants, number}: {length}', { entrants, length: lengthInWords(knockout) })}</span>` : ''}
    </p>`;
  }

  protected override render(): TemplateResult {
    const { pick } = this.view;
    const about = this.games.current?.about;
    if (!pick || !about) return html``;
    if (this.brief) return this.length(about, pick);
    const hasRules = Object.values(about.options ?? {}).some(({ kind }) => kind !== 'kept');
    return html`
      ${hasRules && this.room.inCharge ? this.chooser(pick) : ''} ${this.length(about, pick)}
      ${hasRules ? html`<p class="meaning" ${fit()}>${this.meaning(about, pick)}</p>` : ''}
    `;
  }

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        gap: 0.35em;
      }
      .length {
        display: grid;
        line-height: 1.2;
      }
      b {
        color: var(--gold);
        font-size: 1.2em;
        font-weight: 600;
      }
      .meaning {
        color: var(--text-soft);
        line-height: 1.2;
      }
      :host([staged]) {
        grid-template-columns: auto minmax(0, 1fr);
        align-items: center;
        gap: 8px 24px;
      }
      :host([staged]) .meaning {
        grid-column: 1 / -1;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    `,
  ];
}
