import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DEFAULT_PORT, LAN_META, ROUTES, type ServerInfo } from '../net/wire.ts';
import { AppFiles } from './files.ts';
import { secureServer } from './secure.ts';
import { serveSockets } from './sockets.ts';
import { startStun } from './stun.ts';
import { Whereabouts } from './whereabouts.ts';

export interface ServerOptions {
  /** The folder of the built app. */
  root: string;
  /** 0 takes any free port. */
  port?: number;
  /** The address that phones are told. The server listens on every adapter regardless. */
  host?: string;
  /** A certificate and its key, as PEM text, for https. */
  cert?: string | Buffer;
  key?: string | Buffer;
}

export interface LanServer {
  readonly port: number;
  /** Where this machine's own browser opens the table. */
  readonly localUrl: string;
  /** Where phones can load the app, likeliest first. */
  addresses(): string[];
  close(): Promise<void>;
}

/** Serves the app, signalling and the relay on one TCP port, and STUN on its UDP twin. */
export async function startServer(options: ServerOptions): Promise<LanServer> {
  const { root, host, cert, key } = options;
  const server = cert ? secureServer({ cert, key }) : createServer();
  await once(server.listen(options.port ?? DEFAULT_PORT), 'listening');
  // Running out of file handles fails one connection, and need not end the party.
  server.on('error', () => undefined);
  const { port } = server.address() as AddressInfo;
  const whereabouts = new Whereabouts(cert ? 'https' : 'http', port, host);
  const stun = await startStun(port);
  const stunPort = stun.address().port;
  const files = new AppFiles(root, `<meta name="${LAN_META}" content="${stunPort}">`);
  let build = (await files.build()) ?? '';

  const describe = ({ headers, socket }: IncomingMessage, since: number): ServerInfo => ({
    app: 'parlour',
    build,
    addresses: whereabouts.addresses(headers.host),
    stunPort,
    visited: whereabouts.visitedSince(since, socket.remoteAddress),
  });

  const respond = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      return say(response, 405, 'This server only hands out the app.');
    }
    whereabouts.noteVisit(request);
    const path = (request.url ?? '').replace(/\?.*/, '');
    if (path === `/${ROUTES.info}`) {
      build = (await files.build()) ?? '';
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      response.end(JSON.stringify(describe(request, 0)));
    } else if (!(await files.send(path, request, response))) {
      say(response, 404, 'There is nothing here. Parlour is at this address with no path.');
    }
  };

  server.on('request', (request, response) => {
    respond(request, response).catch(() => response.destroy());
  });
  const closeSockets = serveSockets(server, (request) => {
    const since = Date.now();
    return () => describe(request, since);
  });

  let closing: Promise<unknown> | undefined;
  return {
    port,
    localUrl: whereabouts.url('localhost'),
    addresses: () => whereabouts.addresses(),
    async close() {
      closing ??= new Promise((resolve) => {
        stun.close();
        closeSockets();
        server.close(resolve);
        server.closeAllConnections();
      });
      await closing;
    },
  };
}

function say(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}
