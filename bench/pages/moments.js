/** Moments by the machine's clock, so that two pages can be compared. */

let touched;
addEventListener('pointerdown', ({ timeStamp }) => (touched = timeStamp), true);

/** When the browser was given the last touch, which is before the page heard of it. */
export const lastTouch = () => performance.timeOrigin + touched;

/** When the main thread has laid out and painted its next frame. */
export async function nextPaint() {
  await new Promise(requestAnimationFrame);
  await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
  return performance.timeOrigin + performance.now();
}
