import express, { type Request, type Response, type Router } from 'express';
import type { Stats } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { MOST_COPY_BYTES, ROUTES } from '../net/wire.ts';
import { say } from './say.ts';

const FILE = /^([a-z\d-]{1,100})\.json$/;

const tagOf = ({ mtimeMs, size, ino }: Stats): string => `${mtimeMs}-${size}-${ino}`;

/** The tag of the file at `path`, which changes with every write; empty if there is none. */
function tagAt(path: string): Promise<string> {
  return stat(path).then(tagOf, (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return '';
  });
}

/**
 * A folder of files for the host's own screens, which alone know what is in them. A write names
 * the tag of the file that it replaces, so nothing overwrites what it has not read.
 */
export function copyRoutes(folder: string): Router {
  let last: Promise<unknown> = Promise.resolve();

  /** One at a time, so that no write comes between another's look at the tag and its own. */
  const inTurn =
    (work: (path: string, request: Request, response: Response) => Promise<void>) =>
    (request: Request, response: Response): void => {
      const file = `${request.params.name ?? 'list'}.json`;
      if (!FILE.test(file)) return say(response, 400, 'No file can have that name.');
      last = last
        .then(() => mkdir(folder, { recursive: true, mode: 0o700 }))
        .then(() => work(join(folder, file), request, response))
        .catch(({ code }: NodeJS.ErrnoException) => {
          response.status(507).json({ folder, code: String(code) });
        });
    };

  const list = inTurn(async (_path, _request, response) => {
    const names = (await readdir(folder)).flatMap((file) => FILE.exec(file)?.[1] ?? []);
    const tags = names.map(async (name) => [name, await tagAt(join(folder, `${name}.json`))]);
    response.json(Object.fromEntries(await Promise.all(tags)));
  });

  const read = inTurn(async (path, _request, response) => {
    if (!(await tagAt(path))) return say(response, 404, 'There is no such file.');
    response.type('text/plain').send(await readFile(path));
  });

  const write = inTurn(async (path, { query, body }, response) => {
    if (!Buffer.isBuffer(body)) return say(response, 400, 'The file is missing.');
    if (query.over !== (await tagAt(path))) return say(response, 412, 'That file has changed.');
    if ('damaged' in query) await copyFile(path, `${path}.damaged-${Date.now()}`);
    await writeFileAtomic(path, body, { mode: 0o600 });
    response.json(await tagAt(path));
  });

  const remove = inTurn(async (path, _request, response) => {
    await rm(path, { force: true });
    response.end();
  });

  const one = `/${ROUTES.copy}/:name`;
  return express
    .Router()
    .get(`/${ROUTES.copy}`, list)
    .get(one, read)
    .put(one, express.raw({ type: () => true, limit: MOST_COPY_BYTES }), write)
    .delete(one, remove);
}
