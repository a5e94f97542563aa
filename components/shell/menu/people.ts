import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowDown, ArrowUp, Bot, Ellipsis, type IconNode } from 'lucide';
import type { Seat } from '../../../src/engine/circle.ts';
import type { Command } from '../../../src/room/protocol/commands.ts';
import type { MemberView } from '../../../src/room/protocol/views.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/seat.ts';
import { base, controls } from '../../kit/styles.ts';
import { shellStyles } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from './messages.ts';

/**
 * Everybody in the room, clockwise, with what the captain can do about each.
 *
 * @element parlour-people
 */
@customElement('parlour-people')
export class ParlourPeople extends RoomScreen {
  @state() private opened: Seat | null = null;
  @state() private removing: Seat | null = null;

  private status({ seat, bot, presence, sittingOut }: MemberView): string {
    const { captain, match } = this.view;
    const standIn = match?.standIns.includes(seat);
    return [
      seat === captain && t('captain'),
      bot && t('bot'),
      presence === 'away' && t('away'),
      standIn && t('a bot stands in'),
      sittingOut && t('sitting out'),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  private deeds({ seat, bot, presence, sittingOut }: MemberView): [string, Command][] {
    const { phase, captain, match, knockout } = this.view;
    const inABout =
      knockout && match?.bouts.some(({ lineup, over }) => !over && lineup.includes(seat));
    const playing = phase === 'playing' && (inABout ?? this.room.stage?.seats.includes(seat));
    const deeds: [string, Command][] = [];
    if (playing && match?.standIns.includes(seat)) {
      deeds.push([t('Stop the stand-in'), { type: 'holdup', seat, choice: 'wait' }]);
    } else if (playing && !bot) {
      deeds.push([t('Let a bot stand in'), { type: 'holdup', seat, choice: 'stand-in' }]);
    }
    deeds.push(
      playing
        ? [t('Go on without them'), { type: 'holdup', seat, choice: 'go-on' }]
        : [sittingOut ? t('Deal in') : t('Sit out'), { type: 'bench', seat, out: !sittingOut }],
    );
    if (!bot && presence === 'online' && seat !== captain) {
      deeds.push([t('Make captain'), { type: 'captain', seat }]);
    }
    return deeds;
  }

  private showOut({ seat, bot }: MemberView): void {
    if (bot || this.removing === seat) void this.ask({ type: 'remove', seat });
    else this.removing = seat;
  }

  private drawer(person: MemberView): TemplateResult {
    const sure = this.removing === person.seat;
    return html`<div class="row drawer">
      ${this.deeds(person).map(
        ([label, command]) =>
          html`<button class="button" @click=${this.asks(command)}>${label}</button>`,
      )}
      <button
        class="button danger"
        ?hidden=${person.seat === this.room.me?.seat}
        @click=${() => this.showOut(person)}
      >
        ${sure ? t('Yes, remove') : t('Remove')}
      </button>
      <p class="soft" ?hidden=${!sure}>${t('From then on, newcomers need the captain’s yes.')}</p>
      <p class="soft" ?hidden=${person.presence === 'online'}>
        ${t('Flat battery? They can scan the code with another phone and pick this seat.')}
      </p>
    </div>`;
  }

  private mover(
    { seat }: MemberView,
    to: number,
    label: string,
    picture: IconNode,
  ): TemplateResult {
    const count = this.view.people.length;
    return html`<button
      class="button quiet round"
      aria-label=${label}
      ?hidden=${!['lobby', 'results'].includes(this.view.phase) || count < 2}
      @click=${this.asks({ type: 'move', seat, to: (to + count) % count })}
    >
      ${icon(picture)}
    </button>`;
  }

  private line(person: MemberView, at: number): TemplateResult {
    const open = this.opened === person.seat;
    const toggle = (): void => {
      this.opened = open ? null : person.seat;
      this.removing = null;
    };
    return html`<li>
      <div class="line">
        <parlour-seat .player=${person}>
          <small class="soft">${this.status(person)}</small>
        </parlour-seat>
        ${this.mover(person, at - 1, t('Move {name} up', { name: person.name }), ArrowUp)}
        ${this.mover(person, at + 1, t('Move {name} down', { name: person.name }), ArrowDown)}
        <button
          class="button round"
          aria-label=${t('More for {name}', { name: person.name })}
          aria-expanded=${open}
          @click=${toggle}
        >
          ${icon(Ellipsis)}
        </button>
      </div>
      ${open ? this.drawer(person) : ''}
    </li>`;
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">
      <p class="soft">
        ${t('Turns go clockwise, down this list. Match it to the way you are sitting.')}
      </p>
      <ol class="stack">
        ${repeat(
          this.view.people,
          ({ seat }) => seat,
          (person, at) => this.line(person, at),
        )}
      </ol>
      <button class="button" @click=${this.asks({ type: 'add-bot' })}>
        ${icon(Bot)} ${t('Add a bot')}
      </button>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      ol.stack {
        gap: 0.35em;
      }
      li {
        padding-block: 0.35em;
        padding-inline: 0.6em 0.4em;
        border-radius: var(--radius);
        background: var(--shade);
      }
      .line {
        display: flex;
        align-items: center;
        gap: 0.25em;
      }
      parlour-seat {
        flex: 1;
      }
      .drawer {
        padding-block: 0.5em 0.3em;
        padding-inline-end: 0.2em;
      }
      .drawer p {
        width: 100%;
      }
    `,
  ];
}
