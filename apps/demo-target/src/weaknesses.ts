/** These show only when the demo is served over TLS. */
export const TLS_WEAKNESSES = [
  'missing-hsts',
  'cookie-without-secure',
  'mixed-content',
  'legacy-tls',
  'expired-certificate',
] as const;

/** Each is named after the scanner rule that should find it. */
export const WEAKNESSES = [
  'exposed-env-file',
  'exposed-git-repository',
  'exposed-backup',
  'exposed-source-map',
  'cors-reflected-origin',
  'cors-null-origin',
  'unescaped-reflection',
  'open-redirect',
  'password-over-http',
  'directory-listing',
  'stack-trace',
  'cookie-without-httponly',
  'cookie-without-samesite',
  'missing-csp',
  'weak-csp',
  'missing-frame-protection',
  'missing-nosniff',
  'unsafe-referrer-policy',
  'script-without-integrity',
  'version-banner',
  ...TLS_WEAKNESSES,
] as const;

export type Weakness = (typeof WEAKNESSES)[number];

export const isWeakness = (id: string): id is Weakness => WEAKNESSES.some((weakness) => weakness === id);
