import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check } from 'lucide';
import { LONGEST_ANSWER, type OpenPoll } from '../../../src/room/protocol/audience.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { drafted, TextDraft } from '../../kit/text-draft.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { shellStyles } from '../layout/styles.ts';
import { t } from '../messages.ts';
import { choiceButton, choiceStyles } from './choices.ts';

/**
 * One of a game's questions to the audience. An answer can be changed until the question closes.
 *
 * @element parlour-poll
 */
@customElement('parlour-poll')
export class ParlourPoll extends RoomScreen {
  @property({ attribute: false }) open!: OpenPoll;
  /** What the table has of this seat's answer. */
  @property({ attribute: false }) said: string | undefined;
  private readonly draft = new TextDraft(
    this,
    () => `poll ${this.room.stage?.match} ${this.open.poll} ${this.open.key}`,
    () => this.said ?? '',
  );

  private answer(text: string): Promise<boolean> {
    const { poll, key } = this.open;
    return this.ask({ type: 'play-along', match: this.room.stage?.match ?? 0, poll, key, text });
  }

  private submit(event: Event): void {
    event.preventDefault();
    if (this.draft.text.trim()) void this.draft.send((text) => this.answer(text));
  }

  private typed(): TemplateResult {
    const sent = this.said !== undefined && this.draft.text === this.said;
    return html`<form @submit=${this.submit}>
      <input
        class="field"
        aria-labelledby="question"
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        maxlength=${LONGEST_ANSWER}
        ${drafted(this.draft)}
      />
      <button class="button ${sent ? 'sent' : 'primary'}">
        ${sent ? html`${icon(Check)} ${t('Sent')}` : t.as('a button that sends a guess', 'Guess')}
      </button>
    </form>`;
  }

  protected override render(): TemplateResult {
    const { room, open, said } = this;
    const words = this.games.ui?.playAlong?.[open.poll];
    const question = room.stage && words?.question(room.stage.view, room.nameOf);
    const choices = open.choices?.map((choice) =>
      choiceButton(room, choice, words, choice === said, () => this.answer(choice)),
    );
    return html`<section class="plate stack">
      <h2 id="question" dir="auto" aria-live="polite">${question ?? t('What do you think?')}</h2>
      ${choices ? html`<div class="choices">${choices}</div>` : this.typed()}
    </section>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    choiceStyles,
    css`
      section {
        box-shadow: inset 0 0 0 0.12em var(--accent);
      }
      form {
        display: flex;
        gap: 0.4em;
      }
      .field {
        flex: 1;
        width: 0;
      }
      form .button {
        flex: none;
        padding-inline: 0.7em;
      }
    `,
  ];
}
