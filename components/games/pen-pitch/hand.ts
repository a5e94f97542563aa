import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Check } from 'lucide';
import type { ActionOf } from '../../../src/engine/index.ts';
import { openTo, stillWaiting, uncast } from '../../../src/games/pen-pitch/casting.ts';
import type penPitch from '../../../src/games/pen-pitch/rules.ts';
import { actionButton, sends } from '../../kit/action-button.ts';
import { GameHand } from '../../kit/game.ts';
import {
  handFrame,
  handFrameStyles,
  lookAtTheTv,
  waitingLine,
  type HandParts,
} from '../../kit/hand-frame.ts';
import '../../kit/icon.ts';
import '../../kit/seat.ts';
import '../../kit/secret.ts';
import '../../kit/sheet.ts';
import { sizeToFit } from '../../kit/lettering.ts';
import { timerRing } from '../../kit/timer.ts';
import '../../kit/word-form.ts';
import { penOnCushion } from './art.ts';
import { handStyles } from './hand-styles.ts';
import { TIPS } from './how-to.ts';
import './price-dial.ts';
import { t } from './messages.ts';
import { dollars } from './money.ts';

type Move = ActionOf<typeof penPitch>;

const picture = html`<svg class="pen" viewBox="0 0 400 190" aria-hidden="true">
  ${penOnCushion}
</svg>`;

export default class PenPitchHand extends GameHand<typeof penPitch> {
  /** "Give the others a go first?" is being asked. */
  @state() private hesitating = false;

  protected override willUpdate(): void {
    if (this.view.phase !== 'pitching' || this.held) this.hesitating = false;
  }

  protected override render(): TemplateResult {
    return handFrame(this, { stageClass: 'middle', ...this.step() });
  }

  private step(): HandParts {
    const { phase, seller, customers } = this.view;
    if (this.held) return this.waiting(lookAtTheTv());
    if (phase === 'volunteering') return this.volunteering();
    if (this.seat === seller) {
      if (phase === 'assigning') return this.assigning();
      return phase === 'pitching' ? this.selling() : this.waiting(t('The pen is yours to sell'));
    }
    if (!customers.includes(this.seat))
      return this.waiting(t('You’re a customer from the next sale'));
    if (phase === 'suggesting') return this.suggesting();
    if (phase === 'claiming') return this.claiming();
    return phase === 'pitching'
      ? this.shopping()
      : this.waiting(t('The seller is settling a clash'));
  }

  private volunteering(): HandParts {
    if (!this.myMove) return this.waiting(t('Who sells first?'));
    return {
      stage: html`${picture}
        <h2>${t('Who sells first?')}</h2>
        <p class="soft countdown row">
          ${timerRing(this.scene.timer('question'))}
          ${t('If nobody offers in time, chance decides.')}
        </p>`,
      footer: [
        actionButton(this, t('Not me'), { type: 'answer', me: false }),
        actionButton(this, t('That’s me'), { type: 'answer', me: true }, 'primary big'),
      ],
    };
  }

  private waiting(title: string): HandParts {
    const { seller, receipt, ready, traits } = this.view;
    const coming = this.seat === seller && !this.held ? Object.values(traits) : [];
    const tips = TIPS[this.seat === seller ? 'seller' : 'customer'];
    return {
      stage: html`${picture}
        <h2>${title}</h2>
        ${coming.length > 0 ? html`<p>${t('Think up a line for each: {traits}.', { traits: coming })}</p>` : nothing}`,
      footer: html`${this.held ? nothing : html`<p class="soft">${waitingLine(this)}</p>`}
        <p class="tip plate">
          <b>${t('Tip')}</b> ${t.of(tips[(receipt.length + ready.length) % tips.length] ?? '')}
        </p>`,
    };
  }

  private suggesting(): HandParts {
    const { lap, receipt, seller } = this.view;
    const { idea, suggested, character } = this.hand;
    return {
      stage: html`${picture}
        <h2>${lap === 1 ? t('I’d love to see a customer who is…') : t('And a second trait…')}</h2>
        <p class="soft">
          ${suggested ? `${t('Sent!')} ${waitingLine(this)}` : t('Somebody else will have to act it out.')}
          ${character.length > 0 ? html`<span data-secret>${t('So far you are {traits}.', { traits: character })}</span>` : nothing}
        </p>`,
      footer: keyed(
        `${receipt.length} ${seller} ${lap}`,
        html`<parlour-word-form
          label=${t('Your trait')}
          draft="trait ${receipt.length} ${seller} ${lap}"
          placeholder=${t('sleepy, a pirate…')}
          .idea=${this.suggestedMove?.type === 'suggest' ? this.suggestedMove.trait : (idea ?? '')}
          .sent=${suggested ?? ''}
          ?busy=${this.busy}
          @idea=${() => this.act({ type: 'idea' })}
          @send=${({ detail: trait }: CustomEvent<string>) => this.act({ type: 'suggest', trait })}
        ></parlour-word-form>`,
      ),
    };
  }

  private claiming(): HandParts {
    const { presented, claims, hidden } = this.view;
    const advice = hidden
      ? t('Not a word: the seller is listening! Just tap one.')
      : t('Talk it over, and tap one.');
    const mine = claims[this.seat];
    const claim = (author: string | null): Move => ({ type: 'claim', author });
    const authors = presented.filter((author) => author !== this.seat);
    return {
      stage: html`<h2>${t('Which will you play?')}</h2>
        <div class="choices">
          ${authors.map((author) => this.trait(author, mine === author, claim(author)))}
        </div>`,
      footer: html`<p class="soft">
          ${mine === undefined ? advice : t('You can switch until everybody has chosen.')}
        </p>
        <button class="button" aria-pressed=${mine === null} ${sends(this, claim(null))}>
          ${t('I’ll play anything')}
        </button>`,
      stageClass: 'middle list',
    };
  }

  private trait(author: string, chosen: boolean, choose: Move): TemplateResult {
    const { customers, claims, casting } = this.view;
    const keen = customers.filter((seat) => claims[seat] === author && !casting[seat]);
    return html`<button class="button trait" aria-pressed=${chosen} ${sends(this, choose)}>
      <bdi translate="no">${this.hand.traits[author] ?? this.view.traits[author]}</bdi>
      ${
        keen.length > 0
          ? html`<span class="keen wrap">
              <span class="visually-hidden">${t('claimed by')}</span>
              ${keen.map((seat) => html`<parlour-seat layout="token" .player=${this.player(seat)}></parlour-seat>`)}
            </span>`
          : nothing
      }
    </button>`;
  }

  private assigning(): HandParts {
    const { customers, casting } = this.view;
    const [customer = ''] = uncast(customers, casting);
    return {
      stage: html`<p class="soft">${t('The customers can’t agree, so you decide.')}</p>
        <parlour-seat layout="token" class="large" .player=${this.player(customer)}></parlour-seat>
        <h2>${t('What will {name} play?', { name: this.player(customer).name })}</h2>`,
      footer: html`${openTo(customer, customers, casting).map((author) =>
        this.trait(author, false, { type: 'assign', customer, author }),
      )}`,
      footerClass: 'choices',
    };
  }

  private selling(): HandParts {
    const { customers, talkingTo, pitched, characters, cents, overtime } = this.view;
    return {
      stage: html`<h2>${overtime ? t('Try somebody else?') : t('Who are you talking to?')}</h2>
        <div class="choices">
          ${customers.map(
            (customer) =>
              html`<button
                class="button customer"
                aria-pressed=${talkingTo === customer}
                ${sends(this, { type: 'approach', customer })}
              >
                <parlour-seat .player=${this.player(customer)}
                  ><bdi translate="no">${t.list(characters[customer] ?? [])}</bdi></parlour-seat
                >
                ${pitched.includes(customer) ? html`<parlour-icon .icon=${Check} label=${t('pitched')}></parlour-icon>` : nothing}
              </button>`,
          )}
        </div>`,
      footer: html`<p class="soft">${t('Pitch out loud. Any price goes.')}</p>
        <pen-pitch-price
          .cents=${cents}
          .setPrice=${(cents: number) => this.act({ type: 'price', cents })}
        ></pen-pitch-price>`,
      stageClass: 'middle list',
    };
  }

  private shopping(): HandParts {
    const { cents, talkingTo, seller } = this.view;
    const character = t.list(this.hand.character);
    const others = stillWaiting(this.view, this.seat);
    const buy = (anyway: boolean): unknown => {
      this.hesitating = !anyway && others.length > 0;
      return this.hesitating || this.act({ type: 'buy', cents, anyway });
    };
    const mine = talkingTo === this.seat;
    return {
      stage: html`<parlour-secret class="look column" label=${t('your character')}>
        <p class="character pops">
          <span>${t.as('a heading, above the part that the player acts', 'You are')}</span>
          <bdi
            translate="no"
            style="font-size:calc(${sizeToFit(character, 266, 180, 76)} * var(--unit))"
            >${character}</bdi
          >
        </p>
      </parlour-secret>`,
      footer: html`<p class=${mine ? 'called plate pops' : 'soft'}>
          ${mine ? t('{seller} is talking to you!', { seller: this.player(seller ?? '').name }) : t('Stay in character. Buy when you’re won over.')}
        </p>
        ${actionButton(this, t('Not yet, thanks'), mine && { type: 'decline' })}
        ${actionButton(this, t('Buy for {price}', { price: dollars(cents) }), () => buy(false), 'big primary')}
        <parlour-sheet
          heading=${t('Give the others a go first?')}
          ?open=${this.hesitating}
          @close=${() => (this.hesitating = false)}
        >
          <p>
            ${others.length > 0 ? t('The seller has yet to try {names}.', { names: this.names(others) }) : t('Everybody has had a go now.')}
          </p>
          <div class="row" slot="footer">
            ${actionButton(this, t('Buy anyway'), () => buy(true), 'grow')}
            <button class="button primary grow" @click=${() => (this.hesitating = false)}>
              ${t('I’ll wait')}
            </button>
          </div>
        </parlour-sheet>`,
    };
  }

  static override styles = [handFrameStyles, handStyles];
}
