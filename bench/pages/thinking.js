/** Between two timed moves, so that each finds the machine at rest, as at a real party. */
export const THINKING_MS = 40;
