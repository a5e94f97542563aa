export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** The point of the map that is in the middle of the screen, and the pixels to one of its units. */
export interface Camera extends Point {
  scale: number;
}

/** The camera that shows all of `box`, and comes no closer than `maxScale`. */
export function framing(box: Box, screen: Size, maxScale: number): Camera {
  return {
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
    scale: Math.min(maxScale, screen.width / box.width, screen.height / box.height) || maxScale,
  };
}

/** The point of the map under `pixel`, which is measured from the middle of the screen. */
export function pointAt(camera: Camera, pixel: Point): Point {
  return { x: camera.x + pixel.x / camera.scale, y: camera.y + pixel.y / camera.scale };
}

/** The camera that has `point` of the map under `pixel`. */
export function pinning(point: Point, pixel: Point, scale: number): Camera {
  return { x: point.x - pixel.x / scale, y: point.y - pixel.y / scale, scale };
}

/** Keeps the middle of the screen over the map, so that it cannot be pushed out of sight. */
export function confined({ x, y, scale }: Camera, bounds: Box): Camera {
  return {
    x: clamp(x, bounds.x, bounds.x + bounds.width),
    y: clamp(y, bounds.y, bounds.y + bounds.height),
    scale,
  };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
