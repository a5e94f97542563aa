import { html, type TemplateResult } from 'lit';
import { msg } from '../../../src/engine/message.ts';
import { Pocket } from '../../../src/platform/pocket.ts';
import type { Room } from '../../../src/room/host/room.ts';
import type { Offer } from '../../../src/room/spare/succession.ts';
import '../../kit/sheet.ts';
import { explain } from '../faults/explain.ts';
import '../layout/message.ts';
import type { Choice } from '../layout/message.ts';
import { go } from '../route.ts';
import type { Setup } from '../setup.ts';
import { refusalsOnArrival, refusalSentence } from './refusals.ts';
import { typed } from './styles.ts';
import { t } from './messages.ts';

const goHome = (): void => go({ page: 'home' });
const KEEP_OPEN = msg(
  'This phone runs it for everybody, so keep this page open and the screen on. To hand it on, choose Move the table in the menu.',
);

/** What a table shows of a change of table: as it hands the night over, afterwards, and as it arrives. */
export class TableChange {
  #moving = false;
  #notice?: { heading: string; lines(): string[] };

  constructor(
    private readonly room: Room,
    private readonly setup: Setup,
    private readonly changed: () => void,
  ) {
    const refusals = refusalsOnArrival.get(room.id);
    refusalsOnArrival.delete(room.id);
    if (!refusals) return;
    const lines = (): string[] => [
      ...(room.view.hosting === 'host' ? [t.of(KEEP_OPEN)] : []),
      ...refusals.map(refusalSentence),
      ...(refusals.length > 0 ? [t('The other phones had enough between them.')] : []),
    ];
    if (lines().length > 0) this.#notice = { heading: msg('The party is here now'), lines };
  }

  async move(offer: Offer): Promise<void> {
    this.#moving = true;
    try {
      await offer.accept();
      this.#seatThere()?.();
    } catch (error) {
      this.#notice = { heading: msg('The party stays here'), lines: () => [explain(error)] };
    }
    this.#moving = false;
    this.changed();
  }

  /** In place of the table, once the night is no longer here. */
  screen(): TemplateResult | undefined {
    const { succession } = this.room;
    const code = succession.movedTo;
    if (code === undefined) return undefined;
    if (code === '') {
      return html`<parlour-message
        heading=${this.#moving ? t('Moving the table…') : t('Did the night arrive?')}
        .choices=${
          this.#moving
            ? []
            : [
                [t('No, carry on here'), () => succession.stay()],
                [t('Home'), goHome],
              ]
        }
      >
        ${this.#moving ? '' : t('It was sent to another screen, which hasn’t answered. Look at that one.')}
      </parlour-message>`;
    }
    const seat = this.#seatThere();
    const choices: Choice[] = [
      ...(seat ? [[t('Take my seat there'), seat] satisfies Choice] : []),
      [t('Be the table again'), () => go({ page: 'take', code })],
      [t('Start a separate party from here'), () => succession.stay()],
      [t('Home'), goHome],
    ];
    return html`<parlour-message heading=${t('The night has moved')} .choices=${choices}>
      ${t.rich('Another screen is the table now, with the code {code}. All that was played here is still saved here.', { code: typed(code) })}
    </parlour-message>`;
  }

  overlay(): TemplateResult | undefined {
    if (!this.#notice) return undefined;
    const close = (): void => {
      this.#notice = undefined;
      this.changed();
    };
    return html`<parlour-sheet open centred heading=${t.of(this.#notice.heading)} @close=${close}>
      ${this.#notice.lines().map((line) => html`<p>${line}</p>`)}
      <button slot="footer" class="button primary" @click=${close}>${t('OK')}</button>
    </parlour-sheet>`;
  }

  /** For the one player on a device that was its own table. */
  #seatThere(): (() => void) | undefined {
    const { id, view, succession } = this.room;
    const code = succession.movedTo;
    const pocket = new Pocket(this.setup.storage);
    const token = pocket.get(`locals.${id}`);
    if (!code || view.hosting === 'table' || !token || token.includes(' ')) return undefined;
    return () => {
      pocket.set(`token.${code}`, token);
      go({ page: 'join', code });
    };
  }
}
