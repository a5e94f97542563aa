import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { literal } from 'lit/static-html.js';
import { STORY_PROMPTS } from '../../../../src/games/eternal-quest/content/names.ts';
import type { Hex } from '../../../../src/games/eternal-quest/world/map.ts';
import type { Quest } from '../../../../src/games/eternal-quest/types.ts';
import {
  PLACE_NAME_LENGTH,
  STORY_LENGTH,
} from '../../../../src/games/eternal-quest/world/world-file.ts';
import '../../../kit/sheet.ts';
import { drafted, TextDraft } from '../../../kit/text-draft.ts';
import { t } from '../messages.ts';
import { placeCalled } from '../text/names.ts';
import { taskTitle } from '../text/phrases.ts';
import './pages.ts';
import { Panel, panelStyles } from './panel.ts';

/** A place to name, a quest to tell of, or with neither a line for the chronicle. */
export interface Subject {
  hex?: Hex;
  quest?: Quest;
  /** Picks the prompt, which must not change under the writer. */
  day: number;
}

/** Asks the hand to open this sheet on a subject, or with null to close it. */
export function write(from: HTMLElement, subject: Subject | null): void {
  from.dispatchEvent(new CustomEvent('write', { detail: subject, bubbles: true, composed: true }));
}

/**
 * A sheet for naming a place and for writing in the chronicle.
 *
 * @element quest-writing
 * @fires write - With null, when it is done.
 */
@customElement('quest-writing')
export class QuestWriting extends Panel {
  @property({ attribute: false }) subject: Subject = { day: 0 };
  private writing = false;
  private readonly placeName = new TextDraft(this, () => `name ${this.subject.hex}`);
  private readonly line = new TextDraft(
    this,
    () => `line ${this.subject.hex} ${this.subject.quest?.id}`,
  );

  private async write(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (this.writing) return;
    this.writing = true;
    const [name, text] = [this.placeName.text.trim(), this.line.text.trim()];
    const { hex, quest } = this.subject;
    const place = this.view.world.places[hex ?? ''];
    const unchanged = !hex || !place || (place.named && (!name || name === place.name));
    const named =
      unchanged ||
      (await this.placeName.send(() => this.act({ type: 'name', hex, name: name || place.name })));
    const told =
      named &&
      (!text ||
        (await this.line.send(() => this.act({ type: 'tell', text, hex, quest: quest?.id }))));
    this.writing = false;
    if (told) write(this, null);
  }

  protected override render(): TemplateResult {
    const { hex, quest, day } = this.subject;
    const { world, phase } = this.view;
    const place = world.places[hex ?? ''];
    const prompts = STORY_PROMPTS[place?.kind ?? quest?.kind ?? 'road'];
    const naming = place?.named === false;
    const heading = naming
      ? t('Name this {kind, select, city {city} other {village}}', { kind: place.kind })
      : quest
        ? taskTitle(quest)
        : t('The chronicle');
    return html`<parlour-sheet open heading=${heading} @close=${() => write(this, null)}>
      <form class="column" @submit=${this.write}>
        ${phase.name === 'fight' && this.myMove ? html`<p role="alert">${t('A fight is waiting for your orders.')}</p>` : nothing}
        ${place ? html`<label>${naming ? t('Its name') : t('This {kind, select, city {city} other {village}}’s name', { kind: place.kind })}<input class="field" name="name" enterkeyhint="next" ?data-wanted=${naming} dir="auto" autocomplete="off" maxlength=${PLACE_NAME_LENGTH} placeholder=${placeCalled(place.name)} ${drafted(this.placeName)} /></label>` : nothing}
        <label
          >${t.of(prompts[day % prompts.length] ?? '')}
          <input
            class="field"
            name="text"
            dir="auto"
            autocomplete="off"
            maxlength=${STORY_LENGTH}
            placeholder=${place ? t('A line, if you like') : t('Make it up')}
            ${drafted(this.line)}
          />
        </label>
        <button class="button primary">
          ${naming ? t('Put it on the map') : t('Write it down')}
        </button>
      </form>
      ${naming || quest ? nothing : this.panel(literal`quest-pages`)}
    </parlour-sheet>`;
  }

  static override styles = [
    panelStyles,
    css`
      label {
        display: grid;
        gap: 4px;
      }
    `,
  ];
}
