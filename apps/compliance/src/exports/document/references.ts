import type { ComplianceReport, ControlDetail, LinkedFinding } from '@sortie/contracts';
import { worstFirst } from '../../scoring/findings.js';

/** Of each kind of finding. The other formats list more. */
export const MAX_CITED_PER_CONTROL = 10;

/** One kind of thing that controls cite. Each is described once, under a short label, however many controls cite it. */
export class Register<Entry extends LinkedFinding> {
  /** Worst first. */
  readonly entries: (Entry & { label: string })[];
  readonly #labels: Map<string, string>;

  constructor(prefix: string, listsOfControls: Entry[][]) {
    const cited = listsOfControls.flatMap((list) => list.slice(0, MAX_CITED_PER_CONTROL));
    this.entries = [...new Map(cited.map((entry) => [entry.id, entry])).values()]
      .sort(worstFirst)
      .map((entry, index) => ({ ...entry, label: `${prefix}${index + 1}` }));
    this.#labels = new Map(this.entries.map(({ id, label }) => [id, label]));
  }

  /** Such as "F1, F4 and 12 more". */
  cite(listed: Entry[], total: number): string {
    const labels = listed.slice(0, MAX_CITED_PER_CONTROL).map(({ id }) => this.#labels.get(id));
    return labels.join(', ') + (total > labels.length ? ` and ${total - labels.length} more` : '');
  }
}

export type References = ReturnType<typeof referencesOf>;

export function referencesOf({ posture, assessments, scans }: ComplianceReport) {
  const controls = assessments.flatMap((framework) => framework.controls);
  const tests = controls.flatMap(({ evidence, requiredTests }) => [evidence, ...requiredTests]);
  const cited = new Set([posture.basedOnScanId, ...tests.map((test) => test?.scanId)]);
  const register = <Entry extends LinkedFinding>(prefix: string, listOf: (of: ControlDetail) => Entry[]) =>
    new Register(prefix, controls.map(listOf));
  return {
    findings: register('F', ({ findings }) => findings),
    exceptions: register('E', ({ exceptions }) => exceptions),
    unverifiedFixes: register('U', ({ unverifiedFixes }) => unverifiedFixes),
    falsePositives: register('D', ({ falsePositives }) => falsePositives),
    manualRetests: register('R', ({ manualRetests }) => manualRetests),
    /** By id, newest first: the latest scan, and each that is evidence for a control. */
    scans: new Map(
      scans
        .filter(({ id }) => cited.has(id))
        .map((scan, index) => [scan.id, { ...scan, label: `S${index + 1}` }]),
    ),
  };
}
