import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ChevronLeft, ChevronRight } from 'lucide';
import {
  CLASS_IDS,
  CLASSES,
  RACE_IDS,
  RACES,
} from '../../../../src/games/eternal-quest/content/heroes.ts';
import type { ClassId, RaceId } from '../../../../src/games/eternal-quest/content/heroes.ts';
import { HERO_NAMES, partyName } from '../../../../src/games/eternal-quest/content/names.ts';
import { SKILLS, type SkillId } from '../../../../src/games/eternal-quest/content/skills.ts';
import { firstSkillsFor, LIFE } from '../../../../src/games/eternal-quest/parties/hero.ts';
import {
  HERO_NAME_LENGTH,
  PARTY_NAME_LENGTH,
} from '../../../../src/games/eternal-quest/parties/party-file.ts';
import { actionButton } from '../../../kit/action-button.ts';
import { ClosesOnBack } from '../../../kit/back.ts';
import { fit } from '../../../kit/fit.ts';
import { arrow } from '../../../kit/icon.ts';
import { drafted, TextDraft } from '../../../kit/text-draft.ts';
import { heroFigure, portrait } from '../art/heroes.ts';
import { t } from '../messages.ts';
import { heroCalled, partyCalled } from '../text/names.ts';
import { buildOf } from '../text/phrases.ts';
import { attributeTiles, factStyles, gearList } from './hero-facts.ts';
import { Panel, panelStyles } from './panel.ts';

interface Recruit {
  race: RaceId;
  class: ClassId;
  skill: SkillId;
}

const anyOf = <T>(items: readonly T[]): T => items[Math.floor(Math.random() * items.length)] as T;

/**
 * Makes a party by hand, one hero at a time.
 *
 * @element quest-builder
 * @fires back - The player would rather not.
 */
@customElement('quest-builder')
export class QuestBuilder extends Panel {
  @state() private shown = 0;
  @state() private recruits: Recruit[] = [
    { race: 'dwarf', class: 'soldier', skill: 'cleave' },
    { race: 'half-orc', class: 'thief', skill: 'backstab' },
    { race: 'elf', class: 'mage', skill: 'fireball' },
    { race: 'half-elf', class: 'cleric', skill: 'heal' },
  ];
  private readonly name = new TextDraft(this, 'party name');
  private readonly heroNames = this.recruits.map(
    (_, index) => new TextDraft(this, `hero ${index}`),
  );
  private readonly suggestedName = partyName(anyOf);
  private readonly luck = anyOf([0, 1, 2, 3, 4]);

  constructor() {
    super();
    new ClosesOnBack(this, () => this.back());
  }

  private back(): void {
    this.dispatchEvent(new Event('back', { bubbles: true }));
  }

  private get recruit(): Recruit {
    return this.recruits[this.shown] as Recruit;
  }

  private suggested({ race }: Recruit, index: number): string {
    return HERO_NAMES[race][this.luck + index] ?? '';
  }

  private change(changes: Partial<Recruit>): void {
    const next = { ...this.recruit, ...changes };
    if (!firstSkillsFor(next).includes(next.skill)) [next.skill] = CLASSES[next.class].skills;
    this.recruits = this.recruits.map((other, index) => (index === this.shown ? next : other));
  }

  private async make(): Promise<boolean> {
    const heroes = this.recruits.map((one, index) => ({
      ...one,
      name: this.heroNames[index]?.text.trim() || this.suggested(one, index),
    }));
    const made = await this.name.send((name) =>
      this.act({ type: 'make', name: name.trim() || this.suggestedName, heroes }),
    );
    if (made) for (const name of this.heroNames) name.clear();
    return made;
  }

  private wheel<Key extends 'race' | 'class'>(
    key: Key,
    ids: readonly Recruit[Key][],
    name: string,
  ): TemplateResult {
    const turn = (by: number): void =>
      this.change({ [key]: ids.at((ids.indexOf(this.recruit[key]) + by) % ids.length) });
    return html`<div class="wheel between">
      <button
        class="button round"
        aria-label=${key === 'race' ? t('Previous race') : t('Previous class')}
        @click=${() => turn(-1)}
      >
        ${arrow(ChevronLeft)}
      </button>
      <b aria-live="polite" ${fit()}>${t.of(name)}</b>
      <button
        class="button round"
        aria-label=${key === 'race' ? t('Next race') : t('Next class')}
        @click=${() => turn(1)}
      >
        ${arrow(ChevronRight)}
      </button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { recruit } = this;
    const hero = {
      ...recruit,
      name: '',
      life: LIFE,
      skills: [recruit.skill],
      carried: [recruit.skill],
    };
    return html`<div class="row tabs">
        ${this.recruits.map((one, index) => html`<button class="card" aria-label=${t('Hero {number}: {build}', { number: index + 1, build: buildOf(one) })} aria-pressed=${index === this.shown} @click=${() => (this.shown = index)}>${portrait(one)}</button>`)}
      </div>
      <div class="sitter">
        ${heroFigure(recruit)}
        <div class="grow column">
          ${this.wheel('race', RACE_IDS, RACES[recruit.race].name)}
          ${this.wheel('class', CLASS_IDS, CLASSES[recruit.class].name)}
        </div>
      </div>
      ${attributeTiles(hero, 1)} ${gearList(hero, 1)}
      <h3>${t('First skill')}</h3>
      ${firstSkillsFor(recruit).map(
        (skill) =>
          html`<button
            class="card"
            aria-pressed=${skill === recruit.skill}
            @click=${() => this.change({ skill })}
          >
            <span class="grow"
              ><b>${t.of(SKILLS[skill].name)}</b><small>${t.of(SKILLS[skill].text)}</small></span
            >
          </button>`,
      )}
      <form>
        <label
          >${t('Hero’s name')}
          <input
            class="field"
            dir="auto"
            maxlength=${HERO_NAME_LENGTH}
            placeholder=${heroCalled(this.suggested(recruit, this.shown))}
            ${drafted(this.heroNames[this.shown] as TextDraft)}
          />
        </label>
        <label
          >${t('Party’s name')}
          <input
            class="field"
            dir="auto"
            maxlength=${PARTY_NAME_LENGTH}
            placeholder=${partyCalled(this.suggestedName)}
            ${drafted(this.name)}
          />
        </label>
      </form>
      <div class="foot plinth row">
        <button class="button" @click=${this.back}>${t('Back')}</button>
        ${actionButton(this, t('Lead these four'), () => this.make(), 'primary')}
      </div>`;
  }

  static override styles = [
    panelStyles,
    factStyles,
    css`
      form {
        display: contents;
      }
      .wheel b {
        min-width: 0;
        text-align: center;
      }
      .wheel {
        font-size: 1.05em;
        gap: 0;
      }
    `,
  ];
}
