import { svg, type SVGTemplateResult } from 'lit';

const INK = '#25122b';
const BRASS = '#f2c14e';

/** A fountain pen, 300 long about its middle, with its nib to the left. */
export const pen = svg`<g stroke=${INK} stroke-width="4" stroke-linejoin="round">
  <path d="M-150 0q28-6 42-17l14 6v22l-14 6q-14-11-42-17z" fill=${BRASS} />
  <path d="M-146 0h30" stroke-width="2.5" />
  <path d="M-96-13l38-3v32l-38-3z" fill="#2b2a4a" />
  <path d="M-58-19H126q24 2 24 19t-24 19H-58z" fill="#2f6fe0" />
  <path d="M-58-19h10v38h-10zM34-19h14v38H34z" fill=${BRASS} />
  <path d="M122-19v-10H62q-9 4 0 10z" fill=${BRASS} />
  <path d="M-38-8h62M58-8h62" stroke="#b9d4ff" stroke-width="5" stroke-linecap="round" />
</g>`;

/** The pen on its cushion, in a 400 by 190 box. */
export const penOnCushion = svg`
  <g stroke=${INK} stroke-width="4" stroke-linejoin="round">
    <path d="M22 150q178 70 356 0-6 34-40 36H62q-34-2-40-36z" fill="#8f1535" />
    <path d="M62 84q138-26 276 0 6 36 40 66-178 40-356 0 34-30 40-66z" fill="#d62f55" />
    ${[22, 378].map((x) => svg`<path d="M${x} 150l-12 36h24z" fill=${BRASS} /><circle cx=${x} cy="152" r="9" fill=${BRASS} />`)}
  </g>
  <ellipse cx="200" cy="128" rx="120" ry="15" fill="#8f1535" opacity=".6" />
  <g transform="translate(200 92) rotate(-11)">${pen}</g>
  ${[
    [70, 50, 1],
    [300, 18, 0.8],
    [372, 84, 0.6],
  ].map(
    ([x, y, size]) => svg`<g transform="translate(${x} ${y}) scale(${size})">
      <path class="glint" d="M0-20q3 17 20 20Q3 3 0 20-3 3-20 0q17-3 20-20z" fill="#fff4e0" /></g>`,
  )}`;

/** A brass till in a 260 by 240 box. Its `.drawer` and `.flag` move at a sale. */
export const till = svg`<g stroke=${INK} stroke-width="4" stroke-linejoin="round">
  <g class="flag"><rect x="80" y="22" width="100" height="46" rx="6" fill="#fff4e0" />
    <path d="m114 45 11 11 22-22" fill="none" stroke="#b3203f" stroke-width="8" /></g>
  <rect x="52" y="20" width="156" height="60" rx="14" fill="#d9a23a" />
  <path d="M74 36h112v28H74z" fill="#12302c" /><path d="M88 50h84" stroke="#6fe3a1" stroke-width="10" stroke-dasharray="14 9" />
  <path d="M232 150h16v-48" fill="none" stroke-width="7" /><circle cx="248" cy="98" r="10" fill="#d62f55" />
  <path d="M44 78h172q20 50 22 110H22q2-60 22-110z" fill=${BRASS} />
  ${[0, 1, 2].map((row) =>
    [-2, -1, 0, 1, 2].map(
      (
        key,
      ) => svg`<circle cx=${130 + key * (30 + row * 4)} cy=${103 + row * 30} r="11" stroke-width="3"
        fill=${key === 2 ? '#d62f55' : '#fff4e0'} />`,
    ),
  )}
  <rect x="12" y="186" width="236" height="50" rx="6" fill="#5b3016" />
  <g class="drawer"><rect x="22" y="194" width="216" height="36" rx="5" fill="#b9802b" /><circle cx="130" cy="212" r="8" fill=${BRASS} /></g>
</g>`;

/** A shop's panelled wall under a striped awning, with a counter from `counter` down. */
export function shopFront(width: number, height: number, counter: number): SVGTemplateResult {
  const stripe = height / 12;
  const stripes = Array.from({ length: Math.ceil(width / stripe) }, (_, index) => index);
  return svg`<rect width=${width} height=${height} fill="#14443f" />
    ${stripes.map(
      (
        index,
      ) => svg`${index % 2 ? '' : svg`<rect x=${index * stripe} width=${stripe} height=${height} fill="#174c46" />`}
        <path d="M${index * stripe} 0v${stripe * 0.3}a${stripe / 2} ${stripe * 0.4} 0 0 0 ${stripe} 0V0z"
          fill=${index % 2 ? '#fff4e0' : '#d62f55'} />`,
    )}
    <rect y=${counter} width=${width} height=${height - counter} fill="#5b3016" />
    <rect y=${counter} width=${width} height=${stripe * 0.36} fill="#c58445" />
    <rect y=${counter + stripe * 0.36} width=${width} height=${stripe * 0.12} fill="#3c1e0d" />`;
}

/** A price tag about its middle, for pictures. */
export function priceTag(text: string, transform: string): SVGTemplateResult {
  return svg`<g transform=${transform}>
    <path d="M-62 0l22-26h98v52h-98z" fill="#fff4e0" stroke=${INK} stroke-width="3" stroke-linejoin="round" />
    <circle cx="-44" r="5" fill=${INK} />
    <text x="12" y="10" font-size="29" font-weight="700" text-anchor="middle" fill="#b3203f">${text}</text></g>`;
}
