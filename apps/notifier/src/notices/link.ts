import { consolePaths } from '@sortie/contracts';
import type { Settings } from '../settings.js';
import type { Notice } from './notice.js';

export const LINK_TEXT = 'Open in Sortie';

/** Where a program can read the whole of a notice's subject, and where a person can. A sample has no such place. */
export function linksOf(notice: Notice, { SVC_PUBLIC_URL: base }: Settings) {
  if (base === undefined || notice.isTest) return { url: null, consoleUrl: null };
  const paths = pathsOf(notice);
  return { url: `${base}/api/v1${paths.api}`, consoleUrl: `${base}${paths.console}` };
}

function pathsOf(notice: Notice): { console: string; api: string } {
  const targetId = notice.target.id;
  switch (notice.kind) {
    case 'scan':
    case 'triggered':
      return { console: consolePaths.scan(notice.data.scanId), api: `/scans/${notice.data.scanId}` };
    case 'report':
      return {
        console: consolePaths.report(targetId, notice.data.reportId),
        api: `/targets/${targetId}/reports/${notice.data.reportId}`,
      };
    case 'skipped':
      return { console: consolePaths.schedules(targetId), api: `/schedules/${notice.data.scheduleId}` };
    case 'finding':
      return {
        console: consolePaths.finding(targetId, notice.finding.findingId),
        api: `/targets/${targetId}/findings/${notice.finding.findingId}`,
      };
    case 'overflow':
      return pathsOfMany(targetId, notice.scanId);
    case 'digest':
      return pathsOfMany(targetId, notice.scan?.id);
  }
}

/** Findings that were sent by hand have no scan in common. */
const pathsOfMany = (targetId: string, scanId: string | null | undefined) =>
  scanId
    ? { console: consolePaths.scanChanges(scanId), api: `/scans/${scanId}/changes` }
    : { console: consolePaths.targetFindings(targetId), api: `/targets/${targetId}/findings` };
