import type { Settings } from '../settings.js';
import type { Notice } from './notice.js';

/** It says where it leads, since a browser that follows it has no key. */
export const LINK_TEXT = 'Read it in full with the Sortie API';

/** Where the whole of a notice's subject can be read. A sample has no such place. */
export const linkTo = (notice: Notice, { SVC_PUBLIC_URL: base }: Settings): string | null =>
  base === undefined || notice.isTest ? null : `${base}/api/v1${pathOf(notice)}`;

function pathOf(notice: Notice): string {
  const targetFindings = `/targets/${notice.target.id}/findings`;
  switch (notice.kind) {
    case 'scan':
    case 'triggered':
      return `/scans/${notice.data.scanId}`;
    case 'report':
      return `/targets/${notice.target.id}/reports/${notice.data.reportId}`;
    case 'skipped':
      return `/schedules/${notice.data.scheduleId}`;
    case 'finding':
      return `${targetFindings}/${notice.finding.findingId}`;
    case 'overflow':
      return notice.scanId ? `/scans/${notice.scanId}/changes` : targetFindings;
    case 'digest':
      return notice.scan ? `/scans/${notice.scan.id}/changes` : targetFindings;
  }
}
