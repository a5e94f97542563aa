import { css } from 'lit';

/** The design tokens. A game's palette overrides `--accent`, `--on-accent` and `--surface`. */
export const theme = css`
  :root {
    --night: #190d1f;
    --surface: #2d1633;
    --panel: #3d2145;
    --panel-high: #53305c;
    --shade: rgb(12 4 16 / 55%);
    --line: rgb(255 244 224 / 18%);

    --text: #fff4e0;
    --text-soft: #dcc6d6;
    --paper: #fff4e0;
    --ink: #25122b;

    --accent: #ffc145;
    --on-accent: #25122b;
    --gold: #ffc145;
    --good: #6fe3a1;
    --bad: #ff8f85;
    --focus: #8fe3ff;

    --font: 'Fredoka Variable', var(--other-scripts, ui-rounded), system-ui, sans-serif;
    --radius: 0.8em;
    --shadow: 0 0.3em 0.9em rgb(0 0 0 / 40%);
    --spring: cubic-bezier(0.3, 1.5, 0.5, 1);
    --ease: cubic-bezier(0.2, 0.8, 0.2, 1);

    color-scheme: dark;
    color: var(--text);
    background: var(--night);
    font-family: var(--font);
    /* Fredoka's own. An Arabic face's is up to twice its size, and would push a board off the TV. */
    line-height: 1.21;
  }

  /* Which way the words go, for an arrow that means "next": :dir() is too new for old TVs. */
  :root {
    --forward: 1;
  }
  :root[dir='rtl'] {
    --forward: -1;
    --own-way: plaintext;
  }

  /* Fredoka has neither script. These are the rounded faces of Apple's systems, and then the usual ones. */
  :root:lang(ja) {
    --other-scripts:
      'Hiragino Maru Gothic ProN', 'Noto Sans CJK JP', 'Noto Sans JP', 'BIZ UDPGothic', 'Meiryo';
  }
  :root:lang(ar) {
    --other-scripts:
      ui-rounded, 'SF Arabic Rounded', 'Noto Sans Arabic UI', 'Noto Sans Arabic', 'Segoe UI';
  }
  /* Japanese has no spaces, so a line would otherwise end in the middle of a word. */
  :root:lang(ja) {
    line-break: strict;
    word-break: auto-phrase;
  }
  /* Only long compounds are split. */
  :root:lang(de) {
    -webkit-hyphens: auto;
    hyphens: auto;
    -webkit-hyphenate-limit-before: 5;
    -webkit-hyphenate-limit-after: 5;
    hyphenate-limit-chars: 12 4 4;
  }
`;

/** Puts the tokens on the page, before its own styles so that those can override them. */
export function installTheme(): void {
  if (document.getElementById('parlour-theme')) return;
  const style = document.createElement('style');
  style.id = 'parlour-theme';
  style.textContent = theme.cssText;
  document.head.prepend(style);
}
