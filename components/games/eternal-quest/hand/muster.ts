import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { literal } from 'lit/static-html.js';
import { Dices } from 'lucide';
import type { Belonging } from '../../../../src/engine/index.ts';
import { levelOf } from '../../../../src/games/eternal-quest/parties/hero.ts';
import { readParty } from '../../../../src/games/eternal-quest/parties/party-file.ts';
import type { Clash, Party } from '../../../../src/games/eternal-quest/types.ts';
import { actionButton, sends } from '../../../kit/action-button.ts';
import { icon } from '../../../kit/icon.ts';
import { heroFigure, portrait } from '../art/heroes.ts';
import { t } from '../messages.ts';
import { openFile } from '../storage/files.ts';
import { partiesOnPhone } from '../storage/phone-parties.ts';
import { partyCalled } from '../text/names.ts';
import { goldText, levelText, skillsText, xpText } from '../text/phrases.ts';
import { faultSentence } from '../text/refusals.ts';
import './builder.ts';
import { Panel, panelStyles, type Move } from './panel.ts';
import { bringing, choicesOf, heldByAnother } from './party-choices.ts';

const PARADE = [
  { race: 'dwarf', class: 'soldier' },
  { race: 'elf', class: 'mage' },
  { race: 'halfling', class: 'thief' },
  { race: 'half-orc', class: 'cleric' },
] as const;

/**
 * Gets a seat its party: rolled, built, from this phone, from the host, from a file or by asking.
 *
 * @element quest-muster
 */
@customElement('quest-muster')
export class QuestMuster extends Panel {
  @state() private building = false;
  @state() private browsing = false;
  @state() private trouble: (() => string) | null = null;
  private readonly onPhone = partiesOnPhone();

  private async open(): Promise<void> {
    try {
      const party = await openFile(readParty);
      const held = party && heldByAnother(party, this.belongings);
      this.trouble = held
        ? () =>
            t('On this host, “{party}” belongs to {name}. Ask for it.', {
              party: partyCalled(held.title),
              name: held.owner ?? '',
            })
        : null;
      if (party && !held) await this.act(bringing(party, this.belongings));
    } catch (error) {
      this.trouble = () => t.say(error);
    }
  }

  private card(party: Party, title: string, note: string, move: Move): TemplateResult {
    const skills = party.heroes.flatMap((hero) => hero.skills).length;
    return html`<button class="card" ${sends(this, move)}>
      <span class="faces">${party.heroes.map(portrait)}</span>
      <span class="grow">
        <b dir="auto">${title}</b>
        <small
          >${levelText(levelOf(party))} · ${xpText(party.xp)} · ${goldText(party.gold)} ·
          ${skillsText(skills)}</small
        >
        <small dir="auto">${note}</small>
      </span>
    </button>`;
  }

  private choice({ phone, host }: Clash): TemplateResult {
    const note = (one: Party, other: Party): string =>
      one.saves > other.saves ? t('Played further') : '';
    return html`<h2>${t('Which copy of “{party}”?', { party: partyCalled(phone.name) })}</h2>
      <p class="soft">
        ${t('Your copy and the host’s differ. Pick the one to lead. The other is kept as a spare, so nothing is lost.')}
      </p>
      ${this.card(phone, t('Your copy'), note(phone, host), { type: 'choose', copy: 'phone' })}
      ${this.card(host, t('The host’s copy'), note(host, phone), { type: 'choose', copy: 'host' })}`;
  }

  /** A party that is somebody else's just now. */
  private elsewhere({ shelf, key, title, owner, standing }: Belonging): TemplateResult {
    const party = partyCalled(title);
    const taken = standing === 'taken';
    const whose =
      owner === null
        ? t('Kept by the host')
        : taken
          ? t('Now with {name}', { name: owner })
          : t('Belongs to {name}', { name: owner });
    return html`<div class="card">
      <span class="grow"><b dir="auto">${party}</b><small>${whose}</small></span>
      ${
        standing === 'asked'
          ? html`<small role="status">${t('Waiting for a yes…')}</small>`
          : html`<button
              class="button ${taken ? 'primary' : 'quiet'}"
              aria-label=${taken ? t('Take it back: {party}', { party }) : t('Ask for {party}', { party })}
              @click=${() => this.askFor({ shelf, key })}
            >
              ${taken ? t('Take it back') : t('Ask')}
            </button>`
      }
    </div>`;
  }

  private others(parties: Belonging[]): TemplateResult {
    return html`<details
      ?open=${this.browsing}
      @toggle=${(event: Event) => (this.browsing = (event.target as HTMLDetailsElement).open)}
    >
      <summary class="soft">
        ${t('Other parties ({count, number})', { count: parties.length })}
      </summary>
      <div class="column">
        <small>${t('One becomes yours if its owner or the table says yes.')}</small>
        ${parties.map((one) => this.elsewhere(one))}
      </div>
    </details>`;
  }

  protected override render(): TemplateResult {
    if (this.hand.clash) return this.choice(this.hand.clash);
    if (this.building)
      return html`<div class="panel builder" @back=${() => (this.building = false)}>
        ${this.panel(literal`quest-builder`)}
      </div>`;
    const choices = choicesOf(this.onPhone.parties, this.belongings);
    // A party that this player has led is not tucked away: the host may just not know their phone.
    const copied = this.onPhone.parties.map((party) => heldByAnother(party, this.belongings));
    const known = this.belongings.filter((one) => one.standing === 'taken' || copied.includes(one));
    const others = this.belongings.filter((one) => one.standing !== 'mine' && !known.includes(one));
    const own = choices.length + known.length;
    return html`<h2>${t('Who will you lead?')}</h2>
      ${choices.map(({ party, title, note, action }) => this.card(party, partyCalled(title), note, action))}
      ${known.map((one) => this.elsewhere(one))}
      ${others.length > 0 ? this.others(others) : nothing}
      ${
        own > 1 || (this.browsing && others.length > 0)
          ? nothing
          : html`<div class="parade parchment">
              <div>${PARADE.map(heroFigure)}</div>
              <p>${t('Four heroes, yours for tonight and for every night after.')}</p>
            </div>`
      }
      ${this.onPhone.faults.map((fault) => html`<p class="soft">${t('A party on this phone cannot be led.')} ${t.say(faultSentence(fault))}</p>`)}
      <div class="foot column ${own + others.length > 0 ? 'plinth' : ''}">
        ${this.trouble ? html`<p role="alert">${this.trouble()}</p>` : nothing}
        <div class="row">
          <button class="button" @click=${() => (this.building = true)}>
            ${t('Build my own')}
          </button>
          <button class="button" @click=${this.open}>${t('Open a file')}</button>
        </div>
        ${actionButton(this, html`${icon(Dices)} ${t('Roll me a party')}`, { type: 'roll' }, own > 0 ? 'big' : 'big primary')}
      </div>`;
  }

  static override styles = [
    panelStyles,
    css`
      .builder {
        display: flex;
      }
      summary {
        padding: 11px 0;
        cursor: pointer;
      }
      .card .button {
        flex: none;
        max-width: 50%;
        padding-inline: 0.7em;
      }
      .faces {
        display: grid;
        grid-template-columns: auto auto;
        gap: 2px;
        font-size: 12px;
      }
      .parade {
        display: grid;
        flex: 1;
        align-content: center;
        gap: 8px;
        padding: 8px 12px;
        font-size: 1.1em;
      }
      .figure {
        width: min(var(--parade, 45%), var(--hand-height) * 0.19);
        margin: 0 2%;
      }
      :host([wide]) .parade div {
        display: none;
      }
    `,
  ];
}
