import { css, html, nothing, type TemplateResult } from 'lit';
import { actionButton, drafted, GameHand, handFrame, handFrameStyles } from 'parlour-kit/kit';
import { sends, TextDraft, type HandParts } from 'parlour-kit/kit';
import { timerRing } from 'parlour-kit/kit/timer';
import { pictureUrl } from 'parlour-kit/packs';
import { LONGEST_ANSWER, placeOf, STAKES, WATTS, wattsAt } from '../format.ts';
import { t } from '../messages.ts';
import type sparks from '../rules.ts';
import type { Asked, Camp, Verdict } from '../types.ts';
import { bulb, LETTERS, TINTS } from './art.ts';
import { BETS, ROUNDS, seconds, topicLabel, watts, wayOf } from './wording.ts';

export default class SparksHand extends GameHand<typeof sparks> {
  private readonly draft = new TextDraft(
    this,
    () => `answer ${this.view.number}`,
    () => this.hand.answer ?? '',
  );

  private get score(): number {
    return this.view.scores[this.seat] ?? 0;
  }

  protected override render(): TemplateResult {
    const { view, scene, score } = this;
    const timer = (['answer', 'pick', 'stake', 'appeal'] as const).map((name) => scene.timer(name));
    const standing = t(
      '{score, plural, one {# watt} other {# watts}}, {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
      { score, place: placeOf(this.seat, view.scores) },
    );
    const top = html`<p class="between status">
      <span>${t('{number} of {total}', { number: view.number, total: view.total })}</span>
      ${timerRing(timer.find(Boolean))}
      <b>${score > 0 ? standing : watts(score)}</b>
    </p>`;
    return handFrame(this, { top, stageClass: 'middle', ...this.parts() });
  }

  private parts(): HandParts {
    const { phase, kind } = this.view;
    switch (phase.name) {
      case 'picking':
        return this.picking(phase.topics);
      case 'staking':
        return this.staking();
      case 'shown':
        return this.shown(phase.verdict, phase.judge === this.seat);
      case 'reading':
        return {
          ...this.question(phase.asked),
          hint: t.of(ROUNDS[kind].rule),
          footer: this.ready(),
        };
      case 'answering': {
        const { choices } = phase.asked;
        return {
          ...this.question(phase.asked),
          hint:
            this.hand.answer === null
              ? t.of(ROUNDS[kind].rule)
              : t('Sent. You can still change it.'),
          footer: choices ? this.choices(choices) : this.typed(),
        };
      }
    }
  }

  private lamp(lit: boolean): TemplateResult {
    return html`<svg class="lamp" viewBox="-90 -90 180 180" aria-hidden="true">
      ${bulb(lit, this.player(this.seat))}
    </svg>`;
  }

  private picking(topics: string[]): HandParts {
    if (!this.myMove) return { title: t('A new round'), stage: this.lamp(false) };
    return {
      title: t('Pick the topic'),
      hint: t('Which one do you know most about?'),
      stage: this.lamp(true),
      footer: html`<div class="choices">
        ${topics.map(
          (text, topic) =>
            html`<button
              class="button choice"
              style="--tint: ${TINTS[topic]}"
              ${sends(this, { type: 'pick', topic })}
            >
              ${topicLabel(text)}
            </button>`,
        )}
      </div>`,
    };
  }

  private staking(): HandParts {
    const { score, view, hand } = this;
    if (score === 0) {
      const hint = t('You have no watts to bet, and so none to lose.');
      return { title: t('One last question'), hint, stage: this.lamp(false) };
    }
    const bets = STAKES.map((stake) => {
      const staked = wattsAt(stake, score);
      return html`<button
        class="button stacked"
        aria-pressed=${hand.stake === stake}
        ${sends(this, !this.held && { type: 'stake', stake })}
      >
        ${t.of(BETS[stake])}
        <small
          >${t('{right, number} if you’re right, {wrong, number} if not', { right: score + staked + WATTS, wrong: score - staked })}</small
        >
      </button>`;
    });
    return {
      title: t('How sure are you?'),
      hint: view.topic
        ? t.rich('One last question, on {topic}. Your bet is a secret.', {
            topic: html`${topicLabel(view.topic)}`,
          })
        : t('One last question. Your bet is a secret.'),
      footer: html`<div class="choices bets" data-secret>${bets}</div>`,
    };
  }

  private question({ text, picture }: Asked): HandParts {
    const url = pictureUrl(picture);
    return {
      title: html`<bdi
        translate="no"
        lang=${this.view.wordLanguage ?? 'en'}
        class="question ${text.length > 90 ? 'long' : ''}"
        >${text}</bdi
      >`,
      stage: url && html`<img src=${url} alt=${t('The question’s picture')} />`,
    };
  }

  private ready(): TemplateResult {
    return html`<p class="ready centre soft">${t('Get ready…')}</p>`;
  }

  private choices(choices: string[]): TemplateResult {
    const { answer } = this.hand;
    const inPairs = choices.length > 4 && choices.every(({ length }) => length <= 16);
    return html`<div class="choices ${inPairs ? 'pairs' : ''}" dir=${wayOf(choices)}>
      ${choices.map(
        (text, choice) =>
          html`<button
            class="button choice ${answer !== null && answer !== text ? 'passed' : ''}"
            style="--tint: ${TINTS[choice]}"
            aria-pressed=${answer === text}
            ${sends(this, !this.held && { type: 'choose', choice })}
          >
            <b class="letter">${LETTERS[choice]}</b>
            <bdi
              translate="no"
              lang=${this.view.wordLanguage ?? 'en'}
              class="grow ${text.length > 30 ? 'long' : ''}"
              >${text}</bdi
            >
          </button>`,
      )}
    </div>`;
  }

  private typed(): TemplateResult {
    const { text } = this.draft;
    const isNew = text.trim() !== '' && text !== this.hand.answer;
    const submit = (event: Event): void => {
      event.preventDefault();
      if (isNew && !this.busy) void this.draft.send((text) => this.act({ type: 'write', text }));
    };
    return html`<form class="choices" @submit=${submit}>
      <input
        class="field"
        aria-label=${t('Your answer')}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        data-wanted
        maxlength=${LONGEST_ANSWER}
        ${drafted(this.draft)}
      />
      <button class="button primary big" aria-disabled=${!isNew}>${t('Send it')}</button>
    </form>`;
  }

  private shown({ answer, camps, gains, behind }: Verdict, isJudge: boolean): HandParts {
    const mine = camps.find(({ seats }) => seats.includes(this.seat));
    const [gain, late] = [gains[this.seat], behind[this.seat]];
    const arguable = isJudge ? camps.filter((camp) => camp.arguable) : [];
    const race =
      late === undefined
        ? ''
        : late
          ? t('{time} behind the first.', { time: seconds(late) })
          : t('You were first!');
    return {
      title: mine?.right
        ? `${t('Right!')} ${gain ? t.signed(gain) : ''}`.trim()
        : mine
          ? t('Not this time')
          : t('No answer'),
      hint: html`${t.rich('The answer: {answer}.', { answer: html`<bdi translate="no">${answer}</bdi>` })}
      ${race}`,
      stage: arguable.length > 0 ? this.appeals(arguable) : this.lamp(mine?.right ?? false),
      footer: arguable.length > 0 && actionButton(this, t('Carry on'), { type: 'next' }, 'big'),
    };
  }

  private appeals(camps: Camp[]): TemplateResult {
    return html`<p class="soft">${t('Captain, tap any that are close enough:')}</p>
      <div class="wrap appeals">
        ${camps.map(({ text, right }) =>
          actionButton(
            this,
            html`${right ? '✓' : nothing} <bdi>${text}</bdi>`,
            { type: 'rule', text, counts: !right },
            right ? 'primary' : '',
          ),
        )}
      </div>`;
  }

  static override styles = [
    handFrameStyles,
    css`
      .status {
        width: 100%;
        height: 36px;
      }
      parlour-timer {
        font-size: 12px;
      }
      .hint {
        min-height: 0;
      }
      .question {
        display: block;
        margin-block: 2px 4px;
        padding: 0.4em 0.5em;
        border-radius: 14px;
        background: var(--paper);
        color: var(--ink);
        font-size: max(1.15rem, 19 * var(--unit));
        line-height: 1.15;
      }
      .long {
        font-size: 0.9rem;
      }
      h2 {
        width: 100%;
      }
      /* Sideways, the answers have a column to themselves. */
      :host([wide]),
      :host([wide][coached]) {
        grid-template:
          'header footer' auto 'stage footer' 1fr 'coach footer' auto /
          minmax(0, 1fr) minmax(0, 1fr);
      }
      :host([wide]) footer {
        align-self: start;
        margin-block: auto;
      }
      :host([wide]) .lamp {
        min-height: 0;
      }
      .lamp,
      img {
        flex: 1 1 0;
        width: 100%;
        min-height: 56px;
        max-height: 260px;
        object-fit: contain;
      }
      .ready {
        height: calc(120 * var(--unit));
        font-size: 1.3em;
      }
      .choices {
        display: grid;
        gap: 8px;
        width: 100%;
      }
      .pairs {
        grid-template-columns: repeat(2, minmax(0, 1fr));
      }
      .button.choice {
        min-height: max(46px, 50 * var(--unit));
        padding: 2px 10px;
        background: var(--tint);
        color: var(--ink);
        line-height: 1.1;
        white-space: normal;
        overflow-wrap: anywhere;
      }
      .button.choice bdi:not(.long) {
        font-size: 1.15rem;
      }
      .choice bdi {
        text-align: start;
      }
      .button.passed {
        background: var(--panel);
        color: var(--text);
      }
      .choice[aria-pressed='true'] {
        box-shadow: 0 0 0 4px var(--text);
      }
      .letter {
        flex: none;
        width: 1.5em;
        border-radius: 50%;
        background: var(--ink);
        color: var(--paper);
        line-height: 1.5;
      }
      .appeals .button {
        max-width: 100%;
        white-space: normal;
        overflow-wrap: anywhere;
      }
    `,
  ];
}
