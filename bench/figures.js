export function median(numbers) {
  const sorted = [...numbers].sort((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export const round = (number) => Number(number.toPrecision(number >= 1000 ? 6 : 3));

/** A row of the table. `target` is the least ratio allowed, or with `atMost` the greatest. */
export function row(name, unit, ours, baseline, { target, atMost = false }) {
  const ratio = ours / baseline;
  const met = atMost ? ratio <= target : ratio >= target;
  const tidy = (number) => (number >= 100 ? Math.round(number) : round(number));
  return {
    name,
    unit,
    ours: tidy(ours),
    baseline: tidy(baseline),
    ratio: round(ratio),
    target,
    atMost,
    met,
  };
}

export function spread(times) {
  const sorted = [...times].sort((a, b) => a - b);
  return {
    medianMs: round(median(sorted)),
    p95Ms: round(sorted[Math.floor(sorted.length * 0.95)]),
  };
}
