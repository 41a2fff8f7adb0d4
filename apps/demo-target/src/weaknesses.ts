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

/** These show only to somebody who is signed in to the members' area. Each ends in its rule's id. */
export const MEMBER_WEAKNESSES = [
  'members-unescaped-reflection',
  'members-directory-listing',
  'members-cookie-without-httponly',
] as const;

/** These show only in the area `reading`. */
export const READING_WEAKNESSES = [
  'vulnerable-library',
  'exposed-secret',
  'password-in-reply',
  'exposed-debug-page',
  'debug-toolbar',
  'exposed-configuration',
  'graphql-introspection',
] as const;

/** These lie in the area `blends`, and only active testing finds them. */
export const ACTIVE_WEAKNESSES = [
  'sql-injection',
  'reflected-xss',
  'stored-xss',
  'path-traversal',
  'template-injection',
  'command-injection',
] as const;

/** These show only in the area `trade`. */
export const ACCESS_WEAKNESSES = [
  'record-open-to-other-users',
  'page-open-to-other-users',
  'private-data-without-login',
] as const;

/** These show only in the optional areas. */
const AREA_WEAKNESSES = [
  'labels-dom-xss',
  'pantry-unescaped-reflection',
  ...READING_WEAKNESSES,
  ...ACTIVE_WEAKNESSES,
  ...ACCESS_WEAKNESSES,
] as const;

export const ALL_WEAKNESSES = [...WEAKNESSES, ...MEMBER_WEAKNESSES, ...AREA_WEAKNESSES];

export type Weakness = (typeof ALL_WEAKNESSES)[number];

export const isWeakness = (id: string): id is Weakness => ALL_WEAKNESSES.some((weakness) => weakness === id);
