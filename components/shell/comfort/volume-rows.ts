import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Minus, Plus, type IconNode } from 'lucide';
import { msg } from '../../../src/engine/message.ts';
import { icon } from '../../kit/icon.ts';
import { CHANNELS, LOUDEST, type Channel, type Volumes } from '../../kit/speaker.ts';
import { base, controls } from '../../kit/styles.ts';
import { t } from '../messages.ts';

const LABELS: Record<Channel, [name: string, quieter: string, louder: string]> = {
  music: [msg('Music'), msg('Quieter music'), msg('Louder music')],
  effects: [msg('Effects'), msg('Quieter effects'), msg('Louder effects')],
  voice: [msg('Voice'), msg('Quieter voice'), msg('Louder voice')],
};

/**
 * The three volumes. Each is two buttons and not a slider, which a TV's remote could not leave.
 *
 * @element parlour-volume-rows
 */
@customElement('parlour-volume-rows')
export class ParlourVolumeRows extends LitElement {
  @property({ attribute: false }) volumes!: Volumes;
  @property({ attribute: false }) change!: (volumes: Partial<Volumes>) => unknown;
  /** What is on its way to the TV, so that quick presses add up however slow the link. */
  @state() private asked: Partial<Volumes> = {};

  private async ask(channel: Channel, volume: number): Promise<void> {
    const asked = (this.asked = { ...this.asked, [channel]: volume });
    await this.change(asked);
    if (this.asked === asked) this.asked = {};
  }

  private row(channel: Channel): TemplateResult {
    const [name = '', quieter = '', louder = ''] = LABELS[channel].map((label) => t.of(label));
    const volume = this.asked[channel] ?? this.volumes[channel];
    const nudge = (label: string, picture: IconNode, to: number): TemplateResult => {
      const stuck = to < 0 || to > LOUDEST;
      return html`<button
        class="button round"
        aria-label=${label}
        aria-disabled=${stuck}
        data-repeats
        @click=${() => stuck || this.ask(channel, to)}
      >
        ${icon(picture)}
      </button>`;
    };
    const bars = Array.from(
      { length: LOUDEST },
      (_, at) => html`<i class=${at < volume ? 'on' : ''} .style=${`--at: ${at}`}></i>`,
    );
    return html`<b>${name}</b>
      ${nudge(quieter, Minus, volume - 1)}
      <output aria-label=${name}
        ><span class="visually-hidden"
          >${volume === 0 ? t.as('a volume of nothing', 'Off') : t('{volume} of {loudest}', { volume, loudest: LOUDEST })}</span
        >${bars}</output
      >
      ${nudge(louder, Plus, volume + 1)}`;
  }

  protected override render(): TemplateResult {
    return html`${CHANNELS.map((channel) => this.row(channel))}`;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        display: grid;
        grid-template-columns: auto auto minmax(0, 1fr) auto;
        align-items: center;
        gap: 0.4em;
      }
      b {
        font-weight: 500;
      }
      output {
        position: relative;
        display: flex;
        align-items: flex-end;
        gap: 2%;
        height: 1.6em;
      }
      i {
        flex: 1;
        height: calc(28% + var(--at) * 8%);
        border-radius: 0.15em;
        background: var(--line);
      }
      .on {
        background: var(--gold);
      }
    `,
  ];
}
