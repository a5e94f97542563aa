import { css } from 'lit';

/** For the rule of a part that never mirrors. It does what `dir="ltr"` does under `base`. */
export const unmirrored = css`
  direction: ltr;
  --forward: 1;
  --bidi: var(--own-way);
`;

/** Reset, direction, focus rings, `.visually-hidden`, shared keyframes and reduced motion. */
export const base = css`
  :host,
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  /* On a right-to-left page these keep their places, and each text in them reads its own way. */
  :host([dir='ltr']),
  :where([dir='ltr']) {
    ${unmirrored}
  }
  /* Not the svg itself, whose own margins must still mirror. */
  :where(svg > *) {
    direction: ltr;
  }
  :where(text) {
    unicode-bidi: var(--own-way);
  }
  :where([dir='rtl']) {
    --forward: -1;
    --own-way: plaintext;
    --bidi: initial;
  }
  :host,
  :where(p, h1, h2, h3, h4, li, dt, dd, th, td, figcaption, label, button):where(:not([dir])),
  :where(div, header, footer, section, slot, span, b, strong, small):where(:not([dir])) {
    unicode-bidi: var(--bidi);
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol,
  figure {
    margin: 0;
    padding: 0;
  }
  h1,
  h2,
  h3 {
    font-weight: 650;
    line-height: 1.1;
  }
  /* Arabic's dots hang below a tight line. A box that hides its overflow reaches down for them. */
  :is(.cut, .deep):where(:lang(ar)) {
    margin-bottom: -0.35em;
    padding-bottom: 0.35em;
  }
  ul,
  ol {
    list-style: none;
  }
  button,
  input,
  textarea {
    font: inherit;
    color: inherit;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    -webkit-user-select: none;
    user-select: none;
  }
  button:disabled {
    cursor: default;
  }
  :focus-visible {
    outline: max(3px, 0.12em) solid var(--focus);
    outline-offset: max(2px, 0.1em);
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: -1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @keyframes pop {
    from {
      opacity: 0;
      transform: scale(0.4);
    }
  }
  /* As pop, for a box whose transform has an animation or a transition of its own. */
  @keyframes swell {
    from {
      opacity: 0;
      scale: 0.4;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(0.8em);
    }
  }
  @keyframes bob {
    50% {
      transform: translateY(-0.15em);
    }
  }
  @keyframes pulse {
    50% {
      transform: scale(1.08);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    *::before,
    *::after {
      animation-duration: 0s !important;
      animation-delay: 0s !important;
      animation-iteration-count: 1 !important;
      transition-duration: 0s !important;
      transition-delay: 0s !important;
    }
  }
`;

/**
 * `.button` (with `.primary`, `.danger`, `.quiet`, `.big`, `.round`, `.sent` or `aria-pressed`)
 * and `.field`, for typed words. Both are sized by font-size.
 */
export const controls = css`
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-width: max(44px, 2.6em);
    min-height: max(44px, 2.6em);
    padding: 0.4em 1em 0.55em;
    border-radius: var(--radius);
    background: var(--panel-high);
    color: var(--text);
    box-shadow:
      inset 0 -0.2em 0 rgb(0 0 0 / 26%),
      inset 0 0.07em 0 rgb(255 255 255 / 22%),
      0 0.15em 0.4em rgb(0 0 0 / 30%);
    font-weight: 600;
    line-height: 1.1;
    text-decoration: none;
    transition: transform 80ms;
  }
  .button.primary,
  .button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .button.danger {
    background: #b3302f;
  }
  .button.quiet {
    padding-bottom: 0.4em;
    background: none;
    box-shadow: inset 0 0 0 0.09em var(--line);
  }
  .button.big {
    width: 100%;
    font-size: 1.4em;
  }
  .button.round {
    flex: none;
    padding: 0;
    border-radius: 50%;
  }
  .button:not(:disabled, [aria-disabled='true']):active,
  .button.sent,
  .button[data-sent] {
    transform: translateY(0.12em) scale(0.98);
    box-shadow: inset 0 0.12em 0.3em rgb(0 0 0 / 35%);
  }
  .button:disabled:not(.sent),
  .button[aria-disabled='true']:not(.sent, [data-sent]) {
    opacity: 0.45;
    box-shadow: none;
  }
  @media (hover: hover) {
    .button:not(:disabled, [aria-disabled='true']):hover {
      filter: brightness(1.1);
    }
  }
  .field {
    width: 100%;
    min-width: 0;
    min-height: max(44px, 2.4em);
    padding: 0.4em 0.7em;
    border: 0;
    border-radius: 0.6em;
    background: var(--paper);
    color: var(--ink);
    box-shadow: inset 0 0.15em 0.2em rgb(0 0 0 / 20%);
    /* iOS zooms the page into a field whose text is under 16 px. */
    font-size: max(16px, 1.2em);
    font-weight: 550;
  }
  .field::placeholder {
    color: #75626f;
  }
`;

/** For motion that is driven by script; CSS animations are already stilled by `base`. */
export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
