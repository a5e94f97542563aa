import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowLeft, Pencil } from 'lucide';
import {
  faultInName,
  lettersOf,
  MAX_NAME_LENGTH,
  valueOf,
} from '../../../src/games/word-clock/tiles.ts';
import { arrangement } from '../../kit/arrangement.ts';
import { arrow, icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import '../../kit/tile.ts';
import { drafted, TextDraft } from '../../kit/text-draft.ts';
import { t } from './messages.ts';
import { directionOfTiles } from './pot.ts';
import { NAME_FAULTS } from './wording.ts';

/**
 * A player's full name as tiles, of which they pick some for the pot.
 *
 * @element word-clock-name
 * @attr {string} name - What the field starts with.
 * @attr {boolean} settled - The name is on the master sheet, so there is no field.
 * @attr {boolean} correcting - The name is on the master sheet, and is being typed again.
 * @attr {boolean} busy
 * @attr {string} words - The word language, whose tiles the name is spelled in.
 * @slot - Under the field.
 * @cssprop --columns - The grid's columns; one by default.
 * @cssprop --tiles-at - The tiles' place in that grid.
 * @fires correcting - `detail` is whether the player wants to correct the name.
 * @fires give - `detail` is `{ name, letters }`.
 */
@customElement('word-clock-name')
export class NameForm extends LitElement {
  @property() name = '';
  @property() words = 'en';
  @property({ type: Boolean }) settled = false;
  @property({ type: Boolean }) correcting = false;
  @property({ type: Boolean }) busy = false;
  private readonly typed = new TextDraft(this, 'full name', () => this.name);
  @state() private leftOut: number[] = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('settled') && this.settled) this.typed.clear();
  }

  protected override render(): TemplateResult {
    const name = this.typed.text.trim();
    const fault = faultInName(name, this.words);
    const all = fault ? [] : [...lettersOf(name, this.words)];
    const letters = all.filter((_, at) => !this.leftOut.includes(at)).join('');
    const give = (event: Event): void => {
      event.preventDefault();
      this.dispatchEvent(new CustomEvent('give', { detail: { name, letters } }));
    };
    return html`<form @submit=${give}>
      ${
        this.settled
          ? html`<h3>${t('A new board needs your letters, {name}', { name })}</h3>`
          : html`<div class="column">
              <label>
                ${t('Your full name')}
                <input
                  class="field"
                  dir="auto"
                  autocomplete="name"
                  maxlength=${MAX_NAME_LENGTH}
                  ${drafted(this.typed)}
                  @input=${() => (this.leftOut = [])}
                /> </label
              ><slot></slot>
            </div>`
      }
      <div class="tiles wrap" dir=${directionOfTiles({ wordLanguage: this.words })}>
        ${all.map((letter, at) => this.tile(letter, at))}
      </div>
      <p class="soft" role="status">
        ${fault && name ? t.of(NAME_FAULTS[fault]) : this.settled ? t('Tap a tile to leave it out.') : t('More letters, more words. Tap any to leave it out.')}
      </p>
      <div class="row">
        ${this.settled || this.correcting ? this.switch() : nothing}
        <button class="button big primary grow" ?disabled=${letters === '' || this.busy}>
          ${this.correcting ? t('Correct it') : t('Add {count, plural, one {# tile} other {# tiles}}', { count: letters.length })}
        </button>
      </div>
    </form>`;
  }

  private switch(): TemplateResult {
    const detail = !this.correcting;
    const turn = (): void => {
      this.typed.clear();
      this.dispatchEvent(new CustomEvent('correcting', { detail }));
    };
    return html`<button
      type="button"
      class="button quiet round"
      aria-label=${detail ? t('Correct my name') : t('Keep my name as it was')}
      @click=${turn}
    >
      ${detail ? icon(Pencil) : arrow(ArrowLeft)}
    </button>`;
  }

  private tile(letter: string, at: number): TemplateResult {
    const out = this.leftOut.includes(at);
    const toggle = (): void => {
      this.leftOut = out ? this.leftOut.filter((other) => other !== at) : [...this.leftOut, at];
    };
    return html`<button type="button" aria-pressed=${!out} @click=${toggle}>
      <parlour-tile
        letter=${letter}
        value=${valueOf(letter, this.words)}
        ?dim=${out}
      ></parlour-tile>
    </button>`;
  }

  static override styles = [
    base,
    controls,
    arrangement,
    css`
      :host {
        display: flex;
        flex: 1;
        min-height: 0;
      }
      form {
        display: grid;
        flex: 1;
        grid-template: auto minmax(46px, 1fr) auto / var(--columns, 100%);
        gap: 6px 12px;
      }
      h3 {
        font-size: 1.2em;
        overflow-wrap: anywhere;
      }
      .column {
        gap: 10px;
      }
      .field {
        margin-top: 4px;
      }
      label {
        font-weight: 600;
        text-align: start;
      }
      .tiles {
        grid-area: var(--tiles-at, auto);
        align-content: center;
        align-content: safe center;
        min-height: 0;
        overflow: auto;
        gap: 0;
      }
      .tiles button {
        width: 46px;
        height: 46px;
        font-size: 28px;
        outline-offset: -2px;
      }
      parlour-tile {
        transition: transform 0.15s;
        animation: pop 0.25s var(--spring);
      }
      parlour-tile[dim] {
        transform: scale(0.72) rotate(-14deg);
      }
      .row .big {
        width: auto;
      }
      p {
        font-size: 0.9em;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'word-clock-name': NameForm;
  }
}
