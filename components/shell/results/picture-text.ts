export type Pen = CanvasRenderingContext2D;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Lettering {
  /** The largest that it may be. */
  size: number;
  colour: string;
  weight?: number;
  align?: 'center' | 'start';
}

const LINE_HEIGHT = 1.12;
const SMALLEST = 6;
/** A line may be squeezed this much before it is broken. */
const SQUEEZE = 1.12;

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
/** What a line may break after: a word, or in Japanese a character, with those that may not begin a line. */
const WORD = new RegExp(
  `(?:[「（]?[${UNSPACED}][\\p{M}ーぁぃぅぇぉっゃゅょァィゥェォッャュョ、。！？」）]*|[^ ${UNSPACED}]+) *`,
  'gu',
);

/** Writes all of a text inside a box, as large as will fit. Nothing is ever cut off. */
export function write(pen: Pen, text: string, box: Box, lettering: Lettering): void {
  const { colour, weight = 650, align = 'center' } = lettering;
  let size = Math.floor(lettering.size) + 1;
  let lines: string[];
  const fits = (line: string): boolean => pen.measureText(line).width <= box.width * SQUEEZE;
  do {
    size--;
    pen.font = `${weight} ${size}px 'Fredoka Variable', system-ui, sans-serif`;
    // A word is broken only once making it smaller has been tried.
    const breaksWords = size <= lettering.size * 0.7;
    lines = wrapped(text.match(WORD) ?? [], fits, breaksWords);
  } while (
    size > SMALLEST &&
    (lines.length * size * LINE_HEIGHT > box.height || !lines.every(fits))
  );

  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: 'middle' });
  const start = pen.direction === 'rtl' ? box.x + box.width : box.x;
  const x = align === 'start' ? start : box.x + box.width / 2;
  lines.forEach((line, at) => {
    const y = box.y + box.height / 2 + (at - (lines.length - 1) / 2) * size * LINE_HEIGHT;
    pen.fillText(line, x, y, box.width);
  });
}

function wrapped(words: string[], fits: (line: string) => boolean, breaksWords: boolean): string[] {
  const lines = [''];
  const pieces = words.flatMap((word) =>
    breaksWords && !fits(word.trim()) ? lettersOf(word) : word,
  );
  for (const piece of pieces) {
    const line = lines.pop() ?? '';
    lines.push(...(line === '' || fits((line + piece).trim()) ? [line + piece] : [line, piece]));
  }
  return lines.map((line) => line.trim());
}

/** An accent or a joined emoji stays with its letter. */
function lettersOf(word: string): string[] {
  return word.match(/\p{RI}{2}|\P{M}(?:\p{M}|\p{EMod}|\u200d\P{M})*/gu) ?? [];
}
