import { css, html, svg, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { actionButton } from '../../kit/action-button.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import '../../kit/callout.ts';
import '../../kit/die.ts';
import { handFrame, handFrameStyles } from '../../kit/hand-frame.ts';
import '../../kit/score-list.ts';
import '../../kit/seat-picker.ts';
import { PLAYERS } from './controls.ts';
import type { Specimen } from './specimen.ts';

const LOOKS = ['sign', 'banner', 'speech', 'stamp', 'plain'] as const;
const ANSWER_MS = 900;

const slowTable = { busy: false };
const slowAnswer = (): Promise<void> => new Promise((done) => setTimeout(done, ANSWER_MS));

/** Ann's hand: on her move, then while the TV plays a beat, then on Bo's move. */
@customElement('parlour-sample-hand')
export class ParlourSampleHand extends LitElement {
  @property({ type: Number }) step = 0;

  protected override render(): TemplateResult {
    const [myMove, held] = [this.step === 0, this.step === 1];
    const hand = {
      seat: 'Ann',
      myMove,
      held,
      scene: { waitingOn: ['Bo'] },
      player: (seat: string) => ({
        seat,
        name: 'Bo',
        look: 0,
        presence: 'online' as const,
        bot: false,
      }),
    };
    return handFrame(hand, {
      title: myMove ? 'Your roll' : 'Fingers crossed',
      stage: html`<parlour-die style="font-size: 2.5em" ?rolling=${held}></parlour-die>`,
      stageClass: 'spread',
      footer: actionButton(slowTable, 'Roll', myMove && slowAnswer, 'primary big'),
    });
  }

  static override styles = handFrameStyles;
}

/** A whole board, shrunk to a thumbnail. */
@customElement('parlour-sample-board')
export class ParlourSampleBoard extends LitElement {
  protected override render(): TemplateResult {
    return boardFrame(
      { scene: { beat: null } },
      {
        scenery: svg`<ellipse cx="680" cy="560" rx="520" ry="280" fill="#17796b" />`,
        headline: 'Ann rolls a 5',
        aside: html`<parlour-score-list
          .rows=${PLAYERS.map((who) => ({ who, score: 3 }))}
        ></parlour-score-list>`,
        stage: html`<parlour-die
          value="5"
          style="top: 440px; left: 560px; font-size: 120px"
        ></parlour-die>`,
      },
    );
  }

  static override styles = [
    boardFrameStyles,
    css`
      :host {
        position: absolute;
        inset: calc(50% - 470px) calc(50% - 960px);
        background: var(--night);
        font-size: 64px;
        transform: scale(0.14);
      }
      .headline {
        right: 570px;
        font-size: 110px;
      }
    `,
  ];
}

/** What whole screens are built from. */
export const SCREENS: Specimen[] = [
  {
    title: 'Hand frame',
    files: ['hand-frame'],
    code: 'handFrame(this, { title, hint, stage, footer })',
    deed: 'Next state',
    draw: (step) =>
      html`<parlour-sample-hand class="tall" .step=${step % 3}></parlour-sample-hand>`,
  },
  {
    title: 'Board frame',
    files: ['board-frame'],
    code: 'boardFrame(this, { scenery, headline, aside, stage })',
    draw: () => html`<parlour-sample-board></parlour-sample-board>`,
  },
  {
    title: 'Action button',
    files: ['action-button'],
    code: "actionButton(this, 'Roll', { type: 'roll' }, 'primary')",
    draw: () =>
      html`<div>
        ${actionButton(slowTable, 'Roll', slowAnswer, 'primary')}
        ${actionButton(slowTable, 'Unavailable', null)}
      </div>`,
  },
  {
    title: 'Callout',
    files: ['callout'],
    code: '<parlour-callout look="sign" heading="Police!">…',
    deed: 'Next look',
    draw: (nth) =>
      html`${keyed(nth, html`<parlour-callout .look=${LOOKS[nth % LOOKS.length]} heading="Police!">Pull over, Ann</parlour-callout>`)}`,
  },
  {
    title: 'Score list',
    files: ['score-list'],
    code: '<parlour-score-list .rows=${[{ who, score }]}>',
    deed: 'Score',
    draw: (points) =>
      html`<parlour-score-list
        style="width: 100%"
        .rows=${PLAYERS.map((who, at) => ({ who, score: at ? 3 - at : 3 + points, marked: !at }))}
      ></parlour-score-list>`,
  },
  {
    title: 'Seat picker',
    files: ['seat-picker'],
    code: '<parlour-seat-picker .players .value @change=${…}>',
    draw: (picked, set) =>
      html`<parlour-seat-picker
        label="Target"
        .players=${PLAYERS}
        .value=${PLAYERS[picked]?.seat}
        @change=${({ detail }: CustomEvent<string>) => set(PLAYERS.findIndex(({ seat }) => seat === detail))}
      ></parlour-seat-picker>`,
  },
];
