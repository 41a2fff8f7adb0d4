import { test } from '@jest/globals';
import { findChromium } from '@sortie/local-servers';

export const testWithBrowser = findChromium() ? test : test.skip;

/** What a scan lists of its routes, a line each. */
export const routesOf = ({ events }) =>
  events
    .filter(({ type }) => type === 'route')
    .map(
      ({ outcome, method, url, source }) =>
        `${outcome} ${method} ${url.replace(/^\w+:\/\/[^/]+/, '')} by ${source}`,
    );
