import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { CameraOff, SwitchCamera } from 'lucide';
import { decodeQR } from 'qr/decode.js';
import { msg } from '../../../src/engine/message.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { t } from './messages.ts';

const LOOK_EVERY_MS = 150;
const MAX_SIDE = 960;

const REFUSALS: Record<string, string> = {
  NotAllowedError: msg(
    'The camera was refused. Allow it in this site’s settings, or paste the code.',
  ),
  NotReadableError: msg('Another app has the camera. Close it and try again, or paste the code.'),
};
const NO_CAMERA = msg('No camera was found. Copy and paste the code instead.');
const INSECURE = msg('The camera only works on https. Copy and paste the code instead.');

/**
 * A viewfinder that reads QR codes for as long as it is on the page. It brings its own decoder,
 * since most devices have no `BarcodeDetector`.
 *
 * @element parlour-scanner
 * @attr {'user' | 'environment'} facing - Which camera to ask for first.
 * @fires camera - The camera was granted or refused.
 * @fires scan - `detail` is the text of a code that differs from the last.
 */
@customElement('parlour-scanner')
export class ParlourScanner extends LitElement {
  @property({ reflect: true }) facing: 'user' | 'environment' = 'environment';
  @state() private refusal = '';
  @state() private cameras = 0;
  @query('video') private video?: HTMLVideoElement;
  private readonly canvas = document.createElement('canvas');
  private stream?: MediaStream;
  private timer = 0;
  private attempt = 0;
  private last = '';

  override connectedCallback(): void {
    super.connectedCallback();
    void this.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }

  private async start(): Promise<void> {
    this.stop();
    const attempt = this.attempt;
    this.refusal = '';
    try {
      await this.updateComplete;
      const video = { facingMode: this.facing, width: { ideal: 1280 } };
      const stream = await navigator.mediaDevices.getUserMedia({ video });
      if (attempt !== this.attempt) return stream.getTracks().forEach((track) => track.stop());
      this.stream = stream;
      if (this.video) this.video.srcObject = stream;
      this.look();
      const devices = await navigator.mediaDevices.enumerateDevices();
      this.cameras = devices.filter(({ kind }) => kind === 'videoinput').length;
    } catch (error) {
      this.refusal = isSecureContext ? (REFUSALS[(error as Error).name] ?? NO_CAMERA) : INSECURE;
    }
    this.dispatchEvent(new Event('camera'));
  }

  private stop(): void {
    this.attempt++;
    clearTimeout(this.timer);
    for (const track of this.stream?.getTracks() ?? []) track.stop();
  }

  private flip(): void {
    this.facing = this.facing === 'user' ? 'environment' : 'user';
    void this.start();
  }

  private look(): void {
    const text = this.read();
    this.timer = window.setTimeout(() => this.look(), LOOK_EVERY_MS);
    if (!text || text === this.last) return;
    this.last = text;
    this.dispatchEvent(new CustomEvent('scan', { detail: text }));
  }

  private read(): string | undefined {
    const { video, canvas } = this;
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!video?.videoWidth || !context) return undefined;
    const scale = Math.min(1, MAX_SIDE / Math.max(video.videoWidth, video.videoHeight));
    canvas.width = video.videoWidth * scale;
    canvas.height = video.videoHeight * scale;
    try {
      context.drawImage(video, 0, 0, canvas.width, canvas.height);
      return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height));
    } catch {
      // The decoder throws for a picture with no code in it.
      return undefined;
    }
  }

  protected override render(): TemplateResult {
    if (this.refusal) {
      return html`<div class="refusal">
        ${icon(CameraOff)}
        <p role="alert">${t.of(this.refusal)}</p>
        <button class="button" ?hidden=${!isSecureContext} @click=${this.start}>
          ${t('Try again')}
        </button>
      </div>`;
    }
    return html`<video autoplay playsinline .muted=${true} aria-hidden="true"></video>
      <div class="sights"></div>
      <button
        class="button round"
        aria-label=${t('Use the other camera')}
        ?hidden=${this.cameras < 2}
        @click=${this.flip}
      >
        ${icon(SwitchCamera)}
      </button>`;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        position: relative;
        display: grid;
        aspect-ratio: 1;
        overflow: hidden;
        border-radius: 5%;
        background: var(--night);
      }
      video {
        position: absolute;
        width: 100%;
        height: 100%;
        object-fit: cover;
      }
      :host([facing='user']) video {
        transform: scaleX(-1);
      }
      .sights {
        position: absolute;
        inset: 12%;
        border: 0.2em dashed var(--gold);
        border-radius: 8%;
      }
      .round {
        position: absolute;
        inset-inline-end: 0.4em;
        bottom: 0.4em;
      }
      .refusal {
        display: grid;
        place-content: center;
        justify-items: center;
        gap: 0.6em;
        padding: 1em;
        text-align: center;
      }
      .refusal parlour-icon {
        color: var(--text-soft);
        font-size: 2em;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-scanner': ParlourScanner;
  }
}
