import { css } from 'lit';
import { boardFrameStyles } from 'parlour-kit/kit';

export const boardStyles = [
  boardFrameStyles,
  css`
    header {
      top: 66px;
      left: 96px;
      width: 1260px;
      height: 96px;
      font-size: 36px;
    }
    header b {
      color: var(--accent);
    }
    header .soft {
      margin-inline: 0.6em;
    }
    parlour-timer {
      flex: none;
      font-size: 32px;
    }
    section {
      inset: 172px 564px 30px 96px;
      display: flex;
      flex-direction: column;
      gap: 34px;
    }
    h2 {
      max-width: 100%;
      font-size: 64px;
    }
    .picker,
    .card h2,
    header p {
      min-width: 0;
      white-space: nowrap;
    }
    bdi.cut {
      display: inline-block;
      max-width: 100%;
      vertical-align: bottom;
    }
    .card {
      font-size: 48px;
      text-align: center;
    }
    .card h2 {
      color: var(--accent);
      font-size: 120px;
    }
    .card svg {
      height: 260px;
    }
    .topic {
      min-width: 700px;
      max-width: 100%;
      padding: 0.3em 1em;
      border-radius: 1em;
      background: var(--paper);
      color: var(--ink);
      font-size: 64px;
      font-weight: 600;
      text-align: center;
    }
    .question {
      display: flex;
      flex: none;
      align-items: center;
      gap: 30px;
      height: 350px;
      padding: 16px 40px;
      border-radius: 36px;
      background: var(--paper);
      color: var(--ink);
    }
    .question h2 {
      flex: 1;
      min-width: 0;
      line-height: 1.1;
      text-align: center;
      overflow-wrap: anywhere;
    }
    .question img {
      max-width: 550px;
      height: 100%;
      border-radius: 20px;
      object-fit: contain;
    }
    .answers {
      display: grid;
      flex: 1;
      grid-auto-rows: minmax(0, 1fr);
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 26px 24px;
      min-height: 0;
    }
    .whole {
      grid-column: 1 / -1;
      font-size: 48px;
    }
    .answer {
      position: relative;
      display: flex;
      align-items: center;
      gap: 20px;
      max-height: 200px;
      padding: 0 24px;
      border-radius: 28px;
      background: var(--tint);
      color: var(--ink);
      font-weight: 600;
      line-height: 1.1;
      overflow-wrap: anywhere;
    }
    .letter {
      display: grid;
      flex: none;
      place-items: center;
      width: 68px;
      height: 68px;
      border-radius: 50%;
      background: var(--ink);
      color: var(--paper);
      font-size: 42px;
    }
    .right {
      background: var(--good);
      box-shadow: 0 0 40px var(--good);
    }
    .wrong {
      background: var(--shade);
      color: var(--text-soft);
    }
    .small {
      box-shadow: none;
      font-size: 36px;
    }
    .followers {
      --token-size: 42px;
      position: absolute;
      top: -24px;
      inset-inline-end: 20px;
      display: flex;
      gap: 4px;
      padding: 2px 14px;
      border-radius: 26px;
      background: var(--night);
      color: var(--text);
      font-size: 30px;
      line-height: 42px;
    }
    .small .followers {
      position: static;
      flex: none;
    }
    aside {
      --gap: 10px;
      left: 1400px;
      padding: 54px 96px 20px 24px;
    }
    h3 {
      color: var(--text-soft);
      font-size: 30px;
      text-align: end;
    }
    parlour-score-list {
      --row-height: 72px;
      --row-gap: 9px;
      --token-size: 44px;
      font-size: 30px;
    }
    .few {
      --row-height: 110px;
      --row-gap: 16px;
      --token-size: 56px;
      font-size: 34px;
    }
    .lamps {
      display: flex;
    }
    .lamps svg {
      flex: 1;
      min-width: 0;
      margin-top: 60px;
    }
    .wall {
      display: flex;
      flex-wrap: wrap;
      gap: 4px;
      margin-top: 8px;
    }
    .unlit {
      opacity: 0.35;
    }
  `,
];
