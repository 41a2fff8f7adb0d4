import { sha256 } from '@sortie/service-kit';

/**
 * Browsers send a cookie to every port of its host, so an app under test on another port of localhost sees it.
 * It must be worthless alone. The token is kept by the page, where no other origin can read it.
 */
export interface SessionSecrets {
  cookie: string;
  csrfToken: string;
}

/** One hash of both, so that no query can find a session by half of them. */
export const hashOfSecrets = ({ cookie, csrfToken }: SessionSecrets): string =>
  sha256(`${cookie} ${csrfToken}`);
