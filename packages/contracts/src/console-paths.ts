/** Where the web console shows each thing. Messages that were sent long ago link here, so these never move. */
export const consolePaths = {
  /** The code is in the fragment, which no server or proxy ever logs. */
  signIn: (code: string) => `/sign-in#${code}`,
  scan: (scanId: string) => `/scans/${scanId}`,
  scanChanges: (scanId: string) => `/scans/${scanId}/changes`,
  targetFindings: (targetId: string) => `/targets/${targetId}`,
  finding: (targetId: string, findingId: string) => `/targets/${targetId}?finding=${findingId}`,
  schedules: (targetId: string) => `/targets/${targetId}/schedules`,
  report: (targetId: string, reportId: string) => `/targets/${targetId}/report?report=${reportId}`,
};

/** The first segment of each of the console's paths. */
export const CONSOLE_SECTIONS = [
  'sign-in',
  'start',
  'findings',
  'targets',
  'scans',
  'compliance',
  'settings',
] as const;
