import { z } from 'zod';
import { count, namedObject, timestamp } from '../fields.js';
import { MEBIBYTE } from '../operation.js';

export const feedName = z.enum(['kev', 'epss', 'retirejs']);
export type FeedName = z.infer<typeof feedName>;

/** As sent, and once unpacked. The largest feed, EPSS, is about a third of this. */
export const MAX_FEED_BYTES = 32 * MEBIBYTE;

/** Where each feed is published, and the setting that names a mirror. */
export const FEED_SOURCES = {
  kev: {
    label: "CISA's KEV catalogue",
    setting: 'SVC_FEED_KEV_URL',
    url: 'https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json',
  },
  epss: {
    label: "FIRST's EPSS scores",
    setting: 'SVC_FEED_EPSS_URL',
    url: 'https://epss.empiricalsecurity.com/epss_scores-current.csv.gz',
  },
  retirejs: {
    label: "Retire.js's repository",
    setting: 'SVC_FEED_RETIREJS_URL',
    url: 'https://raw.githubusercontent.com/RetireJS/retire.js/master/repository/jsrepository-v4.json',
  },
} as const satisfies Record<FeedName, object>;

export const advisoryFeed = namedObject('AdvisoryFeed', {
  name: feedName,
  loadedAt: timestamp.nullable().describe('Null until a file has been loaded.'),
  date: z.iso.date().nullable().describe("The date that its file gives, if any. Retire.js's has none."),
  entries: count.describe('CVEs, or for Retire.js vulnerable ranges of versions.'),
  downloadError: z
    .string()
    .nullable()
    .describe('Why the daily download failed, until a file is next loaded.'),
});
export type AdvisoryFeed = z.infer<typeof advisoryFeed>;
