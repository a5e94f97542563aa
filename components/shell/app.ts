import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { messagesArrived } from '../../src/language/catalogue.ts';
import { takeSecret } from '../../src/net/host-secret.ts';
import { SECRET_FRAGMENT } from '../../src/net/wire.ts';
import { catchBack, replaceAddress, standReady, type AsksOnBack } from './back-button.ts';
import './join/join-page.ts';
import { mendedAddress } from './join/mangled-link.ts';
import './layout/message.ts';
import { t } from './messages.ts';
import { routeOf, type Route } from './route.ts';
import type { Setup } from './setup.ts';

/** A page that may have something to lose. If it says no, it has put its own address back. */
export interface GuardedPage extends Element {
  mayLeave(): Promise<boolean>;
}

/**
 * The whole app. It shows the page that the URL's fragment names. Only the join page is in the
 * first download, since that is the one that a roomful of phones waits for.
 *
 * @element parlour-app
 */
@customElement('parlour-app')
export class ParlourApp extends LitElement {
  @property({ attribute: false }) setup!: Setup;
  @state() private page?: TemplateResult;
  private visits = 0;
  private releaseBack?: () => void;

  private get shown(): Partial<GuardedPage & AsksOnBack> | null {
    return this.renderRoot.querySelector('main > *');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', this.onHashChange);
    this.releaseBack = catchBack(() =>
      this.shown?.askToLeave ? (this.shown as AsksOnBack) : undefined,
    );
    this.follow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('hashchange', this.onHashChange);
    this.releaseBack?.();
  }

  protected override updated(): void {
    standReady();
  }

  private readonly onHashChange = ({ newURL }: HashChangeEvent): void => {
    // Otherwise the address has been put back, or has changed again and another event is coming.
    if (newURL === location.href) this.follow();
  };

  private follow(): void {
    if (location.hash.startsWith(SECRET_FRAGMENT)) {
      // The address bar may be on the TV, or in a shared screen.
      takeSecret(location.hash.slice(SECRET_FRAGMENT.length).replace(/\W.*/s, ''));
      replaceAddress(location.pathname + location.search);
    }
    const visit = ++this.visits;
    const leaving = this.shown;
    if (!leaving?.mayLeave) return this.show(visit);
    void leaving.mayLeave().then((may) => may && visit === this.visits && this.show(visit));
  }

  private show(visit: number): void {
    const { href, unreadable } = mendedAddress(location.href);
    if (href !== location.href) replaceAddress(href);
    void this.pageFor(routeOf(location.hash), unreadable)
      .then((page) => messagesArrived().then(() => page))
      .catch((error: unknown) => {
        console.error(error);
        return html`<parlour-message
          heading=${t('This page didn’t load')}
          .choices=${[[t('Try again'), () => location.reload()]]}
        >
          ${t('Check the Wi-Fi, and that the laptop is still running the party.')}
        </parlour-message>`;
      })
      .then((page) => {
        if (visit === this.visits) this.page = html`${keyed(visit, page)}`;
      });
  }

  private async pageFor(route: Route, unreadable: boolean): Promise<TemplateResult> {
    const { setup } = this;
    switch (route.page) {
      case 'join':
        return html`<parlour-join-page .setup=${setup} .route=${route}></parlour-join-page>`;
      case 'host':
        await import('./host/host-page.ts');
        return html`<parlour-host-page .setup=${setup} .route=${route}></parlour-host-page>`;
      case 'pair':
        await import('./pairing/pair-page.ts');
        return html`<parlour-pair-page .route=${route}></parlour-pair-page>`;
      case 'take':
        await import('./succession/take-page.ts');
        return html`<parlour-take-page .setup=${setup} .route=${route}></parlour-take-page>`;
      case 'watch':
        await import('./gallery/watch-page.ts');
        return html`<parlour-watch-page .setup=${setup} .route=${route}></parlour-watch-page>`;
      case 'kit':
        await import('./showcase/kit-page.ts');
        return html`<parlour-kit-page></parlour-kit-page>`;
      case 'home':
        await import('./home/home-page.ts');
        return html`<parlour-home-page
          .setup=${setup}
          ?bad-link=${unreadable}
        ></parlour-home-page>`;
    }
  }

  protected override render(): TemplateResult {
    return html`<main data-drafts=${this.setup.storage}>${this.page}</main>`;
  }

  static override styles = css`
    main {
      position: fixed;
      inset: 0;
      display: grid;
      grid-template: 100% / 100%;
    }
  `;
}
