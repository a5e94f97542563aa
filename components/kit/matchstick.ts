import { svg, type SVGTemplateResult } from 'lit';

/** A matchstick's length, for laying them end to end. */
export const MATCH_LENGTH = 100;

/** A match standing head up, with its middle at the origin of an `<svg>`. */
export function matchstick(): SVGTemplateResult {
  return svg`<g stroke="#25122b" stroke-width="2.5">
    <rect x="-5.5" y="-42" width="11" height="90" rx="2" fill="#f7d9a0" />
    <path d="M2.5-28v74" stroke="#d9a964" stroke-width="3" />
    <rect x="-8.5" y="-50" width="17" height="23" rx="8.5" fill="#f0452f" />
  </g>`;
}
