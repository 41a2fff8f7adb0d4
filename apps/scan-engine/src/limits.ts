import { type Job, type ModelPreset, requestsPerSecondOf } from '@sortie/contracts';

/**
 * The URLs that the crawl may fetch; the endpoints, parameters, folders or files that each check may probe; and
 * the pages that the crawl may open in the browser.
 */
const PRESETS: Record<ModelPreset, { pages: number; probes: number; views: number }> = {
  free: { pages: 25, probes: 10, views: 5 },
  low: { pages: 100, probes: 40, views: 15 },
  medium: { pages: 300, probes: 120, views: 40 },
  high: { pages: 1000, probes: 400, views: 150 },
  ultra: { pages: 3000, probes: 1200, views: 400 },
};

export const limitsOf = ({ modelPreset, rules }: Job) => ({
  ...PRESETS[modelPreset],
  presses: PRESETS[modelPreset].views * 10,
  stylesheets: Math.ceil(PRESETS[modelPreset].pages / 10),
  /** Locations of known findings that a full scan goes back to, on top of those budgets. */
  revisits: 5000,
  requestsPerSecond: requestsPerSecondOf({ modelPreset, rules }),
  requestMs: 15_000,
  /** A scan that reaches its time limit is failed, so this one ends with a tenth to spare. */
  scanMs: Math.round(rules.maxMinutes * 60_000 * 0.9),
});

// The shares of a pass's time, so that on a slow site the revisits and then the probes still get some.
export const CRAWL_SHARE = 0.5;
export const REVISIT_SHARE = 0.25;
