import { type Job, type ModelPreset, requestsPerSecondOf } from '@sortie/contracts';

export interface Limits {
  /** URLs that the crawl may fetch. */
  pages: number;
  /** Endpoints, parameters, folders or files that each probing check may try. */
  probes: number;
  /** Locations of known findings that a full scan goes back to, on top of those budgets. */
  revisits: number;
  requestsPerSecond: number;
  requestMs: number;
  crawlMs: number;
  revisitMs: number;
  scanMs: number;
}

const PRESETS: Record<ModelPreset, Pick<Limits, 'pages' | 'probes'>> = {
  free: { pages: 25, probes: 10 },
  low: { pages: 100, probes: 40 },
  medium: { pages: 300, probes: 120 },
  high: { pages: 1000, probes: 400 },
  ultra: { pages: 3000, probes: 1200 },
};

export function limitsOf({ modelPreset, rules }: Job): Limits {
  const preset = PRESETS[modelPreset];
  // A scan that reaches its time limit is failed, so this one ends with a tenth to spare.
  const scanMs = rules.maxMinutes * 60_000 * 0.9;
  const limits = {
    ...preset,
    requestsPerSecond: requestsPerSecondOf({ modelPreset, rules }),
    revisits: 5000,
    requestMs: 15_000,
  };
  return withinMs(limits, scanMs);
}

export function withinMs(limits: Omit<Limits, 'crawlMs' | 'revisitMs' | 'scanMs'>, ms: number): Limits {
  const scanMs = Math.max(Math.round(ms), 0);
  // Capped, so that on a slow site the revisits and then the probes still get time.
  return { ...limits, crawlMs: scanMs / 2, revisitMs: scanMs / 4, scanMs };
}
