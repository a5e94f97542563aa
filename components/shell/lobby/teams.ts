import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { pickedTeams } from '../../../src/engine/teams/picked.ts';
import { teamOf } from '../../../src/engine/teams/teams.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from '../messages.ts';

/**
 * The teams that the picked game would start with. A player taps one to join it.
 *
 * @element parlour-teams
 */
@customElement('parlour-teams')
export class ParlourTeams extends RoomScreen {
  protected override render(): TemplateResult {
    const names = this.games.current?.about.teams ?? [];
    const players = (this.view.pick?.lineup ?? []).map((seat) => this.room.person(seat));
    const teams = pickedTeams(names, players);
    const mine = teams[this.room.me?.seat ?? ''];
    const sides = names.map((name, team) => {
      const members = t.list(teamOf(teams, name).map(this.room.nameOf)) || t('Nobody yet');
      const label = html`<b>${name}</b> <span>${members}</span>`;
      return mine === undefined
        ? html`<p>${label}</p>`
        : html`<button
            class="button ${name === mine ? 'primary' : ''}"
            aria-pressed=${name === mine}
            @click=${this.asks({ type: 'team', team })}
          >
            ${label}
          </button>`;
    });
    return html`<div role="group" aria-label=${mine ? t('Pick your team') : t('Teams')}>
      ${mine ? html`<h2>${t('Pick your team')}</h2>` : ''} ${sides}
    </div>`;
  }

  static override styles = [
    base,
    controls,
    css`
      div {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(8em, 1fr));
        gap: 0.4em 0.6em;
      }
      h2 {
        grid-column: 1 / -1;
        font-size: 1.1em;
      }
      .button {
        flex-direction: column;
        justify-content: start;
        gap: 0;
        overflow-wrap: anywhere;
      }
      .button span {
        font-size: 0.8em;
        font-weight: 400;
      }
      p {
        display: -webkit-box;
        overflow: hidden;
        line-height: 1.15;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
      }
      p b {
        color: var(--gold);
      }
    `,
  ];
}
