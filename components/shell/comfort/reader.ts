import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Cancel } from '../../../src/platform/clock.ts';
import type { Client } from '../../../src/room/client/client.ts';
import { tongueOf } from '../../kit/page-language.ts';
import { unlockSound } from '../../kit/speaker.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { mindVoice, speak } from '../show/voice.ts';
import { comfort } from './comfort.ts';
import { isPrompt, readingOf } from './reading.ts';

/** Time for a screen to be drawn. */
const SETTLE_MS = 350;

/**
 * Reads a phone's screen aloud whenever it asks something new of its player. It draws nothing.
 *
 * @element parlour-reader
 */
@customElement('parlour-reader')
export class ParlourReader extends RoomScreen {
  @property({ attribute: false }) client!: Client;
  @property({ attribute: false }) screen!: () => Element | null;
  private last = '';
  private waiting?: ReturnType<typeof setTimeout>;

  protected override follow(): Cancel[] {
    const root = this.getRootNode();
    const tapped = (event: Event): void => {
      void unlockSound();
      const path = event.composedPath();
      if (path.some(isPrompt) && path.some((one) => one === this.screen())) this.read();
    };
    root.addEventListener('click', tapped);
    return [
      ...super.follow(),
      mindVoice(),
      () => root.removeEventListener('click', tapped),
      () => clearTimeout(this.waiting),
    ];
  }

  protected override updated(): void {
    // Not put off by each change, or a busy room would never let it speak.
    this.waiting ??= setTimeout(() => {
      this.waiting = undefined;
      this.readIfNew();
    }, SETTLE_MS);
  }

  private readIfNew(): void {
    const { hand, seat, held, busy, view } = this.client;
    const screen = this.screen();
    if (!screen || !view || held || busy) return;
    const asked = view.phase !== 'playing' || !!hand?.waitingOn.includes(seat ?? '');
    const prompt = asked ? `${hand?.prompt} ${readingOf(screen, false)}` : '';
    if (prompt && prompt !== this.last) this.read();
    this.last = prompt;
  }

  private read(): void {
    const screen = this.screen();
    const text = screen && readingOf(screen, comfort().reads === 'everything');
    const playing = this.room.hasView && this.view.phase === 'playing';
    if (text) speak(text, 'reader', playing ? tongueOf(this.games.ui).lang : undefined);
  }

  protected override render(): TemplateResult {
    return html``;
  }
}
