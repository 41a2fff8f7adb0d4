import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@sortie/domain';
import type { ServerPaths } from './data-dir/layout.js';
import { complaintIn, LocalServersError } from './errors.js';
import { type Command, type Exit, launch, type LaunchedProcess } from './processes/launch.js';
import { PROGRAMS, type ServerName } from './programs/catalogue.js';
import { nats } from './servers/nats.js';
import { postgres } from './servers/postgres.js';
import { redis } from './servers/redis.js';
import type { Endpoint, ServerDefinition } from './servers/server-definition.js';

/** Generous, because PostgreSQL may first have to replay its log after a crash. */
const READY_WITHIN_SECONDS = 120;
const POLL_MS = 15;

export const SERVERS: Record<ServerName, ServerDefinition> = { postgres, redis, nats };

export class PortTakenError extends LocalServersError {}

/** Starts one server once, and resolves when it accepts clients. A failure leaves no process. */
export async function startServer(
  name: ServerName,
  paths: ServerPaths,
  endpoint: Endpoint,
): Promise<LaunchedProcess> {
  const definition = SERVERS[name];
  const start = (command: Command) => launch(command, { ...paths, stopSignals: definition.stopSignals });
  async function runToEnd(command: Command): Promise<void> {
    const program = start(command);
    const exit = await program.exited;
    if (!exit.succeeded) throw await failureOf(program, exit);
  }

  let server: LaunchedProcess | undefined;
  try {
    server = start(await definition.prepare({ ...endpoint, paths, runToEnd }));
    await untilLogged(server, definition.readyLine);
    return server;
  } catch (error) {
    await server?.end();
    if (error instanceof LocalServersError) throw error;

    const sentence = (reason: string) =>
      `${PROGRAMS[name].title} did not start (${reason}); its log is ${paths.logFile}.`;
    throw server && /address (already )?in use/i.test(await server.output())
      ? new PortTakenError(sentence(`port ${endpoint.port} is taken`))
      : new LocalServersError(sentence(messageOf(error)), { cause: error });
  }
}

async function untilLogged(server: LaunchedProcess, line: RegExp): Promise<void> {
  const deadline = performance.now() + READY_WITHIN_SECONDS * 1000;
  while (!line.test(await server.output())) {
    const exit = await Promise.race([server.exited, sleep(POLL_MS)]);
    if (exit) throw await failureOf(server, exit);
    if (performance.now() > deadline) throw new Error(`not ready after ${READY_WITHIN_SECONDS} seconds`);
  }
}

async function failureOf(program: LaunchedProcess, exit: Exit): Promise<Error> {
  return new Error(complaintIn(await program.output()) ?? exit.description);
}
