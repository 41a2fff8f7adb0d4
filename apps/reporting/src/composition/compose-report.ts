import type { Document, Excerpt, Fact, TrendPoint } from '@sortie/contracts';
import { present } from '@sortie/domain';
import { dayOf, minuteOf } from '../writers/text.js';
import type { Outline } from './outline.js';
import { changes } from './sections/changes.js';
import { acceptedRisks, fixes } from './sections/closed-findings.js';
import { openFindings } from './sections/open-findings.js';
import { packages } from './sections/packages.js';
import { scope } from './sections/scope.js';
import { summary } from './sections/summary.js';
import { trend } from './sections/trend.js';
import { bySeverity } from './wording.js';

/** `snapshots` are the counts of the report's latest snapshots, oldest first. */
export const composeReport = (
  outline: Outline,
  excerpts: Map<string, Excerpt>,
  snapshots: TrendPoint[],
): Document => ({
  kind: 'Security assessment',
  subject: outline.nodeKey ?? outline.domain,
  facts: present<Fact>(
    outline.nodeKey !== null && { label: 'Part of', value: outline.domain },
    { label: 'As of', value: dayOf(outline.asOf) },
    { label: 'Latest scan', value: minuteOf(outline.scans.latest.endedAt) },
    { label: 'Open findings', value: bySeverity(outline.counts) || 'None' },
  ),
  sections: [
    summary(outline),
    scope(outline),
    changes(outline),
    trend(outline, snapshots),
    ...packages(outline),
    ...openFindings(outline, excerpts),
    acceptedRisks(outline),
    fixes(outline),
  ],
});
