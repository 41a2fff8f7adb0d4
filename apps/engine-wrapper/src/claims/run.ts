import type { CoverageEvent, EngineJob } from '@sortie/contracts';
import type { Traffic } from '../proxy/traffic.js';
import type { Report } from '../report/read-report.js';

/** A tool's run that ended well, and whose report was read whole. */
export interface Run {
  job: EngineJob;
  files: { report: string; stdout: string; trace: string };
  traffic: Traffic;
  /** It ran for as long as its own time limit allows, so it may have stopped early. */
  hasUsedOwnLimit: boolean;
  reported: Report['rules'];
  format: Report['format'];
}

/** These rules ran to their end on these URLs. */
export interface Claim extends Pick<CoverageEvent, 'tool' | 'method' | 'parameters' | 'urls'> {
  ruleIds: string[];
}

/** Why a run shows no coverage at all, as the end of a sentence. */
export class NoCoverage extends Error {}
