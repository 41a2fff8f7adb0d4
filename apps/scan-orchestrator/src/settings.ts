import { imageDigest } from '@sortie/contracts';
import { DAY, type Environment, HOUR, readSettings, setting } from '@sortie/service-kit';
import { z } from 'zod';
import { engineSetting } from './engines/engine-setting.js';

export const orchestratorSettings = {
  SVC_JOB_TOKEN_SECRET: setting.secret().describe('Signs job tokens. At least 32 characters.'),
  SVC_SCAN_IMAGE_REF: z
    .string()
    .default('sortie/scan-engine')
    .describe("The default engine's name, or its file's absolute path. Set the digest with it."),
  SVC_SCAN_IMAGE_DIGEST: z
    .string()
    .refine((digest) => imageDigest.safeParse(digest).success, 'must be sha256: and 64 lower-case hex digits')
    .optional()
    .describe("The default engine's digest, as sha256:…."),
  SVC_SCAN_ENGINES: engineSetting.describe('Further engines, by name.'),
  // 0 keeps them, since an upgrade must not delete anything unasked.
  SVC_MESSAGE_RETENTION_DAYS: setting
    .integer(0, 36_500)
    .default(0)
    .describe(
      'How long a scan keeps its messages, and the routes that it reached or skipped. 0 is for ever.',
    ),
  SVC_LEASE_SECONDS: setting
    .seconds(1, HOUR)
    .default(60)
    .describe('How long a job lasts without a batch from its runner.'),
  SVC_STALE_GRACE_SECONDS: setting
    .seconds(0, DAY)
    .default(600)
    .describe('How long a stale scan waits for its runner.'),
};

export const readOrchestratorSettings = (env: Environment) => readSettings(orchestratorSettings, env);

export type Settings = ReturnType<typeof readOrchestratorSettings>;
