import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Client } from '../../src/room/client.ts';
import type { Room } from '../../src/room/room.ts';
import { loadPart, type GameScreen } from '../kit/game.ts';
import type { ShelvedGame } from '../shell/shelved-game.ts';

/** A game's board or hand alone, in the box that the shell gives it. */
@customElement('parlour-bare-screen')
export class ParlourBareScreen extends LitElement {
  @property({ attribute: false }) source!: Room | Client;
  @property({ attribute: false }) games: readonly ShelvedGame[] = [];
  private screen?: GameScreen;
  private followed?: unknown;

  private async load(): Promise<void> {
    const { source } = this;
    const id = source.view?.pick?.game ?? source.view?.match?.game;
    const ui = await this.games.find(({ about }) => about.id === id)?.ui();
    const name = 'act' in source ? 'hand' : 'board';
    const part = ui?.[name];
    const { accent, onAccent, surface } =
      (ui?.cover ?? (await this.games.find(({ about }) => about.id === id)?.cover?.()))?.palette ??
      {};
    if (accent)
      this.style.cssText += `--accent: ${accent}; --on-accent: ${onAccent}; --surface: ${surface}`;
    if (part) this.screen = new (await loadPart<GameScreen>(part, `parlour-${id}-${name}`))();
    source.subscribe(() => this.requestUpdate());
    this.requestUpdate();
  }

  protected override render(): unknown {
    const { source, screen } = this;
    if (this.followed !== source) void this.load();
    this.followed = source;
    const stage = 'act' in source ? source.hand : source.stage;
    if (!screen || !stage || !source.view) return '';
    const { people, gone } = source.view;
    const players = Object.fromEntries([...gone, ...people].map((one) => [one.seat, one]));
    screen.scene = { ...stage, players, paused: false, timer: source.timer.bind(source) };
    const [width, height] = [this.offsetWidth, this.offsetHeight - ('act' in source ? 52 : 140)];
    screen.style.width = `${width}px`;
    screen.style.height = `${height}px`;
    if (!('act' in source))
      return html`<div style="font-size: 32px; contain: paint">${screen}</div>`;
    const { seat, busy, held } = source;
    const act = async (action: { type: string }): Promise<boolean> => !(await source.act(action));
    Object.assign(screen, {
      seat,
      busy,
      held,
      act,
      hand: source.hand?.hand,
      prompt: source.hand?.prompt,
    });
    screen.toggleAttribute('wide', width > height);
    return html`<div
      style="margin-top: 52px; overflow: auto; --hand-width: ${width}px; --hand-height: ${height}px"
    >
      ${screen}
    </div>`;
  }
}

export function tableOf(source: Room | Client, games: readonly ShelvedGame[]): TemplateResult {
  return html`<parlour-bare-screen
    style="position: absolute; inset: 0; background: var(--surface)"
    .source=${source}
    .games=${games}
  ></parlour-bare-screen>`;
}

export const handOf = tableOf;
