import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { GameEvent } from '../../../src/engine/table.ts';
import type { Cancel } from '../../../src/net/clock.ts';
import { narration } from '../../kit/game.ts';
import { base } from '../../kit/styles.ts';
import { PartyElement } from '../party-element.ts';
import type { Party } from '../party.ts';

/** Several events can come at once, and a screen reader must find them all. */
const KEPT = 12;

/**
 * A live region with a sentence for each event. Only the latest is seen.
 *
 * @element parlour-narrator
 */
@customElement('parlour-narrator')
export class ParlourNarrator extends PartyElement {
  @state() private lines: { id: number; match?: number; event: GameEvent }[] = [];
  private heard = 0;

  protected override follow(party: Party): Cancel[] {
    this.lines = [];
    const hear = (event: GameEvent): void => {
      if (party.ui && !party.ui.narrate?.[event.type]) return;
      const line = { id: this.heard++, match: party.viewpoint.view?.match?.number, event };
      this.lines = [...this.lines.slice(1 - KEPT), line];
    };
    return [...super.follow(party), party.viewpoint.onEvent(hear)];
  }

  protected override render(): TemplateResult {
    const { ui, nameOf } = this.party;
    const said = this.lines
      .filter(({ match }) => match === this.view.match?.number)
      .map(({ id, event }) => ({ id, text: ui && narration(ui, event, nameOf) }))
      .filter(({ text }) => text);
    return html`<div role="log" aria-live="polite" aria-label="What is happening">
      ${repeat(
        said,
        ({ id }) => id,
        ({ text }, at) =>
          html`<p class=${at < said.length - 1 ? 'visually-hidden' : ''}>${text}</p>`,
      )}
    </div>`;
  }

  static override styles = [
    base,
    css`
      p {
        display: -webkit-box;
        overflow: hidden;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
        line-height: 1.2;
        animation: rise 0.25s var(--ease);
      }
    `,
  ];
}
