import { css, html, nothing, type TemplateResult } from 'lit';
import { arrangement } from './arrangement.ts';
import type { GameHand } from './game-screen.ts';
import { handLayout } from './hand-layout.ts';
import { t } from './messages.ts';
import { base, controls } from './styles.ts';

const MOST_NAMES = 3;

type Hand = Pick<GameHand, 'seat' | 'held' | 'myMove' | 'player'> & {
  scene: Pick<GameHand['scene'], 'waitingOn'>;
};

/** What goes into a hand's frame. Each part is text or a template, and may be left out. */
export interface HandParts {
  /** Above the title all game: a wallet, a tray of dice. */
  top?: unknown;
  /** What to do now. */
  title?: unknown;
  /** A line under the title. Without one, a player who must wait is told for whom. */
  hint?: unknown;
  /** Takes the room that is left. */
  stage?: unknown;
  /** Under the thumb. */
  footer?: unknown;
  /** Classes for the stage and the footer, such as `spread`, `middle` and `abreast`. */
  stageClass?: string;
  footerClass?: string;
}

/** What a hand says while the TV has something to show. */
export function lookAtTheTv(): string {
  return t('Look at the TV!');
}

/** "Waiting for Ann and Bo…", "Waiting for 5 players…", or else "Look at the TV!". */
export function waitingLine(hand: Hand): string {
  const others = hand.scene.waitingOn.filter((seat) => seat !== hand.seat);
  const count = others.length;
  if (hand.held || count === 0) return lookAtTheTv();
  return count > MOST_NAMES
    ? t('Waiting for {count, plural, one {# player} other {# players}}…', { count })
    : t('Waiting for {names}…', { names: others.map((seat) => hand.player(seat).name) });
}

/**
 * A phone screen: a `header`, a `.stage` and a `footer`, drawn in the hand's own shadow root and
 * laid out by `handFrameStyles`. While the TV plays its beats, the title gives way to "Look at the
 * TV!". Sideways, the stage moves beside the rest.
 *
 * @example
 * static styles = handFrameStyles;
 * render() {
 *   return handFrame(this, {
 *     title: this.myMove ? 'Your roll' : 'Fingers crossed',
 *     stage: html`<parlour-die></parlour-die>`,
 *     footer: actionButton(this, 'Roll', this.myMove && { type: 'roll' }, 'primary big'),
 *   });
 * }
 */
export function handFrame(hand: Hand, parts: HandParts): TemplateResult {
  const { top, title, stage, footer, stageClass = '', footerClass = '' } = parts;
  const hint = parts.hint ?? (hand.myMove ? nothing : waitingLine(hand));
  const words = html`<h2>${hand.held ? lookAtTheTv() : title}</h2>
    <p class="hint" role="status">${hand.held ? nothing : hint}</p>`;
  return html`
    <header ?hidden=${!top && !title}>${top || nothing}${title ? words : nothing}</header>
    <div class="stage ${stageClass}">${stage || nothing}</div>
    <slot name="coach"></slot>
    <footer class=${footerClass} ?hidden=${!footer}>${footer || nothing}</footer>
  `;
}

/** All that a hand's styles start from. */
export const handFrameStyles = [
  base,
  controls,
  handLayout,
  arrangement,
  css`
    :host {
      --gap: 8px;
      /* One pixel on the smallest phone, and more on larger ones. */
      --unit: min(
        var(--hand-width, 320px) / 320,
        (var(--hand-height, 516px) - var(--coach-height, 0px)) / 516
      );
      position: relative;
      grid-template-rows: auto 1fr auto;
    }
    :host([wide]) {
      --unit: min(var(--hand-width, 568px) / 620, var(--hand-height, 268px) / 300);
    }
    /* A tip has a row of its own, and so covers nothing. */
    :host([coached]) {
      grid-template: 'header' auto 'stage' 1fr 'coach' auto 'footer' auto / minmax(0, 1fr);
    }
    :host([coached][wide]) {
      grid-template:
        'stage header' 1fr 'stage coach' auto 'stage footer' auto /
        minmax(0, 1fr) minmax(0, 1fr);
    }
    :host([coached]) .hint {
      min-height: 0;
    }
    :host([coached]:not([wide])) .stage {
      min-height: auto;
    }
    :host([coached][wide]) header[hidden] ~ footer {
      grid-row-start: footer;
    }
    h2 {
      max-width: 100%;
      font-size: 1.45em;
      overflow-wrap: anywhere;
    }
    /* Room for two lines, so that the stage stays put as the words change. */
    .hint {
      min-height: 2.4em;
    }
    /* Nothing at the usual size. Enlarged words scroll the hand, and do not crush its stage. */
    .stage {
      min-height: calc((1rem - 16px) * 22);
    }
    /* A stage of words cannot shrink as a picture can, so the hand scrolls instead. */
    .stage.spread,
    .stage.middle {
      min-height: auto;
    }
    .stage.middle {
      justify-content: center;
    }
    header[hidden] ~ .stage {
      grid-row-start: 1;
    }
    :host([wide]) header[hidden] ~ footer {
      grid-row-start: 1;
      align-self: center;
    }
    .abreast > .button {
      min-width: 0;
      padding-inline: 4px;
    }
    .stacked {
      flex-direction: column;
      gap: 2px;
    }
    :where(.button) small {
      display: block;
      font-size: 13px;
      font-weight: 500;
    }
  `,
];

/** After `handFrameStyles`, keeps the frame stacked sideways too: cards need the whole width. */
export const alwaysStacked = css`
  :host {
    display: flex;
    flex-direction: column;
  }
  .stage {
    flex: 1;
    min-height: auto;
  }
`;
