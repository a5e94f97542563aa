import { html, LitElement, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowLeft, Plus, Undo2 } from 'lucide';
import { range } from '../../../../src/engine/index.ts';
import {
  canBecome,
  finishedAs,
  FORMS,
  PLANS,
  toGo,
} from '../../../../src/games/angry-stickmen/forms.ts';
import { withSticks } from '../../../../src/games/angry-stickmen/forms.ts';
import type { Form, Placing, Site, Slot } from '../../../../src/games/angry-stickmen/forms.ts';
import { MOST_PLACED, mostToPlace, priceOf } from '../../../../src/games/angry-stickmen/village.ts';
import { actionButton, sends } from '../../../kit/action-button.ts';
import { fit } from '../../../kit/fit.ts';
import { handFrameStyles } from '../../../kit/hand-frame.ts';
import { arrow, icon } from '../../../kit/icon.ts';
import { ghost, matches, placed, sketchOf, spotOf, spotsOf, standing, trim } from '../art.ts';
import { t } from '../messages.ts';
import { styles } from './builder-styles.ts';
import { planText } from './plan.ts';
import { becomesText, formName, givesLabel, givesSentence } from '../words.ts';

/**
 * Lays out one build, stick by stick, before it is sent. Ghost slots are shown for one form at a
 * time, because the template's twelve cross one another too closely for a finger.
 *
 * @element stickmen-builder
 * @attr {boolean} wide - The phone is sideways.
 * @attr {boolean} busy - The build is on its way.
 * @attr {boolean} planning - It is somebody else's turn, so the sticks can be laid out but not sent.
 * @fires lay - `detail` is the sticks as they now lie.
 * @fires build - `detail` is the sticks to place.
 * @fires back - The player would rather do something else. The sticks stay as they lie.
 */
@customElement('stickmen-builder')
export class StickmenBuilder extends LitElement {
  @property({ attribute: false }) sites: Site[] = [];
  @property({ type: Number }) loose = 0;
  @property({ type: Number }) middle = 0;
  @property({ type: Boolean }) busy = false;
  @property({ type: Boolean }) planning = false;
  @property({ attribute: false }) sticks: Placing[] = [];
  /** The site in view. One past the last is bare ground. */
  @state() private index = 0;
  @state() private wish: Form = 'tower';
  private laid = '';

  /** A plan or a suggestion opens where its last stick lies. */
  protected override willUpdate(): void {
    const last = this.sticks.at(-1);
    if (last && planText(this.sticks) !== this.laid) {
      this.index = last.site;
      this.wish = canBecome(this.site).includes('tower') ? 'tower' : sketchOf(this.site).form;
    }
    this.laid = planText(this.sticks);
    this.index = Math.min(this.index, this.drafted.length);
  }

  private lay(sticks: Placing[]): void {
    this.sticks = sticks;
    this.laid = planText(sticks);
    this.dispatchEvent(new CustomEvent('lay', { detail: sticks }));
  }

  private get drafted(): Site[] {
    return withSticks(this.sites, this.sticks) ?? this.sites;
  }

  private get site(): Site {
    return this.drafted[this.index] ?? [];
  }

  /** The form whose ghost is shown: the one last wished for, if the site still fits it. */
  private get goal(): Form {
    const forms = canBecome(this.site);
    return forms.includes(this.wish) ? this.wish : (forms[0] ?? this.wish);
  }

  private get full(): boolean {
    return this.sticks.length >= mostToPlace(this.loose);
  }

  private turnTo(index: number): void {
    if (index === this.index) return;
    this.index = index;
    if (this.site.length > 0 && sketchOf(this.site).form === 'stickman') this.wish = 'stickman';
  }

  private place(slot: Slot | undefined): void {
    if (slot && !this.full) this.lay([...this.sticks, { site: this.index, slot }]);
  }

  private takeBack(slot: Slot): void {
    const { index, goal } = this;
    const rest = this.sticks.filter((stick) => stick.site !== index || stick.slot !== slot);
    // Taking back a new site's only stick leaves a gap in the numbering, which the rules refuse.
    const emptied = this.site.length === 1;
    this.lay(
      rest.map((stick) =>
        emptied && stick.site > index ? { ...stick, site: stick.site - 1 } : stick,
      ),
    );
    this.wish = goal;
    if (emptied) this.index = this.drafted.length;
  }

  private undo(): void {
    const last = this.sticks.at(-1);
    if (!last) return;
    this.index = last.site;
    this.takeBack(last.slot);
  }

  /** The slots that are left to make this site that form; none if it cannot be. */
  private remaining(form: Form): Slot[] {
    return canBecome(this.site).includes(form) ? toGo(this.site, form) : [];
  }

  private towards(form: Form): void {
    if (this.full) return;
    if (this.remaining(form).length === 0) this.index = this.drafted.length;
    this.wish = form;
    this.place(toGo(this.site, form)[0]);
  }

  protected override render(): TemplateResult {
    const count = this.sticks.length;
    const build = (): boolean =>
      this.dispatchEvent(new CustomEvent('build', { detail: this.sticks }));
    return html`
      <header>
        <button
          class="button quiet round"
          aria-label=${t('Back')}
          @click=${() => this.dispatchEvent(new Event('back'))}
        >
          ${arrow(ArrowLeft)}
        </button>
        ${this.siteTabs()}
      </header>
      <div class="stage">
        ${this.canvas()}
        <p role="status">${this.status()}</p>
      </div>
      <footer>
        <div class="forms abreast">${FORMS.map((form) => this.formButton(form))}</div>
        ${this.prices()}
        <div class="send row">
          <button
            class="button quiet round"
            aria-label=${t('Take a stick back')}
            aria-disabled=${count === 0}
            @click=${this.undo}
          >
            ${arrow(Undo2)}
          </button>
          ${
            this.planning
              ? html`<p class="kept grow">
                  ${count ? t('Kept for your turn. You place it then.') : t('Lay out sticks for your next turn.')}
                </p>`
              : actionButton(
                  this,
                  count
                    ? t('Place {count, plural, one {# stick} other {# sticks}}', { count })
                    : t('Lay a stick'),
                  count > 0 && build,
                  'primary grow',
                )
          }
        </div>
      </footer>
    `;
  }

  private siteTabs(): TemplateResult {
    return html`<div class="sites row" role="group" aria-label=${t('Building sites')}>
      ${[...this.drafted, []].map((slots, index) => {
        const site = t('Site {number}: {count, plural, one {# stick} other {# sticks}}.', {
          number: index + 1,
          count: slots.length,
        });
        const figure = {
          ...standing(index === this.index ? this.goal : sketchOf(slots).form, 0, 0, 100),
          slots,
        };
        return html`<button
          class="row"
          aria-label=${slots.length ? `${site} ${becomesText(canBecome(slots))}` : t('New site')}
          aria-pressed=${index === this.index}
          @click=${() => this.turnTo(index)}
        >
          ${slots.length ? html`<svg viewBox="-110 -210 220 220" aria-hidden="true">${matches(spotsOf(figure))}</svg>` : html`${icon(Plus)} ${t.as('a new building site', 'New')}`}
        </button>`;
      })}
    </div>`;
  }

  /** A pointer's shortcut. The three buttons below reach every form from a keyboard. */
  private canvas(): TemplateResult {
    const { site, goal } = this;
    const figure = standing(goal, 0, 0, 100);
    const drawn = PLANS[goal].map((slot) => {
      const spot = spotOf(slot, figure);
      const [laid, old] = [site.includes(slot), this.sites[this.index]?.includes(slot)];
      const tap = (): void => (laid ? this.takeBack(slot) : this.place(slot));
      return svg`<g class=${old ? 'old' : laid ? 'fresh' : 'free'} data-slot=${slot} @click=${old ? null : tap}>
        <path transform=${placed(spot)} d="M0-50l30 34v32L0 50l-30-34v-32z" fill="transparent" />
        ${laid ? matches([spot]) : ghost(spot)}
      </g>`;
    });
    return html`<div class="picture">
      <svg viewBox="-125 -226 250 254" aria-hidden="true">
        ${drawn}
        <g pointer-events="none">${finishedAs(site) ? trim(goal, figure, 'var(--accent)') : ''}</g>
      </svg>
    </div>`;
  }

  private status(): string {
    const { site } = this;
    const done = finishedAs(site);
    if (done) return `${t('Finished!')} ${givesSentence(done)}`;
    if (this.full && this.sticks.length < MOST_PLACED) return t('You can’t afford another stick.');
    const forms = canBecome(site);
    if (site.length === 0)
      return t('Tap a form below to lay a stick. Up to 3 a turn cost nothing extra, and more do.');
    return forms.length > 1 ? becomesText(forms) : givesSentence(this.goal);
  }

  private formButton(form: Form): TemplateResult {
    const left = this.remaining(form).length;
    const fresh = left === 0 || this.site.length === 0;
    const note = fresh
      ? t('new, {count, plural, one {# stick} other {# sticks}}', { count: PLANS[form].length })
      : t('{count, number} to go', { count: left });
    const towards = t(
      'Towards {form, select, stickman {a stickman} house {a house} other {a tower}}',
      { form },
    );
    const label = html`<span class="visually-hidden">${towards}</span>
      <b aria-hidden="true" ${fit()}>${icon(Plus)}${formName(form)}</b>
      <small ${fit()}>${note}</small> <small class="gives" ${fit()}>${givesLabel(form)}</small>`;
    const look = form === this.goal ? 'stacked goal' : 'stacked';
    const lay = sends(this, !this.full && (() => this.towards(form)));
    return html`<button class="button ${look}" data-repeats ${lay}>${label}</button>`;
  }

  private prices(): TemplateResult {
    return html`<ol class="abreast" aria-label=${t('What it costs to place sticks')}>
      ${range(1, MOST_PLACED).map((count) => {
        const price = priceOf(count, this.middle);
        // Translators: a price list, five across a phone: "lay 4" sticks, over "pay 1", "earn 2" or "free". About seven letters each.
        const lay = t('lay {count, number}', { count });
        const change =
          price > 0
            ? t('pay {count, number}', { count: price })
            : t('earn {count, number}', { count: -price });
        const words = price === 0 ? t('free') : change;
        return html`<li aria-current=${count === this.sticks.length} ${fit()}>
          <b>${lay}</b> ${count > mostToPlace(this.loose) ? html`<s>${words}</s>` : words}
        </li>`;
      })}
    </ol>`;
  }

  static override styles = [handFrameStyles, styles];
}
