import { setTimeout as pause } from 'node:timers/promises';
import { row } from './figures.js';
import { brakeOf, inEachGame, showBoard, tableOf, tvAt, worstOf } from './screens.js';

const SCENE_MS = 10_000;
/** Until the confetti has fallen. */
const FINALE_MS = 5000;
/** The board's entrance, and the litter from hurrying, are no part of a scene. */
const SETTLING_MS = 1000;

/** Frames are read from Chromium's trace: a loop that asked for them would itself make work for each. */
async function watch(tv, ms, start) {
  await pause(SETTLING_MS / 2);
  // The clock stands at the end of a beat, by when its animations would be over.
  await tv.call('finishAnimations');
  await pause(SETTLING_MS / 2);
  await tv.requestGC();
  const brake = await brakeOf(tv);
  await brake(4);
  const browser = tv.context().browser();
  await browser.startTracing(tv, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await tv.call(start);
  await pause(ms);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const framesOf = (...names) =>
    new Set(
      traceEvents.filter(({ name }) => names.includes(name)).map(({ args }) => args.frameSeqId),
    ).size;
  const due = framesOf('DrawFrame', 'DroppedFrame');
  if (due === 0) throw new Error('The trace has no frames');
  return { frames: due, dropped: framesOf('DroppedFrame') };
}

async function timeScenes(game, devices) {
  const scout = await tableOf(devices, game);
  await showBoard(scout);
  const { busiest, end, endless } = await scout.call('scout', SCENE_MS);
  await scout.close();

  const playing = await tvAt(devices, game, busiest);
  const scene = await watch(playing, SCENE_MS, 'goLive');
  await playing.close();

  const ending = await tvAt(devices, game, end);
  if (endless) await ending.call('playOutBeats');
  const finale = await watch(ending, FINALE_MS, endless ? 'end' : 'goLive');
  if ((await ending.call('phase')) !== 'results') throw new Error(`${game} did not end`);
  await ending.close();

  return [
    { scene: `from ${Math.round(busiest / 1000)} s`, ...scene },
    { scene: 'finale', ...finale },
  ];
}

/** The share of frames dropped in the worst of each game's busiest scene and finale, on a slow TV. */
export async function frames() {
  const worst = worstOf(await inEachGame(timeScenes), ({ dropped, frames }) => dropped / frames);
  return [row('frames', 'frames', worst.dropped, worst.frames, { target: 0.02, atMost: true })];
}
