import { sentence } from '../../../src/language/sentence.ts';
import { WordedError } from '../../../src/language/worded-error.ts';
import { excerpt } from '../../../src/packs/fault.ts';

/** Half the width of a 1080p TV. */
const LONGEST_SIDE = 960;
/** As text. Each goes to every phone in the room at once. */
const MOST_BYTES = 80_000;
const QUALITIES = [0.85, 0.7, 0.55];

/** A picture as a small JPEG's data URL. It rejects with a sentence fit to show. */
export async function shrunk(name: string, file: Blob): Promise<string> {
  const url = URL.createObjectURL(
    /\.svg$/i.test(name) ? file.slice(0, file.size, 'image/svg+xml') : file,
  );
  // An <img> turns a photograph the right way up, and a canvas leaves behind where it was taken.
  const image = Object.assign(new Image(), { src: url });
  try {
    await image.decode();
    return (await asItIs(file)) ?? redrawn(image);
  } catch (cause) {
    throw new WordedError(
      sentence('“{file}” is not a picture that this browser can open. Save it as JPEG or PNG.', {
        file: excerpt(name),
      }),
      { cause },
    );
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** A small, plain JPEG is left alone, so that a pack loses nothing by being exported and opened again. */
async function asItIs(file: Blob): Promise<string | undefined> {
  if (file.size > MOST_BYTES * 0.75) return undefined;
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  ).join('');
  // A title, a caption or a comment inside the file might give an answer away.
  const plain =
    bytes.startsWith('\xff\xd8\xff\xe0') && !/Exif|Photoshop|ns\.adobe|\xff\xfe/.test(bytes);
  return plain ? `data:image/jpeg;base64,${btoa(bytes)}` : undefined;
}

function redrawn(image: HTMLImageElement): string {
  const [width, height] = [image.naturalWidth || LONGEST_SIDE, image.naturalHeight || LONGEST_SIDE];
  const canvas = document.createElement('canvas');
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(width, height)); ; scale *= 0.8) {
    [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    // JPEG has no transparency, and most cut-outs are drawn for a white page.
    pen.fillStyle = 'white';
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    for (const quality of QUALITIES) {
      const data = canvas.toDataURL('image/jpeg', quality);
      if (data.length <= MOST_BYTES) return data;
    }
  }
}
