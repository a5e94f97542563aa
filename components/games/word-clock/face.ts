import { css, html, svg, type TemplateResult } from 'lit';
import { unspaced } from '../../../src/games/word-clock/sheet.ts';
import { HOURS } from '../../../src/games/word-clock/tiles.ts';
import type { TableView, Word } from '../../../src/games/word-clock/types.ts';
import '../../kit/tile.ts';
import { BRASS, dial, onDial } from './art.ts';
import { t } from './messages.ts';
import { directionOfTiles } from './pot.ts';
import { samplesOf } from './samples.ts';

const RADIUS = 448;
const SPOKE_END = 370;
const EVERY_HOUR = Array.from({ length: HOURS }, (_, index) => index + 1);

/** Short words get large tiles, and long ones reach further in, where the spokes close up. */
function tileSize(hour: number): number {
  return Math.min(56, (190 + hour * 12.6) / hour);
}

/** One hour's tiles, reading as their language does, or downwards at 6 and 12. */
function spoke(
  hour: number,
  word: Word | undefined,
  current: boolean,
  sample: string | undefined,
  direction: 'ltr' | 'rtl',
): TemplateResult {
  const size = tileSize(hour);
  const letters = word ? unspaced(word.text) : (sample ?? '');
  const parts = word?.text.split(' ') ?? [];
  const lean = hour % 6 === 0 ? 0 : (hour % 6) * 30 - 90;
  const tiles = Array.from({ length: hour }, (_, at) => {
    const place = direction === 'rtl' && hour % 6 > 0 ? hour - 1 - at : at;
    const fromRim = hour <= 6 ? hour - 1 - place : place;
    const [x, y] = onDial(hour, SPOKE_END - (fromRim + 0.5) * size);
    // There is no room for a phrase's spaces, so its words take turns at two shades.
    let part = 0;
    for (let end = 0; part < parts.length && (end += parts[part]?.length ?? 0) <= at;) part++;
    return html`<parlour-tile
      class=${word ? `laid ${part % 2 ? 'second' : ''}` : sample ? 'sample' : current ? 'wanted' : ''}
      letter=${letters.charAt(at)}
      ?dim=${Boolean(word?.void)}
      style="left:${x}px;top:${y}px;--size:${size - 2}px;--lean:${lean}deg;--at:${at};--hour:${hour}"
    ></parlour-tile>`;
  });
  return html`<li>
    <span class="visually-hidden"
      >${word ? t('Hour {hour}: {word}', { hour, word: word.text }) : t('Hour {hour}: empty', { hour })}</span
    >
    <span aria-hidden="true">${tiles}</span>
  </li>`;
}

/**
 * The clock, with its hand on `hour`. It is drawn about the top left corner of `.clock`. As a
 * `sampler`, its empty hours have words pencilled in, to show what a full one is like.
 */
export function clockFace(
  view: TableView,
  words: readonly Word[],
  hour: number,
  sampler = false,
): TemplateResult {
  const samples = sampler ? samplesOf(view.wordLanguage).hours.split(' ') : [];
  const numerals = EVERY_HOUR.map((numeral) => {
    const [x, y] = onDial(numeral, 402);
    const now = numeral === hour;
    return svg`${now ? svg`<circle cx=${x} cy=${y} r="32" fill=${BRASS} />` : ''}
      <text x=${x} y=${y + 13} fill=${now ? '#0e1738' : BRASS}>${numeral}</text>`;
  });
  return html`<div class="clock">
    <svg viewBox="-${RADIUS} -${RADIUS} ${2 * RADIUS} ${2 * RADIUS}" aria-hidden="true">
      <g transform="scale(${RADIUS / 100})">${dial}</g>
      <g class="hand" style="transform:rotate(${hour * 30}deg)">
        <path d="M0 0L-97-363a376 376 0 0 1 194 0z" fill=${BRASS} opacity=".25" />
        <path d="M-7 0L0-372 7 0z" fill=${BRASS} />
      </g>
      <g font-size="38" font-weight="650" text-anchor="middle">${numerals}</g>
      <circle r="20" fill=${BRASS} />
      <circle r="7" fill="#8a5f1c" />
    </svg>
    <ol>
      ${EVERY_HOUR.map((each) => spoke(each, words[each - 1], each === hour, samples[each - 1], directionOfTiles(view)))}
    </ol>
  </div>`;
}

/** The clock in the middle of the TV, with a `.left` and a `.right` column beside it. */
export const faceStyles = css`
  :host {
    background: radial-gradient(circle, #4a74e0, #1d3187 85%);
  }
  .left {
    inset: 54px 1424px 40px 96px;
  }
  .right {
    inset: 54px 96px auto 1424px;
  }
  h2 {
    color: var(--accent);
  }
  .clock {
    position: absolute;
    top: 480px;
    left: 960px;
  }
  .clock svg {
    position: absolute;
    top: -448px;
    left: -448px;
    width: 896px;
    border-radius: 50%;
    box-shadow: 0 14px 0 rgb(0 0 0 / 30%);
  }
  .hand {
    transition: transform 0.7s var(--spring);
  }
  .clock parlour-tile {
    --tile-hollow: #a9c3ff;
    position: absolute;
    width: var(--size);
    height: var(--size);
    font-size: max(25.5px, var(--size) / 1.4);
    transform: translate(-50%, -50%) rotate(var(--lean));
  }
  .clock parlour-tile::part(face) {
    line-height: calc(var(--size) * 0.92);
  }
  .clock .wanted {
    --tile-hollow: #ffe9ad;
    border-radius: 0.24em;
    background: #0e1738;
  }
  .sample {
    --tile-face: #a9c3ff;
    animation: lay 0.4s calc(var(--hour) * 150ms + var(--at) * 30ms) var(--spring) backwards;
  }
  .second {
    --tile-face: #bfe6ff;
  }
  .laid {
    animation: lay 0.4s calc(var(--at) * 60ms) var(--spring) backwards;
  }
  @keyframes lay {
    from {
      opacity: 0;
      transform: translate(-50%, -50%) scale(2.6);
    }
  }
`;
