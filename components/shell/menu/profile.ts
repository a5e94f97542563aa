import { css, html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { LIMITS } from '../../../src/room/protocol/limits.ts';
import { lookOf } from '../../kit/player.ts';
import { base, controls } from '../../kit/styles.ts';
import { drafted, TextDraft } from '../../kit/text-draft.ts';
import { shellStyles, tokenOf } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from './messages.ts';

/** Only the first 16 looks differ in both colour and shape, so the rest wait for a crowd. */
const DISTINCT = 16;

/**
 * A guest's own name and look.
 *
 * @element parlour-profile
 */
@customElement('parlour-profile')
export class ParlourProfile extends RoomScreen {
  @query('input') private field!: HTMLInputElement;
  private readonly name = new TextDraft(
    this,
    () => `rename ${this.room.me?.name}`,
    () => this.room.me?.name ?? '',
  );

  private async rename(event: Event): Promise<void> {
    event.preventDefault();
    if (await this.name.send(() => this.ask({ type: 'rename', name: this.field.value }))) {
      this.toasts.show({ text: t('Name changed.') });
    }
  }

  protected override render(): TemplateResult {
    const { me } = this.room;
    const { people } = this.view;
    const offered = people.length < DISTINCT ? DISTINCT : LIMITS.people;
    const looks = Array.from({ length: offered }, (_, look) => {
      const mine = look === me?.look;
      return html`<button
        aria-label=${lookOf(look).label}
        aria-pressed=${mine}
        ?disabled=${!mine && people.some((person) => person.look === look)}
        @click=${this.asks({ type: 'look', look })}
      >
        ${tokenOf({ look })}
      </button>`;
    });
    return html`
      <div class="looks">${looks}</div>
      <form @submit=${this.rename}>
        <input class="field" aria-label=${t('Your name')} dir="auto" ${drafted(this.name)} />
        <button class="button">${t('Rename')}</button>
      </form>
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      .looks {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(4em, 1fr));
        gap: 0.3em;
      }
      .looks button {
        padding: 0.5em;
        border-radius: var(--radius);
      }
      .looks :disabled {
        opacity: 0.2;
      }
      [aria-pressed='true'] {
        background: var(--shade);
        box-shadow: inset 0 0 0 0.2em var(--gold);
      }
      .token {
        display: block;
        width: 100%;
        height: auto;
      }
      form {
        display: flex;
        gap: 0.5em;
        margin-top: 0.8em;
      }
      form .button {
        flex: none;
      }
    `,
  ];
}
