import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { must } from '../../../src/engine/json.ts';
import { wordLanguageOf } from '../../../src/engine/word-language.ts';
import { bestOf, ownNameOf } from '../../../src/language/tags.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from '../messages.ts';

/**
 * The language that the picked game's words are in, if it is a word game. Whoever is in charge
 * chooses it, for the whole night.
 *
 * @element parlour-word-language
 */
@customElement('parlour-word-language')
export class ParlourWordLanguage extends RoomScreen {
  private picker(offered: readonly string[], played: string): TemplateResult {
    const choose = ({ target }: Event): void => {
      const wordLanguage = (target as HTMLSelectElement).value;
      void this.ask({ type: 'settings', settings: { wordLanguage } });
    };
    const options = offered.map(
      (tag) =>
        html`<option value=${tag} lang=${tag} .selected=${live(tag === played)}>
          ${ownNameOf(tag)}
        </option>`,
    );
    return html`<label>
      ${
        // Translators: before a list of languages. It picks the language of the words that are played with.
        t('Words in')
      }
      <select class="field" translate="no" @change=${choose}>
        ${options}
      </select>
    </label>`;
  }

  protected override render(): TemplateResult {
    const offered = this.games.current?.about.wordLanguages ?? [];
    const wanted = this.view.settings.wordLanguage ?? 'en';
    const chooses = this.room.inCharge && offered.length > 1;
    const lacks = !bestOf(offered, [wanted]);
    this.hidden = offered.length === 0;
    if (this.hidden) return html``;
    const played = must(wordLanguageOf({ wordLanguages: offered }, wanted));
    // Translators: {language} is a language's own name for itself, such as "Deutsch".
    const told = t('Words in: {language}', { language: ownNameOf(played) });
    // Translators: {language} is a language's own name for itself. The game has no words in it. Keep it short.
    const lack = t('It has none in {language}.', { language: ownNameOf(wanted) });
    return html`${chooses ? this.picker(offered, played) : html`<span>${told}</span>`}
    ${lacks ? html`<span class="lack">${lack}</span>` : ''}`;
  }

  static override styles = [
    base,
    controls,
    css`
      :host(:not([hidden])),
      label {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0.2em 0.6em;
      }
      select.field {
        width: auto;
        min-height: 44px;
        padding-block: 0.1em;
        font-size: 1em;
      }
      .lack {
        color: var(--gold);
        font-size: 0.92em;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-word-language': ParlourWordLanguage;
  }
}
