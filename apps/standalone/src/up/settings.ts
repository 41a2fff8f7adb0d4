import { existsSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { isAbsolute, resolve } from 'node:path';
import { readConcurrency } from '@sortie/cli';
import { readGatewayAddress } from '@sortie/gateway';
import type { ServerUrls } from '@sortie/local-servers';
import { digestOfFile, readRunnerSettings } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { engineSetting } from '@sortie/scan-orchestrator';
import { commonSettings, type Environment, readSettings, withoutBlanks } from '@sortie/service-kit';
import { z } from 'zod';
import type { DataFolder } from './data-folder.js';

export type UpSettings = ReturnType<typeof readUpSettings>;

const LOOPBACK_OF_WILDCARD: Partial<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

const upSettings = {
  SVC_DATA_DIR: z.string().default('.data'),
  SVC_DATABASE_URL: commonSettings.SVC_DATABASE_URL.optional(),
  SVC_REDIS_URL: commonSettings.SVC_REDIS_URL.optional(),
  SVC_NATS_URL: commonSettings.SVC_NATS_URL.optional(),
  SVC_LOG_LEVEL: commonSettings.SVC_LOG_LEVEL,
  SVC_SCAN_IMAGE_REF: z.string().default(''),
  SVC_SCAN_ENGINES: engineSetting,
};

/** What the launcher itself needs. Each service checks its own settings as it starts. */
export function readUpSettings(env: Environment) {
  const address = readGatewayAddress(env);
  const host = LOOPBACK_OF_WILDCARD[address.SVC_HOST] ?? address.SVC_HOST;
  const values = readSettings(upSettings, env);
  const pinnedRefs = [values.SVC_SCAN_IMAGE_REF, ...values.SVC_SCAN_ENGINES.map(({ imageRef }) => imageRef)];
  // One person runs both ends, so the target's rule is their decision already.
  const activeTesting = env.SVC_RUNNER_ACTIVE_TESTING?.trim() ? env.SVC_RUNNER_ACTIVE_TESTING : 'allow';
  const runnerEnv = { ...env, SVC_RUNNER_ACTIVE_TESTING: activeTesting };
  return {
    address,
    origin: `http://${isIPv6(host) ? `[${host}]` : host}:${address.SVC_PORT}`,
    dataDir: resolve(values.SVC_DATA_DIR),
    logLevel: values.SVC_LOG_LEVEL,
    givenServers: {
      databaseUrl: values.SVC_DATABASE_URL,
      redisUrl: values.SVC_REDIS_URL,
      natsUrl: values.SVC_NATS_URL,
    },
    runner: {
      concurrency: readConcurrency(env.SVC_RUNNER_CONCURRENCY),
      settings: readRunnerSettings(runnerEnv, [ENGINE_FILE, ...pinnedRefs.filter(isEngineFile)]),
    },
  };
}

/** Here one person runs both ends, so a file that they pin on the server is one that the runner may run. */
const isEngineFile = (ref: string): boolean => isAbsolute(ref) && existsSync(ref);

/** The operator's settings, over the generated secrets, the private servers and the built-in engine. */
export async function serviceEnvironment(
  env: Environment,
  servers: ServerUrls,
  folder: DataFolder,
  origin: string,
) {
  const given = withoutBlanks(env);
  return {
    SVC_ADMIN_TOKEN: folder.state.adminToken,
    SVC_JOB_TOKEN_SECRET: folder.state.jobTokenSecret,
    SVC_ENCRYPTION_KEY: folder.state.encryptionKey,
    SVC_PUBLIC_URL: origin,
    ...(!given.SVC_SCAN_IMAGE_REF && { SVC_SCAN_IMAGE_DIGEST: await digestOfFile(ENGINE_FILE) }),
    ...given,
    // So that a key of the operator's own takes over from the generated one.
    SVC_OLD_ENCRYPTION_KEYS: [...folder.encryptionKeys, given.SVC_OLD_ENCRYPTION_KEYS].join(' '),
    SVC_DATABASE_URL: servers.databaseUrl,
    SVC_REDIS_URL: servers.redisUrl,
    SVC_NATS_URL: servers.natsUrl,
    SVC_READY_FILE: folder.pidsPath,
  };
}
