import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Maximize, Menu, Volume2, VolumeX } from 'lucide';
import { icon } from '../../kit/icon.ts';
import { mute, onSoundChange, soundIsOn, unlockSound } from '../../kit/speaker.ts';
import { play } from '../../kit/sound.ts';
import { base, controls } from '../../kit/styles.ts';
import { opens } from '../menu/menu-page.ts';
import { t } from '../messages.ts';
import { canFillScreen, toggleFullScreen } from './full-screen.ts';

/**
 * The TV's three buttons: sound, full screen and the menu. Browsers allow the first two only after
 * a press, so they are offered here and nothing waits on them.
 *
 * @element parlour-switches
 * @attr {boolean} no-menu
 */
@customElement('parlour-switches')
export class ParlourSwitches extends LitElement {
  private cancel?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('click', this.unlock);
    this.cancel = onSoundChange(() => this.requestUpdate());
    if (navigator.userActivation?.hasBeenActive) this.unlock();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('click', this.unlock);
    this.cancel?.();
  }

  private readonly unlock = (): void => void unlockSound();

  private async toggleSound(): Promise<void> {
    mute(soundIsOn());
    await unlockSound();
    play('ready');
  }

  protected override render(): TemplateResult {
    const on = soundIsOn();
    return html`
      <button
        class="button quiet round ${on ? '' : 'off'}"
        aria-label=${on ? t('Mute') : t('Sound on')}
        @click=${this.toggleSound}
      >
        ${icon(on ? Volume2 : VolumeX)}
      </button>
      <button
        class="button quiet round"
        aria-label=${t('Full screen')}
        ?hidden=${!canFillScreen()}
        @click=${toggleFullScreen}
      >
        ${icon(Maximize)}
      </button>
      <button class="button quiet round menu" aria-label=${t('Menu')} @click=${opens('menu')}>
        ${icon(Menu)}
      </button>
    `;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        display: flex;
        gap: 10px;
        font-size: 24px;
      }
      .button {
        color: var(--text-soft);
      }
      :host([no-menu]) .menu {
        display: none;
      }
      .off {
        color: var(--gold);
      }
    `,
  ];
}
