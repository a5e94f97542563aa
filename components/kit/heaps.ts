import { svg, type SVGTemplateResult } from 'lit';
import { directive, Directive, type DirectiveResult } from 'lit/directive.js';
import { repeat } from 'lit/directives/repeat.js';

/** Where one piece lies. */
export interface Spot {
  x: number;
  y: number;
  size?: number;
  /** Degrees clockwise. */
  turn?: number;
  /** It fades as it arrives: into a closed fist, say. */
  hidden?: boolean;
  /** It appears here without being seen to travel: in a fist that opens. */
  sudden?: boolean;
}

/** The spots of each heap, by its name. A heap grows and shrinks at its end. */
export type Heaps = Record<string, readonly Spot[]>;

/** Pieces set off in waves. Each start and end costs the page a frame, so there are few. */
const WAVES = 3;
const WAVE_MS = 110;

class HeapsDirective extends Directive {
  #pieces = new Map<string, number[]>();
  #made = 0;

  render(wanted: Heaps, draw: (id: number) => SVGTemplateResult): unknown {
    const loose = [...this.#pieces].flatMap(([name, ids]) => ids.splice(wanted[name]?.length ?? 0));
    const moving = [...loose];
    const pieces = new Map<string, number[]>();
    const placed = Object.entries(wanted).flatMap(([name, spots]) => {
      const ids = spots.map((_, i) => this.#pieces.get(name)?.[i] ?? loose.shift() ?? this.#made++);
      pieces.set(name, ids);
      return spots.map((spot, index) => ({ spot, id: ids[index] as number }));
    });
    this.#pieces = pieces;

    // Moving a node in the document would cut its transition short, so the order never changes.
    placed.sort((a, b) => a.id - b.id);
    return repeat(
      placed,
      ({ id }) => id,
      ({ id, spot }) => {
        const wave = Math.floor((Math.max(0, moving.indexOf(id)) * WAVES) / (moving.length || 1));
        return svg`<g style=${styleOf(spot, wave * WAVE_MS)}>${draw(id)}</g>`;
      },
    );
  }
}

function styleOf({ x, y, size = 1, turn = 0, hidden, sudden }: Spot, delay: number): string {
  const place = `translate(${x.toFixed(1)}px,${y.toFixed(1)}px) rotate(${turn.toFixed(0)}deg)`;
  const slide = sudden
    ? 'none'
    : `transform .6s ${delay}ms ease-in-out,opacity .2s ${delay + 400}ms`;
  return `transform:${place} scale(${size.toFixed(2)});opacity:${hidden ? 0 : 1};transition:${slide}`;
}

/**
 * Draws like pieces in named heaps, inside an `<svg>`, and animates the difference: what one heap
 * has lost since the last render slides to the heaps that have gained.
 */
export const heaps: (...given: Parameters<HeapsDirective['render']>) => DirectiveResult =
  directive(HeapsDirective);

/** Spots for a round pile that grows outwards from a point, as seeds do in a sunflower. */
export function pile(count: number, x: number, y: number, spacing: number, squash = 1): Spot[] {
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  return Array.from({ length: count }, (_, index) => {
    const [radius, angle] = [spacing * Math.sqrt(index + 0.3), index * goldenAngle];
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) * squash };
  });
}
