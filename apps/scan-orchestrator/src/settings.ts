import { imageDigest } from '@sortie/contracts';
import { DAY, type Environment, HOUR, readSettings, setting } from '@sortie/service-kit';
import { z } from 'zod';
import { engineSetting } from './engines/engine-setting.js';

export const readOrchestratorSettings = (env: Environment) =>
  readSettings(
    {
      SVC_JOB_TOKEN_SECRET: setting.secret(),
      SVC_SCAN_IMAGE_REF: z.string().default('sortie/scan-engine'),
      SVC_SCAN_IMAGE_DIGEST: z
        .string()
        .refine(
          (digest) => imageDigest.safeParse(digest).success,
          'must be sha256: and 64 lower-case hex digits',
        )
        .optional(),
      SVC_SCAN_ENGINES: engineSetting,
      // 0 keeps them, since an upgrade must not delete anything unasked.
      SVC_MESSAGE_RETENTION_DAYS: setting.integer(0, 36_500).default(0),
      SVC_LEASE_SECONDS: setting.seconds(1, HOUR).default(60),
      SVC_STALE_GRACE_SECONDS: setting.seconds(0, DAY).default(600),
    },
    env,
  );

export type Settings = ReturnType<typeof readOrchestratorSettings>;
