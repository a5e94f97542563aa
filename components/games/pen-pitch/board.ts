import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { Check, Ellipsis, VenetianMask } from 'lucide';
import type penPitch from '../../../src/games/pen-pitch/rules.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import '../../kit/callout.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/seat.ts';
import { timerRing } from '../../kit/timer.ts';
import { sizeToFit } from '../../kit/lettering.ts';
import { penOnCushion, shopFront, till } from './art.ts';
import { boardStyles } from './board-styles.ts';
import { TIPS } from './how-to.ts';
import { tagStyle } from './tag.ts';
import { t } from './messages.ts';
import { dollars } from './money.ts';

const scenery = shopFront(1920, 940, 800);
const CARDS = { width: 1728, height: 400, gap: 16, widest: 440 };

export default class PenPitchBoard extends GameBoard<typeof penPitch> {
  protected override render(): TemplateResult {
    const { question, seller, cents } = this.view;
    const { standing } = this;
    const title = this.headline();
    const stage = html`
      ${keyed(title, html`<h2 class="headline cut" style="font-size:${sizeToFit(title, 1700, 76, 64)}px">${title}</h2>`)}
      <ol class="customers wrap ${standing.length > 5 ? 'crowded' : ''}">
        ${standing.map((seat) => this.card(seat))}
      </ol>
      ${seller ? keyed(seller, html`<parlour-seat class="seller pops" layout="column" .player=${this.player(seller)}>${t('Seller')}</parlour-seat>`) : nothing}
      <svg class="pen" viewBox="0 0 400 190" role="img" aria-label=${t('The pen')}>
        ${penOnCushion}
      </svg>
      ${keyed(cents, html`<p class="price tag">${dollars(cents)}</p>`)}
      <svg class="till" viewBox="0 0 260 240" aria-hidden="true">${till}</svg>
      <div class="clock ${question ? 'asking' : ''}">
        ${timerRing(this.event ? null : this.scene.timer(question ? 'question' : 'pitch'))}
      </div>
      ${this.yetToSell()} ${this.tip()}
    `;
    return boardFrame(this, { scenery, stage });
  }

  /** Who has a card. Until there is a seller, everybody does. */
  private get standing(): readonly string[] {
    return this.view.question?.among ?? this.view.customers;
  }

  private headline(): string {
    const { phase, lap, talkingTo, hidden, overtime, cents } = this.view;
    const seller = this.player(this.view.seller ?? '').name;
    const customer = this.player(talkingTo ?? '').name;
    const { event } = this;
    if (event?.type === 'closed') return t('{seller} has left the shop', { seller });
    if (event?.type === 'opened') return t('{seller} has a pen to sell', { seller });
    if (event?.type === 'cast') return hidden ? t('Who could they be?') : t('Meet the customers');
    if (event?.type === 'unmasked') return t('So that’s who they were!');
    switch (phase) {
      case 'volunteering':
        return t('Who sells first? Tap “That’s me” on your phone');
      case 'suggesting':
        return lap === 1
          ? t('Customers, type a trait for somebody to act')
          : t('Now a second trait each');
      case 'presenting':
        return t('The suggestions are in');
      case 'claiming':
        return hidden
          ? t('Claim a trait, and keep it quiet')
          : t('Pick a trait to play, but not your own');
      case 'assigning':
        return t('{seller} settles who plays what', { seller });
      case 'sold':
        return t('Sold to {customer} for {price}!', { customer, price: dollars(cents) });
      case 'pitching':
        if (!talkingTo) return t('Pick a customer, {seller}', { seller });
        return overtime
          ? t('Time to try somebody else?')
          : t('{seller} is pitching to {customer}', { seller, customer });
    }
  }

  private card(seat: string): TemplateResult {
    const { phase, talkingTo, ready } = this.view;
    const rows = this.standing.length > 5 ? 2 : 1;
    const across = Math.ceil(this.standing.length / rows);
    const width = Math.min(CARDS.widest, (CARDS.width + CARDS.gap) / across - CARDS.gap - 1);
    const height = (CARDS.height + CARDS.gap) / rows - CARDS.gap;
    const casting = ['presenting', 'claiming', 'assigning'].includes(phase);
    const look = { column: true, casting, spoken: talkingTo === seat };
    const name = html`<parlour-seat
      layout=${rows === 1 && !casting ? 'column' : 'row'}
      .player=${this.player(seat)}
      ?active=${!this.event && this.isAwaited(seat)}
      ?ready=${phase === 'suggesting' && ready.includes(seat)}
    ></parlour-seat>`;
    return html`<li class=${classMap(look)} style="width:${width}px;height:${height}px">
      <div class="name row" dir="auto">${casting ? t.rich('from {name}', { name }) : name}</div>
      ${this.sign(seat, casting, width - 36, rows === 1 ? 200 : casting ? 80 : 112)}
      ${casting ? this.claimants(seat) : nothing} ${this.stamp(seat)}
    </li>`;
  }

  private stamp(seat: string): TemplateResult | typeof nothing {
    const { phase, talkingTo, pitched } = this.view;
    const addressed = talkingTo === seat;
    if (phase === 'sold' && addressed)
      return html`<parlour-callout look="stamp">${t('Sold')}</parlour-callout>`;
    if (phase !== 'pitching' || !pitched.includes(seat)) return nothing;
    return html`<b class="pill pops"
      >${addressed ? t('Their turn') : html`${icon(Check)} ${t('Pitched')}`}</b
    >`;
  }

  private sign(seat: string, casting: boolean, width: number, height: number): TemplateResult {
    const { phase, traits, characters, presented, hidden, question } = this.view;
    const answer = question && (question.declined.includes(seat) ? t('Not me') : t('Me?'));
    const text = answer ?? (casting ? traits[seat] : t.list(characters[seat] ?? []));
    if (!text) {
      const secret = hidden && (casting ? presented.includes(seat) : phase === 'pitching');
      return html`<p class="sign blank pops">
        <parlour-icon
          .icon=${secret ? VenetianMask : Ellipsis}
          label=${secret ? t('a secret') : ''}
        ></parlour-icon>
      </p>`;
    }
    const size = Math.max(24, sizeToFit(text, width, height, height > 150 ? 96 : 64));
    return html`${keyed(text, html`<p class="sign pops" dir="auto" translate="no" style="font-size:${size}px">${text}</p>`)}`;
  }

  /** Who has this author's trait, or until somebody does, who wants it. */
  private claimants(author: string): TemplateResult {
    const { customers, claims, casting } = this.view;
    const owner = customers.find((seat) => casting[seat] === author);
    const seats = owner
      ? [owner]
      : customers.filter((seat) => claims[seat] === author && !casting[seat]);
    return html`<p class="claimants row">
      ${seats.map(
        (seat) =>
          html`<parlour-seat
            class="pops"
            layout=${seats.length > 1 ? 'token' : 'row'}
            .player=${this.player(seat)}
            ?ready=${seat === owner}
          ></parlour-seat>`,
      )}
    </p>`;
  }

  private yetToSell(): TemplateResult {
    const { yetToSell, salesLeft } = this.view;
    const shutsFirst = salesLeft !== null && salesLeft < yetToSell.length;
    const toGo = shutsFirst
      ? t('{sales, plural, one {# sale} other {# sales}} to go', { sales: salesLeft })
      : t('Yet to sell');
    return html`<div class="slate">
      <h3 class="cut" ${fit()}>
        ${yetToSell.length > 0 && salesLeft !== 0 ? toGo : t('Sold out!')}
      </h3>
      <p class="wrap">
        ${yetToSell.map(
          (seat) =>
            html`<parlour-seat
              layout=${yetToSell.length > 3 ? 'token' : 'row'}
              .player=${this.player(seat)}
            ></parlour-seat>`,
        )}
      </p>
    </div>`;
  }

  private tip(): TemplateResult {
    const { phase, receipt, ready, pitched } = this.view;
    const whom = phase === 'pitching' ? 'seller' : 'customer';
    const turn = receipt.length * 2 + Math.floor((ready.length + pitched.length) / 3);
    const tip = TIPS[whom][turn % TIPS[whom].length];
    const heading = whom === 'seller' ? t('Tip for sellers') : t('Tip for customers');
    return html`${keyed(tip, html`<p class="tip row rises" dir="auto"><b>${heading}</b> ${t.of(tip ?? '')}</p>`)}`;
  }

  static override timed = [];
  static override styles = [boardFrameStyles, tagStyle, boardStyles];
}
