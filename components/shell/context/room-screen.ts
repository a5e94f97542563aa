import { consume } from '@lit/context';
import { LitElement } from 'lit';
import type { Cancel } from '../../../src/platform/clock.ts';
import type { Command } from '../../../src/room/protocol/commands.ts';
import type { RoomView } from '../../../src/room/protocol/views.ts';
import { t } from '../messages.ts';
import { gamesContext, type Games } from './games.ts';
import { roomContext, type LiveRoom } from './live-room.ts';
import { loaderContext, type Loader } from './loader.ts';
import { refusalSentence } from './refusals.ts';
import { toastsContext, type Toasts } from './toasts.ts';

/** A screen, or a piece of one, inside a `RoomProvider`. It redraws whenever the room changes. */
export abstract class RoomScreen extends LitElement {
  @consume({ context: roomContext }) room!: LiveRoom;
  @consume({ context: gamesContext }) games!: Games;
  @consume({ context: loaderContext }) loader!: Loader;
  @consume({ context: toastsContext }) toasts!: Toasts;
  protected readonly redraw = (): void => this.requestUpdate();
  private cancels: Cancel[] = [];

  protected get view(): RoomView {
    return this.room.view;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.room) throw new Error(`<${this.localName}> must be inside a table or a hand`);
    this.cancels = this.follow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const cancel of this.cancels.splice(0)) cancel();
  }

  /** What to listen to for as long as this is in the page. */
  protected follow(): Cancel[] {
    return [this.room.subscribe(this.redraw), this.loader.subscribe(this.redraw)];
  }

  /** A screen hears of a change before its parent has removed it, so it may have nothing to show. */
  protected override shouldUpdate(): boolean {
    return this.isConnected && !!this.room?.hasView;
  }

  /** Sends a command, and puts any refusal into words. */
  protected async ask(command: Command): Promise<boolean> {
    const refusal = await this.room.command(command);
    if (refusal) this.explain(refusal);
    return !refusal;
  }

  /** A click handler that sends a command. */
  protected asks(command: Command): () => void {
    return () => void this.ask(command);
  }

  protected explain(refusal: string): void {
    const filtered = refusal === 'rude-word' || refusal === 'name-rude';
    const appeal = { label: t('Ask the captain to allow it'), take: () => void this.appeal() };
    const text = refusalSentence(refusal, this.games.ui?.refusals);
    this.toasts.show({ text, offer: filtered ? appeal : undefined });
  }

  private async appeal(): Promise<void> {
    if ((await this.ask({ type: 'appeal' })) && !this.room.inCharge) {
      this.toasts.show({ text: t('The captain has been asked. Send it again when they say yes.') });
    }
  }
}
