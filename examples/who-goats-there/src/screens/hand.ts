import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Seat } from 'parlour-kit';
import { actionButton, fit, GameHand, handFrame, handFrameStyles } from 'parlour-kit/kit';
import type { HandParts } from 'parlour-kit/kit';
import 'parlour-kit/kit/seat-picker';
import 'parlour-kit/kit/secret';
import { myDeed, targetsOf, type Seen } from '../flock.ts';
import { t } from '../messages.ts';
import type game from '../rules.ts';
import { portrait } from './art.ts';
import { DEEDS, ROLES } from './words.ts';

/** A card that says who you are, and the names to pick from. From across the room all look alike. */
export default class Hand extends GameHand<typeof game> {
  /** Tapped, and not yet confirmed. */
  @state() private target: Seat | null = null;
  @state() private covered = false;
  #stage = '';

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { suggestedMove: move, view } = this;
    if (changed.has('prompt') || !view.pen.includes(this.target ?? '')) this.target = null;
    // The card uncovers itself only for the night's pick, when everybody is hiding their phone.
    const stage = `${view.phase} ${this.myMove}`;
    if (stage !== this.#stage) this.covered = view.phase !== 'night' || !this.myMove;
    this.#stage = stage;
    if (changed.has('suggestedMove') && move && 'target' in move) this.target = move.target;
  }

  private get seen(): Seen {
    return { seat: this.seat, table: this.view, hand: this.hand };
  }

  protected override render(): TemplateResult {
    const { phase } = this.view;
    const choosing = phase === 'night' || phase === 'day';
    return handFrame(this, choosing ? this.choosing(phase) : this.meeting());
  }

  private meeting(): HandParts {
    const { role } = this.hand;
    return {
      title: t('For your eyes only'),
      hint: this.myMove ? t('Show nobody. Say whatever you like.') : undefined,
      stage: this.secret(
        'grow whole',
        html`${portrait(role)}
          <h3>${t.of(ROLES[role].youAre)}</h3>
          <p>${t.of(ROLES[role].aim)}</p>
          <p><b>${this.knowledge()}</b></p>`,
      ),
      footer: actionButton(this, t('Got it'), this.myMove && { type: 'ready' }, 'primary big'),
    };
  }

  private choosing(phase: 'night' | 'day'): HandParts {
    const { role, chosen } = this.hand;
    const { pen } = this.view;
    const night = phase === 'night';
    const target = this.target ?? chosen;
    const open = !this.held && (!night || this.myMove);

    const done = !!chosen && target === chosen;
    const label = target ? this.label(this.player(target).name, night, done) : t('Tap a name');
    const move = open && !done && !!target && ({ type: night ? 'pick' : 'vote', target } as const);
    const targets = targetsOf(this.seen).filter((seat) => !night || !chosen || seat === chosen);
    return {
      title: night ? t('Pick a name, quietly') : t('Who is a goat?'),
      hint: this.hint(night),
      stage: html`${this.secret(
          'brief',
          html`<p>
            <b>${t.of(ROLES[role].youAre)}</b
            ><br />${night ? t.of(DEEDS[myDeed(this.seen)]) : nothing} ${this.knowledge()}
          </p>`,
        )}
        <parlour-seat-picker
          class=${pen.length > 9 ? 'many' : pen.length > 6 ? '' : 'few'}
          label=${t('In the pen')}
          .players=${targets.map((seat) => this.player(seat))}
          .value=${target}
          ?busy=${this.busy || !open}
          @change=${({ detail }: CustomEvent<Seat>) => (this.target = detail)}
        ></parlour-seat-picker>`,
      footer: actionButton(
        this,
        html`<span class="label" ${fit()}>${label}</span>`,
        move,
        'primary big',
      ),
    };
  }

  private label(name: string, night: boolean, done: boolean): string {
    if (night) return done ? t('You picked {name}', { name }) : t('Pick {name}', { name });
    return done ? t('You voted for {name}', { name }) : t('Vote to shear {name}', { name });
  }

  private hint(night: boolean): string | undefined {
    const onTheHill = this.seat in this.view.hill;
    if (this.hand.chosen)
      return night ? undefined : t('You can change it until the last vote is in.');
    if (night)
      return onTheHill ? t('You still pick, from the hill.') : t('Let nobody see your phone.');
    // The TV has the question too, but perhaps in another language.
    return onTheHill ? t('The hill’s favourite gets one vote.') : t.of(this.view.question ?? '');
  }

  /** What this player knows and the others do not. */
  private knowledge(): string {
    const { herd, plots, sniffed } = this.hand;
    const name = (seat: Seat): string => this.player(seat).name;
    const smelt = (goat: boolean): Seat[] => this.view.pen.filter((seat) => sniffed[seat] === goat);
    const marks = [...new Set(plots.map(({ target }) => target))];
    const say = (seats: Seat[], words: (names: string[]) => string): string[] =>
      seats.length > 0 ? [words(seats.map(name))] : [];
    return [
      ...say(herd, (names) =>
        t('{count, plural, one {The other goat: {names}.} other {The other goats: {names}.}}', {
          names,
          count: names.length,
        }),
      ),
      // Translators: whom the other goats have picked tonight.
      ...say(marks, (names) => t('Their pick: {names}.', { names })),
      ...say(smelt(true), (names) => t('Smells of goat: {names}.', { names })),
      ...say(smelt(false), (names) => t('No goat: {names}.', { names })),
    ].join(' ');
  }

  private secret(look: string, words: TemplateResult): TemplateResult {
    return html`<parlour-secret
      class=${look}
      ?covered=${this.covered}
      @cover=${({ detail }: CustomEvent<boolean>) => (this.covered = detail)}
    >
      <div class="card" ${fit()}>${words}</div>
    </parlour-secret>`;
  }

  static override styles = [
    handFrameStyles,
    css`
      :host {
        grid-template-rows: auto minmax(0, 1fr) auto;
      }
      :host([coached]:not([wide])) {
        grid-template-rows: auto minmax(0, 1fr) auto auto;
      }
      :host([coached]:not([wide])) .stage {
        min-height: 0;
      }
      .hint {
        min-height: 1.2em;
      }
      parlour-secret {
        flex: none;
        background: var(--shade);
      }
      .whole {
        flex: 1;
      }
      .whole .card {
        position: absolute;
        inset: 10px;
        display: flex;
        flex-direction: column;
        justify-content: center;
        gap: 6px;
        overflow-wrap: anywhere;
      }
      .portrait {
        flex: 0 1 170px;
        min-height: 0;
      }
      h3 {
        color: var(--accent);
        font-size: 1.5em;
      }
      /* As tall for a sheep as for a goat with plenty to read, so that its size tells nothing. */
      .brief {
        height: 6.2em;
        font-size: 0.9em;
      }
      .brief .card {
        display: flex;
        position: absolute;
        inset: 0;
        align-items: center;
        padding-block: 4px;
        padding-inline: 10px 52px;
        line-height: 1.15;
        text-align: start;
        overflow-wrap: anywhere;
      }
      parlour-seat-picker {
        --choice-width: 45%;
        flex: 1;
        min-height: 50px;
        overflow-y: auto;
      }
      :host(:not([wide])) .few {
        font-size: 1.2em;
      }
      parlour-seat-picker.many {
        --choice-width: 30%;
        --token-size: 1.5em;
        font-size: 0.85em;
      }
      .label {
        min-width: 0;
        white-space: nowrap;
      }
      .button.big {
        font-size: 1.2em;
      }
    `,
  ];
}
