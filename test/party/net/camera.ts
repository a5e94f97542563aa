import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { PNG } from 'pngjs';
import { onTestFinished } from 'vitest';

const SIDE = 720;

/** Chromium's fake camera. It plays a Y4M file, which it opens afresh each time that it starts. */
export function fakeCamera() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  const file = join(folder, 'camera.y4m');
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const show = (png?: PNG) => {
    const picture = Buffer.alloc(SIDE * SIDE * 1.5, 128);
    for (let y = 0; png && y < Math.min(png.height, SIDE - 40); y++) {
      for (let x = 0; x < Math.min(png.width, SIDE - 40); x++) {
        picture[(y + 40) * SIDE + x + 40] = png.data[(y * png.width + x) * 4 + 1]!;
      }
    }
    const header = `YUV4MPEG2 W${SIDE} H${SIDE} F5:1 Ip A1:1 C420jpeg\nFRAME\n`;
    // In place and at the same size, so that a camera that is running sees it too.
    writeFileSync(file, Buffer.concat([Buffer.from(header), picture]), { flag: png ? 'r+' : 'w' });
  };
  show();

  return {
    flags: ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${file}`],
    show: (png: Buffer) => show(PNG.sync.read(png)),
    pointAt: async (target: Locator) =>
      show(PNG.sync.read(await target.screenshot({ scale: 'css' }))),
  };
}
