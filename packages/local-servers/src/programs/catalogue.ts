export const SERVER_NAMES = ['postgres', 'redis', 'nats'] as const;

export type ServerName = (typeof SERVER_NAMES)[number];
export type ProgramName = ServerName | 'chromium' | 'curl' | 'pdftotext' | 'wrk';

export interface Program {
  title: string;
  /** The names that it goes by, the likeliest first. */
  executables: string[];
  aptPackage: string;
  brewPackage: string;
  /** The setting that makes installing it unnecessary. */
  setting?: string;
}

export const PROGRAMS: Record<ProgramName, Program> = {
  postgres: {
    title: 'PostgreSQL',
    executables: ['postgres'],
    aptPackage: 'postgresql',
    brewPackage: 'postgresql@17',
    setting: 'SVC_DATABASE_URL',
  },
  redis: {
    title: 'Redis',
    executables: ['redis-server'],
    aptPackage: 'redis-server',
    brewPackage: 'redis',
    setting: 'SVC_REDIS_URL',
  },
  nats: {
    title: 'NATS',
    executables: ['nats-server'],
    aptPackage: 'nats-server',
    brewPackage: 'nats-server',
    setting: 'SVC_NATS_URL',
  },
  chromium: {
    title: 'Chromium',
    executables: ['chromium', 'chromium-browser', 'google-chrome', 'Chromium', 'Google Chrome'],
    aptPackage: 'chromium',
    // Homebrew's own Chromium is unsigned, and macOS refuses to run it.
    brewPackage: 'google-chrome',
    setting: 'SVC_CHROMIUM_PATH',
  },
  curl: { title: 'curl', executables: ['curl'], aptPackage: 'curl', brewPackage: 'curl' },
  pdftotext: {
    title: 'pdftotext',
    executables: ['pdftotext'],
    aptPackage: 'poppler-utils',
    brewPackage: 'poppler',
  },
  wrk: { title: 'wrk', executables: ['wrk'], aptPackage: 'wrk', brewPackage: 'wrk' },
};
