import { activeTesting } from '../active/check.js';
import { accessControl } from './access-control.js';
import type { Check } from './check.js';
import { contentSecurityPolicy } from './content-security-policy.js';
import { cookieFlags } from './cookie-flags.js';
import { cors } from './cors.js';
import { debugPages } from './debug-pages.js';
import { debugToolbars } from './debug-toolbars.js';
import { directoryListings } from './directory-listings.js';
import { domXss } from './dom-xss.js';
import { exposedFiles } from './exposed-files.js';
import { exposedSecrets } from './exposed-secrets.js';
import { graphqlIntrospection } from './graphql-introspection.js';
import { httpsRedirect } from './https-redirect.js';
import { mixedContent } from './mixed-content.js';
import { openRedirects } from './open-redirects.js';
import { passwordForms } from './password-forms.js';
import { reflection } from './reflection.js';
import { scriptIntegrity } from './script-integrity.js';
import { securityHeaders } from './security-headers.js';
import { servedPasswords } from './served-passwords.js';
import { stackTraces } from './stack-traces.js';
import { tls } from './tls.js';
import { versionBanners } from './version-banners.js';
import { vulnerableLibraries } from './vulnerable-libraries.js';

/** Probes run in this order: the cheapest and the gravest first, in case time runs out. */
export const CHECKS: readonly Check[] = [
  accessControl,
  securityHeaders,
  contentSecurityPolicy,
  cookieFlags,
  mixedContent,
  passwordForms,
  scriptIntegrity,
  versionBanners,
  vulnerableLibraries,
  exposedSecrets,
  servedPasswords,
  debugToolbars,
  tls,
  httpsRedirect,
  exposedFiles,
  debugPages,
  cors,
  reflection,
  openRedirects,
  stackTraces,
  directoryListings,
  graphqlIntrospection,
  domXss,
  // Last, since what it writes changes the pages that the others compare.
  activeTesting,
];
