import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { createApp, type LoggedRequest } from './app.js';
import type { AreaOptions } from './areas/area.js';
import { openArea } from './areas/index.js';
import { Members } from './members/members.js';
import { createDemoTls, TLS_HOST } from './tls.js';
import { ALL_WEAKNESSES, isWeakness, type Weakness } from './weaknesses.js';

const LOOPBACK = '127.0.0.1';

export interface DemoTargetOptions extends AreaOptions {
  /** Defaults to any free port. */
  port?: number;
  /** The weaknesses to start without. */
  off?: readonly Weakness[];
  tls?: boolean;
  /** Adds an area behind a login. */
  members?: boolean;
  /** The optional parts to add, by name. */
  areas?: readonly string[];
}

export interface DemoTarget {
  /** Has no trailing slash. */
  url: string;
  port: number;
  /** With `tls`, the PEM certificate that a client must trust. */
  certificateAuthority?: string;
  /** With `members`, the switches and records of that area. */
  members?: Members;
  /** The requests that it has had, oldest first. */
  log: LoggedRequest[];
  setWeakness: (id: Weakness, on: boolean) => void;
  /** Makes every path with this prefix answer 500: `/` breaks them all, and `undefined` none. */
  setBroken: (pathPrefix: string | undefined) => void;
  close: () => Promise<void>;
}

export async function startDemoTarget(options: DemoTargetOptions = {}): Promise<DemoTarget> {
  const switchedOn = new Set(ALL_WEAKNESSES);
  const has = (id: Weakness) => switchedOn.has(id);
  let brokenPrefix: string | undefined;
  const isBroken = (path: string) => brokenPrefix !== undefined && path.startsWith(brokenPrefix);
  const members = options.members ? new Members() : undefined;
  const log: LoggedRequest[] = [];
  const switches = {
    has,
    isBroken,
    members,
    log,
    areas: (options.areas ?? []).map((name) => openArea(name, options)),
  };

  const tls = options.tls ? await createDemoTls() : undefined;
  const server = tls
    ? https.createServer(tls.settingsFor(has), createApp('https', switches))
    : http.createServer(createApp('http', switches));

  const setWeakness = (id: string, on: boolean) => {
    if (!isWeakness(id)) throw new Error(`"${id}" is not one of: ${ALL_WEAKNESSES.join(', ')}.`);
    if (on) switchedOn.add(id);
    else switchedOn.delete(id);
    if (tls && server instanceof https.Server) server.setSecureContext(tls.settingsFor(has));
  };
  for (const id of options.off ?? []) setWeakness(id, false);

  await once(server.listen(options.port ?? 0, LOOPBACK), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    url: tls ? `https://${TLS_HOST}:${port}` : `http://${LOOPBACK}:${port}`,
    port,
    certificateAuthority: tls?.certificateAuthority,
    members,
    log,
    setWeakness,
    setBroken(pathPrefix) {
      brokenPrefix = pathPrefix;
    },
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
