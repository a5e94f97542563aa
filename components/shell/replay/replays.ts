import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Download, Play } from 'lucide';
import type { Finished } from '../../../src/room/protocol/views.ts';
import { saveFile } from '../../kit/files.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { shellStyles } from '../layout/styles.ts';
import { hostContext, type HostControls } from '../context/host-controls.ts';
import { RoomScreen } from '../context/room-screen.ts';

import { shortSeal } from './short-seal.ts';
import { t } from '../menu/messages.ts';

/**
 * The seals that the table is bound by, and on the table's own device, tonight's replays.
 *
 * @element parlour-replays
 */
@customElement('parlour-replays')
export class ParlourReplays extends RoomScreen {
  @consume({ context: hostContext }) host?: HostControls;
  /** The matches that were saved whole. Undefined until storage has been read. */
  @state() private whole?: number[];

  protected override firstUpdated(): void {
    void this.host?.replayable().then((whole) => (this.whole = whole));
  }

  private async withReplay(match: number, use: (text: string) => unknown): Promise<void> {
    try {
      await use((await this.host?.exportReplay(match)) ?? '');
    } catch (error) {
      this.toasts.show({ text: t.say(error) });
    }
  }

  private readonly watch = async (text: string): Promise<void> => {
    const { watchReplay } = await import('./viewer.ts');
    await watchReplay(text, this.games.all, this.room);
  };

  private row({ number, game, winners }: Finished): TemplateResult {
    const title = this.games.titleOf(game);
    if (!this.whole?.includes(number)) {
      return html`<li class="plate">
        <p>
          <b>${number}. ${title}</b>
          <span class="soft"
            >${t('No replay: some of its moves weren’t saved. Storage was full, or the night’s file left them out.')}</span
          >
        </p>
      </li>`;
    }
    // Translators: The name of a file.
    const name = t('{game} replay {number}', { game: title, number });
    const save = (text: string): void => saveFile(`${name}.json`, text);
    return html`<li class="plate row">
      <p>
        <b>${number}. ${title}</b>
        <span class="soft"
          >${winners.length ? t('Won by {names}', { names: winners.map(this.room.nameOf) }) : ''}</span
        >
      </p>
      <button
        class="button"
        aria-label=${t('Watch {game}, game {number}', { game: title, number })}
        @click=${() => this.withReplay(number, this.watch)}
      >
        ${icon(Play)} ${t('Watch')}
      </button>
      <button
        class="button quiet round"
        aria-label=${t('Save {game}, game {number}', { game: title, number })}
        @click=${() => this.withReplay(number, save)}
      >
        ${icon(Download)}
      </button>
    </li>`;
  }

  private luck(): TemplateResult {
    const { match, nextSeal, fixedSeed } = this.view;
    const where = this.host ? '' : t('Replays are in the TV’s menu.');
    if (fixedSeed) {
      return html`<p>
        ${t.rich('<b>This table’s luck is fixed: no phone added to it.</b> It was opened with a seed, and whoever chose that can know every roll and shuffle.')}
        ${where}
      </p>`;
    }
    const shown = (seal: string): TemplateResult =>
      html`<b class="seal" dir="ltr" translate="no">${shortSeal(seal)}</b>`;
    return html`
      <p class="soft">
        ${t('The TV seals its luck before each game, and every phone then adds its own. A replay with the same seal proves that each roll and shuffle followed from them.')}
        ${where}
      </p>
      ${match ? html`<p>${t.rich('This game: {seal}', { seal: shown(match.seal) })}</p>` : ''}
      ${match?.seal === nextSeal ? '' : html`<p>${t.rich('The next game: {seal}', { seal: shown(nextSeal) })}</p>`}
    `;
  }

  protected override render(): TemplateResult {
    const rows = this.whole ? [...this.view.finished].reverse().map((game) => this.row(game)) : [];
    return html`<div class="stack">
      ${
        rows.length > 0
          ? html`<ul class="stack">
              ${rows}
            </ul>`
          : ''
      }
      ${this.luck()}
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      ul {
        margin: 0;
        padding: 0;
      }
      li p {
        display: grid;
        flex: 1;
        min-width: 0;
      }
      li.plate.row > button.button {
        flex: none;
      }
      .seal {
        white-space: nowrap;
      }
    `,
  ];
}
