import { consolePaths } from '@sortie/contracts';
import type { Settings } from '../settings.js';
import type { Notice } from './notice.js';

export const LINK_TEXT = 'Open in Sortie';

/** Where a person can see the whole of a notice's subject. */
export const consoleLinkTo = (notice: Notice, settings: Settings): string | null =>
  linkTo(notice, settings, pathsOf(notice).console);

/** Where a program can read it. */
export const apiLinkTo = (notice: Notice, settings: Settings): string | null =>
  linkTo(notice, settings, `/api/v1${pathsOf(notice).api}`);

/** A sample has no such place. */
const linkTo = ({ isTest }: Notice, { SVC_PUBLIC_URL: base }: Settings, path: string) =>
  base === undefined || isTest ? null : `${base}${path}`;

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
