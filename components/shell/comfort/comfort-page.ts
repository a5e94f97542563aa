import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../../src/engine/message.ts';
import type { Cancel } from '../../../src/platform/clock.ts';
import '../../kit/chooser.ts';
import { play } from '../../kit/sound.ts';
import { mute, onSoundChange, setVolumes, soundIsOn, unlockSound } from '../../kit/speaker.ts';
import { volumes, type Volumes } from '../../kit/speaker.ts';
import { base } from '../../kit/styles.ts';
import { hostContext, type HostControls } from '../context/host-controls.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { shellStyles } from '../layout/styles.ts';
import { switchRow, switchRowStyles } from '../menu/switch-row.ts';
import { t } from '../messages.ts';
import { offlineVoice, onVoicesChange, speak } from '../show/voice.ts';
import { comfort, setComfort, TEXT_SIZES, type Comfort } from './comfort.ts';
import './volume-rows.ts';

// Translators: three sizes of text.
const SIZE_NAMES = { 100: msg('Usual'), 125: msg('Large'), 150: msg('Largest') };

/**
 * The menu's page for the volumes, and on a phone for the size of its text, reading aloud and the
 * remote seat.
 *
 * @element parlour-comfort-page
 */
@customElement('parlour-comfort-page')
export class ParlourComfortPage extends RoomScreen {
  @consume({ context: hostContext }) host?: HostControls;

  protected override follow(): Cancel[] {
    return [...super.follow(), onSoundChange(this.redraw), onVoicesChange(this.redraw)];
  }

  private async choose(wanted: Partial<Comfort>): Promise<void> {
    setComfort(wanted);
    this.requestUpdate();
    if (!wanted.remote && (!wanted.reads || wanted.reads === 'nothing')) return;
    mute(false);
    await unlockSound();
    if (wanted.reads) speak(t('This is how I sound.'), 'reader');
  }

  private readonly changeTv = (wanted: Partial<Volumes>): Promise<boolean> =>
    this.ask({ type: 'volumes', volumes: { ...volumes(), ...this.view.volumes, ...wanted } });

  private readonly changeOwn = (wanted: Partial<Volumes>): void => {
    setVolumes(wanted);
    if (wanted.effects) play('ready');
  };

  private tv(): TemplateResult | null {
    const { volumes: set, hosting } = this.view;
    if (!set || hosting !== 'table' || !this.room.inCharge) return null;
    return html`<section class="plate stack" aria-label=${t('On the TV')}>
      ${this.room.me && html`<b>${t('On the TV')}</b>`}
      <parlour-volume-rows .volumes=${set} .change=${this.changeTv}></parlour-volume-rows>
    </section>`;
  }

  private own(): TemplateResult {
    const silence = (on: boolean): void => (mute(!on), void unlockSound());
    return html`${switchRow(t('Sound on this device'), t('Off silences all three.'), soundIsOn(), silence)}
      <section class="plate stack" aria-label=${t('On this device')}>
        <parlour-volume-rows .volumes=${volumes()} .change=${this.changeOwn}></parlour-volume-rows>
      </section>`;
  }

  private reading(): TemplateResult {
    const { reads } = comfort();
    const prompts = switchRow(
      t('Read my prompts aloud'),
      t('It says what you are asked to do. Tap the words to hear them again.'),
      reads !== 'nothing',
      (on) => this.choose({ reads: on ? 'prompts' : 'nothing' }),
    );
    const secrets = switchRow(
      t('Read everything, secrets too'),
      t('A secret that is read aloud is no secret. Wear headphones.'),
      reads === 'everything',
      (on) => this.choose({ reads: on ? 'everything' : 'prompts' }),
    );
    return html`${prompts}${reads === 'nothing' ? '' : secrets}`;
  }

  protected override render(): TemplateResult {
    // Translators: for "English", put the name of your own language.
    const voiceless = html`<p class="soft">
      ${t('This device has no English voice of its own, so nothing is spoken here. The host’s lines are captioned.')}
    </p>`;
    if (!this.room.me) return html`${this.tv()}${offlineVoice() ? '' : voiceless}`;
    const { remote = false, textSize, reads } = comfort();
    const seat = switchRow(
      t('I can’t see the TV'),
      t('The board, the music and the host come to this screen.'),
      remote,
      (on) => this.choose({ remote: on }),
    );
    return html`
      ${this.tv()} ${this.host ? '' : seat}
      <div class="plate stack">
        <b>${t('Text size')}</b>
        <parlour-chooser
          label=${t('Text size')}
          .choices=${TEXT_SIZES.map((value) => ({ value, label: t.of(SIZE_NAMES[value]) }))}
          .value=${textSize}
          @change=${({ detail }: CustomEvent<Comfort['textSize']>) => this.choose({ textSize: detail })}
        ></parlour-chooser>
      </div>
      ${offlineVoice() ? this.reading() : voiceless}
      ${this.host || remote || reads !== 'nothing' ? this.own() : ''}
    `;
  }

  static override styles = [
    base,
    shellStyles,
    switchRowStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: 100%;
        gap: 0.4em;
      }
    `,
  ];
}
