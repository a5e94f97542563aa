import { ContextProvider } from '@lit/context';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { House, MonitorSmartphone } from 'lucide';
import { msg } from '../../../src/engine/message.ts';
import type { Room } from '../../../src/room/host/room.ts';
import type { Hosting } from '../../../src/room/protocol/views.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { addedShelfOf } from '../added/added-shelf.ts';
import type { GuardedPage } from '../app.ts';
import { leavePage, type AsksOnBack } from '../back-button.ts';
import { stayAwake } from '../awake/stay-awake.ts';
import { addedContext } from '../context/added.ts';
import { explain } from '../faults/explain.ts';
import '../layout/leave-sheet.ts';
import '../layout/message.ts';
import type { Choice } from '../layout/message.ts';
import { fragmentOf, go, type Route } from '../route.ts';
import type { Setup } from '../setup.ts';
import { HostedNight } from './hosted-night.ts';
import { laptopOf } from './laptop.ts';
import './laptop-trouble.ts';
import './unsaved-sheet.ts';
import './way-sheet.ts';
import { t } from './messages.ts';

const goHome = (): void => go({ page: 'home' });

/**
 * The device that runs a night, in whichever way it is played. It drops nothing unsaved unasked.
 *
 * @element parlour-host-page
 */
@customElement('parlour-host-page')
export class ParlourHostPage extends LitElement implements GuardedPage, AsksOnBack {
  @property({ attribute: false }) setup!: Setup;
  @property({ attribute: false }) route!: Extract<Route, { page: 'host' }>;
  @state() private choosingWay = false;
  @state() private leaving = false;
  @state() private wayTrouble = '';
  /** What would drop unsaved play, and waits for a yes. */
  @state() private dropping?: () => void;
  private readonly added = new ContextProvider(this, { context: addedContext });
  private night!: HostedNight;
  private letSleep?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.letSleep = stayAwake();
    this.added.setValue(addedShelfOf(this.setup));
    this.night = new HostedNight(this, this.setup, this.route);
    this.night.open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.letSleep?.();
    this.night.close();
  }

  async mayLeave(): Promise<boolean> {
    const wanted = location.hash;
    if (await this.night.isSafe()) return true;
    history.pushState(null, '', fragmentOf(this.night.route));
    this.dropping = () => (location.hash = wanted);
    return false;
  }

  askToLeave(): boolean {
    const { room, hasUnsavedPlay } = this.night;
    if (hasUnsavedPlay) this.dropping = leavePage;
    else this.leaving = !!room?.view.people.length && room.succession.movedTo === undefined;
    return hasUnsavedPlay || this.leaving;
  }

  private drop(): void {
    this.night.close();
    this.dropping?.();
    this.dropping = undefined;
  }

  private moveHere(): void {
    const move = (): void => this.night.open({ insist: true });
    if (this.night.unsaved) this.dropping = move;
    else move();
  }

  private askWay({ target }: Event): void {
    target?.dispatchEvent(new CustomEvent('menu', { detail: null, bubbles: true, composed: true }));
    [this.choosingWay, this.wayTrouble] = [true, ''];
  }

  private async changeWay({ detail }: CustomEvent<Hosting>): Promise<void> {
    try {
      await this.night.changeWay(detail);
      this.choosingWay = false;
    } catch {
      this.wayTrouble = msg('That part of the app didn’t load. Check the Wi-Fi, then reload.');
    }
  }

  private buttons(slot: string, look = ''): TemplateResult {
    return html`
      <button slot=${slot} class="button ${look}" @click=${this.askWay}>
        ${icon(MonitorSmartphone)} ${t('Way of playing')}
      </button>
      <button slot=${slot} class="button ${look}" @click=${goHome}>
        ${icon(House)} ${t('Save and close')}
      </button>
    `;
  }

  private unsavedSheet(room: Room): unknown {
    return (
      this.dropping &&
      html`<parlour-unsaved-sheet
        .room=${room}
        .games=${this.setup.games}
        @drop=${this.drop}
        @close=${() => (this.dropping = undefined)}
      ></parlour-unsaved-sheet>`
    );
  }

  private overlay(room: Room): TemplateResult {
    const way = html`<parlour-way-sheet
      .current=${room.view.hosting}
      .trouble=${t.of(this.wayTrouble)}
      @way=${this.changeWay}
      @close=${() => (this.choosingWay = false)}
    ></parlour-way-sheet>`;
    const leave = html`<parlour-leave-sheet @close=${() => (this.leaving = false)}>
      ${t('This screen runs the party, so it stops for everybody. You can carry on from the home page.')}
    </parlour-leave-sheet>`;
    return html`${this.night.connections?.overlay()} ${this.night.change?.overlay()}
      ${this.choosingWay ? way : ''} ${this.leaving ? leave : ''} ${this.unsavedSheet(room)}
      <parlour-laptop-trouble .laptop=${laptopOf(this.setup)}></parlour-laptop-trouble>`;
  }

  private elsewhere(): TemplateResult {
    const { unsaved } = this.night;
    const keep: Choice[] = unsaved
      ? [[t('Save what was played here'), () => (this.dropping = () => undefined)]]
      : [];
    return html`<parlour-message
        heading=${t('This party is open in another tab')}
        .choices=${[...keep, [t('Move it here'), () => this.moveHere()], [t('Home'), goHome]]}
      >
        ${t('One tab at a time runs a party.')}
        ${
          unsaved
            ? t('The latest play in this one couldn’t be stored, so the other lacks it.')
            : t('Moving it loses nothing.')
        } </parlour-message
      >${unsaved && this.unsavedSheet(unsaved)}`;
  }

  protected override render(): TemplateResult {
    const { setup, night } = this;
    const { room, connections, failure } = night;
    if (failure) {
      return html`<parlour-message
        heading=${t('The night can’t be opened')}
        .choices=${[
          [t('Home'), goHome],
          [t('Try again'), () => night.open()],
        ]}
      >
        ${explain(failure)}
      </parlour-message>`;
    }
    if (night.elsewhere) return this.elsewhere();
    if (!room) return html``;
    const moved = night.change?.screen();
    if (moved) return html`${moved}${this.unsavedSheet(room)}`;
    const { hosting } = room.view;
    if (hosting === 'table') {
      return html`<parlour-table
        .room=${room}
        .games=${setup.games}
        join-url=${connections?.joinUrl ?? ''}
        app-name=${setup.title}
      >
        ${connections?.controls()} ${this.buttons('menu')} ${this.overlay(room)}
      </parlour-table>`;
    }
    const device = html`<parlour-no-tv
      .setup=${setup}
      .room=${room}
      .joinUrl=${connections?.joinUrl ?? ''}
      .shared=${hosting === 'round'}
      .changedWay=${night.changedWay}
      @phones=${() => night.listen()}
    >
      ${connections?.controls()} ${this.buttons('menu')} ${this.buttons('unseated', 'quiet')}
    </parlour-no-tv>`;
    return html`${keyed(hosting, device)}${this.overlay(room)}`;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        display: grid;
        grid-template: 100% / 100%;
      }
      [slot='menu'].button {
        flex-direction: column;
      }
      [slot='menu'] parlour-icon {
        color: var(--gold);
        font-size: 1.3em;
      }
    `,
  ];
}
