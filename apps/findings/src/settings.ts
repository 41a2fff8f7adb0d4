import { FEED_SOURCES, type FeedName } from '@sortie/contracts';
import { type Environment, readSettings, setting } from '@sortie/service-kit';
import { z } from 'zod';

const mirrorOf = (name: FeedName) =>
  setting
    .url('https', 'http')
    .optional()
    .describe(`A mirror of ${FEED_SOURCES[name].label}, which may be on a private address.`);

export const findingsSettings = {
  SVC_FEED_DOWNLOADS: z
    .enum(['off', 'daily'], 'must be off or daily')
    .default('off')
    .describe('Whether to download the advisory feeds: `off` or `daily`.'),
  SVC_FEED_KEV_URL: mirrorOf('kev'),
  SVC_FEED_EPSS_URL: mirrorOf('epss'),
  SVC_FEED_RETIREJS_URL: mirrorOf('retirejs'),
};

export const readFindingsSettings = (env: Environment) => readSettings(findingsSettings, env);

export type Settings = ReturnType<typeof readFindingsSettings>;
