import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { closedUp } from '../../../src/language/format.ts';
import { msg } from '../../../src/engine/message.ts';
import type { Seat } from '../../../src/engine/circle.ts';
import type { MatchView, Request } from '../../../src/room/protocol/views.ts';
import { base, controls } from '../../kit/styles.ts';
import { shellStyles } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { opens } from './menu-page.ts';
import { t } from './messages.ts';

const MOST_NAMED = 6;

const YES = {
  join: msg('Let them in'),
  claim: msg('Give the seat'),
  word: msg('Allow'),
  belonging: msg('Hand it over'),
};

type Choice = [label: string, onClick: (event: Event) => void];

/**
 * What waits on somebody: the first request that this screen may answer, and beside it whatever
 * holds the match up. It never blocks the screen.
 *
 * @element parlour-prompts
 */
@customElement('parlour-prompts')
export class ParlourPrompts extends RoomScreen {
  @state() private uncovered?: number;

  private card(question: unknown, choices: Choice[], more = 0): TemplateResult {
    return html`<div class="card stack">
      <p>
        ${question}
        ${more ? html`<small>${t('({count, number} more waiting)', { count: more })}</small>` : ''}
      </p>
      <div class="row" ?hidden=${choices.length === 0}>
        ${choices.map(
          ([label, onClick], at) =>
            html`<button class="button ${at ? '' : 'primary'}" @click=${onClick}>${label}</button>`,
        )}
      </div>
    </div>`;
  }

  /** The whole room sees the TV, and a filtered word may be rude or a secret. */
  private filtered(id: number, text: string): TemplateResult {
    return this.room.me || this.uncovered === id
      ? t.rich('<b>“{words}”</b>', { words: html`<bdi>${text.slice(0, 200)}</bdi>` })
      : html`<button class="reveal" @click=${() => (this.uncovered = id)}>${t('show it')}</button>`;
  }

  private question(request: Request): TemplateResult {
    if (request.kind === 'join') {
      return request.rude
        ? t.rich('Somebody wants to come in with a filtered name: {words}', {
            words: this.filtered(request.id, request.name),
          })
        : t.rich('<b>{name}</b> wants to come in.', { name: request.name });
    }
    const name = this.room.nameOf(request.seat);
    if (request.kind === 'word') {
      return t.rich('<b>{name}</b> asks to use filtered words: {words}', {
        name,
        words: this.filtered(request.id, request.text),
      });
    }
    if (request.kind === 'belonging') {
      const { title, owner } = request;
      if (!owner)
        return t.rich('<b>{name}</b> asks to have <b>{title}</b>, which is the host’s.', {
          name,
          title,
        });
      return owner === this.room.me?.name
        ? t.rich('<b>{name}</b> asks to have <b>{title}</b>, which is yours.', { name, title })
        : t.rich('<b>{name}</b> asks to have <b>{title}</b>, which is {owner}’s.', {
            name,
            title,
            owner,
          });
    }
    const backer = request.backedBy && this.room.nameOf(request.backedBy);
    return html`${t.rich('A new phone asks for the seat of <b>{name}</b>.', { name })}
    ${backer && t('{name} says yes, and it needs a second yes.', { name: backer })}`;
  }

  private async allow(request: Request): Promise<void> {
    const taken = await this.ask({ type: 'answer', request: request.id, allow: true });
    if (!taken || request.kind !== 'claim' || !this.room.hasView) return;
    if (this.room.person(request.seat).presence === 'online') return;
    this.toasts.show({
      text: t(
        'You are standing in for the captain, so it needs a second yes: from another guest, or on the table’s own screen.',
      ),
    });
  }

  private request(request: Request, more: number): TemplateResult {
    const choices: Choice[] = [
      [t.of(YES[request.kind]), () => void this.allow(request)],
      [t('No'), this.asks({ type: 'answer', request: request.id, allow: false })],
    ];
    return this.card(this.question(request), choices, more);
  }

  private holdup(seat: Seat): TemplateResult {
    return this.card(
      t.rich('<b>{name}</b> is away, and it’s their move.', { name: this.room.nameOf(seat) }),
      [
        [t('Let a bot stand in'), this.asks({ type: 'holdup', seat, choice: 'stand-in' })],
        [t('Wait'), this.asks({ type: 'holdup', seat, choice: 'wait' })],
        [t('Go on without them'), this.asks({ type: 'holdup', seat, choice: 'go-on' })],
      ],
    );
  }

  private missing(seats: Seat[]): TemplateResult {
    const names = seats.slice(0, MOST_NAMED).map(this.room.nameOf);
    const count = seats.length - MOST_NAMED;
    // Translators: The last item in a list of names.
    if (count > 0) names.push(t('{count, number} more', { count }));
    return this.card(
      t.rich(
        '{count, plural, one {The game is waiting for <b>{names}</b> to come back.} other {The game is waiting for <b>{names}</b> to come back.}}',
        { names, count: seats.length },
      ),
      this.room.inCharge ? [[t('Go on'), this.asks({ type: 'go-on' })]] : [],
    );
  }

  private stuck(): TemplateResult {
    const trouble = t('The game tripped over one of its own rules, and may be stuck.');
    if (!this.room.inCharge)
      return this.card(
        closedUp(`${trouble} ${this.room.ofCaptain((name) => t('It’s up to {name}.', { name }))}`),
        [],
      );
    return this.card(trouble, [
      [t('Go on'), this.asks({ type: 'go-on' })],
      [t('End the game'), opens('end')],
      [t('Call it off'), opens('call-off')],
    ]);
  }

  private stall({ missing, stuck, holdups: [away] }: MatchView): TemplateResult | undefined {
    if (missing.length > 0) return this.missing(missing);
    if (stuck) return this.stuck();
    return away && this.room.inCharge ? this.holdup(away) : undefined;
  }

  protected override render(): TemplateResult {
    const [request, ...more] = this.room.requests;
    const { match } = this.view;
    return html`<div class="cards" role="status">
      ${request && this.request(request, more.length)} ${match && this.stall(match)}
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host {
        position: absolute;
        inset: 3.4em 0.5em auto;
        z-index: 55;
        pointer-events: none;
      }
      .cards {
        display: flex;
        flex-wrap: wrap;
        align-items: flex-start;
        justify-content: center;
        gap: 0.4em;
      }
      .card {
        max-width: min(100%, 26em);
        min-width: min(100%, 18em);
        padding: 0.8em 1em 1em;
        border-radius: 1em;
        background: var(--paper);
        color: var(--ink);
        box-shadow: 0 0.4em 2em #000;
        text-align: center;
        pointer-events: auto;
        animation: rise 0.25s var(--spring);
        --focus: #0a5fa8;
      }
      p {
        font-size: 1.1em;
      }
      .reveal {
        font-weight: 600;
        text-decoration: underline;
      }
    `,
  ];
}
