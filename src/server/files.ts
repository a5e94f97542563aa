import { createHash } from 'node:crypto';
import { readFile, realpath, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { contentSecurityPolicy } from './policy.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
  '.mp4': 'video/mp4',
  '.webm': 'video/webm',
};

/** In order of preference. Browsers offer Brotli only over https. */
const PACKERS = {
  br: (body: Buffer) =>
    promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (body: Buffer) => promisify(gzip)(body, { level: 9 }),
};
type Encoding = keyof typeof PACKERS;

interface AppFile {
  /** Size and time on disk, to notice a rebuild. */
  stamp: string;
  type: string;
  hash: string;
  body: Buffer;
  packed: Partial<Record<Encoding, Promise<Buffer>>>;
}

/** The built app. Each file is read and compressed once, and nothing outside it is ever read. */
export class AppFiles {
  readonly #root: string;
  readonly #head: string;
  readonly #cache = new Map<string, AppFile>();

  /** `head` is added to the head of each page. */
  constructor(root: string, head = '') {
    this.#root = root;
    this.#head = head;
  }

  /** The page names every other file by its hash, so its own hash stands for the whole build. */
  async build(): Promise<string | undefined> {
    return (await this.#find('/'))?.hash;
  }

  /** Returns false, having sent nothing, if the app has no such file. */
  async send(path: string, request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const file = await this.#find(path);
    if (!file) return false;

    const etag = `W/"${file.hash}"`;
    const hashedName = path.startsWith('/assets/');
    response.setHeader('Content-Type', file.type);
    response.setHeader('ETag', etag);
    response.setHeader('Vary', 'Accept-Encoding');
    response.setHeader('Cache-Control', hashedName ? 'max-age=31536000, immutable' : 'no-cache');
    if (file.type.startsWith('text/html')) {
      const policy = contentSecurityPolicy(file.body.toString(), request.headers.host);
      response.setHeader('Content-Security-Policy', policy);
    }
    if (request.headers['if-none-match']?.includes(etag)) {
      response.writeHead(304).end();
      return true;
    }

    let body = file.body;
    const encoding = /text|json|xml/.test(file.type) && acceptedEncoding(request);
    if (encoding) {
      body = await (file.packed[encoding] ??= PACKERS[encoding](file.body));
      response.setHeader('Content-Encoding', encoding);
    }
    response.writeHead(200, { 'Content-Length': body.length }).end(body);
    return true;
  }

  async #find(urlPath: string): Promise<AppFile | undefined> {
    try {
      const name = decodeURIComponent(urlPath.endsWith('/') ? `${urlPath}index.html` : urlPath);
      if (/[\\/]\./.test(name)) return undefined;
      // Real paths, so that a symbolic link cannot lead out either.
      const root = await realpath(this.#root);
      const path = await realpath(join(root, name));
      const info = await stat(path);
      if (!path.startsWith(root + sep) || !info.isFile()) return undefined;

      const stamp = `${info.size}@${info.mtimeMs}`;
      const known = this.#cache.get(path);
      if (known?.stamp === stamp) return known;
      let body = await readFile(path);
      if (extname(path) === '.html') {
        body = Buffer.from(body.toString().replace('</head>', `${this.#head}</head>`));
      }
      const hash = createHash('sha256').update(body).digest('hex').slice(0, 16);
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      const file = { stamp, type, hash, body, packed: {} };
      this.#cache.set(path, file);
      return file;
    } catch {
      return undefined;
    }
  }
}

function acceptedEncoding(request: IncomingMessage): Encoding | undefined {
  const offers = String(request.headers['accept-encoding'])
    .split(',')
    .filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.replace(/;.*/, '').trim());
  return (Object.keys(PACKERS) as Encoding[]).find((encoding) => offers.includes(encoding));
}
