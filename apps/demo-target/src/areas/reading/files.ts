// Every file is a constant, and every secret is made up.

export const widgetsScript = (version: string): string =>
  `/*! Fernleaf Widgets v${version} */\nwindow.widgets = { version: '${version}' };\n`;

/** In Retire.js's layout, for the one library that the demo has. */
export const DEMO_LIBRARY_FEED = {
  'fernleaf-widgets': {
    vulnerabilities: [
      {
        atOrAbove: '1.0.0',
        below: '1.4.2',
        severity: 'high',
        cwe: ['CWE-79'],
        identifiers: { summary: 'Markup in a tooltip is run', CVE: ['CVE-2099-1001'] },
      },
    ],
    extractors: { filecontent: [String.raw`/\*! Fernleaf Widgets v(§§version§§)`] },
  },
};

export const MADE_UP_SECRET = 'q7Lm2Vx9Rk4Zp8Wn3Jd6Hs5B';
export const MADE_UP_PASSWORD = 'oolong-77-kettle';

const PUBLIC_SETTINGS = `
  clientId: 'h4Tq9Zr2Lx7Vn5Kd8Wm3',
  publishableKey: 'pk_live_h4Tq9Zr2Lx7Vn5Kd8Wm3Jc6F',
  csrfToken: 'w8Nc3Xk6Pq1Zr9Lm4Vt7Hb2D',
  apiSecret: 'YOUR_API_SECRET_GOES_HERE_01',
  labels: { password: 'Password', dbPassword: 'Database password' },`;

export const settingsScript = (hasSecret: boolean): string =>
  `window.settings = {${PUBLIC_SETTINGS}${hasSecret ? `\n  clientSecret: '${MADE_UP_SECRET}',` : ''}\n};\n`;

export const configuration = (hasPassword: boolean): string => `<?php
$db['user'] = 'shop';
$db['password'] = ${hasPassword ? `'${MADE_UP_PASSWORD}'` : "getenv('DB_PASSWORD')"};
`;

export const PHP_INFO = `<!doctype html><html lang="en"><head><title>PHP 8.3.0 - phpinfo()</title></head><body>
<h1 class="p">PHP Version 8.3.0</h1><table><tr><td class="e">System</td><td class="v">Made up</td></tr></table>
</body></html>`;

export const TOOLBAR = '<div id="djDebug" hidden>3 queries</div>';

export const ARTICLE = `<p>It prints "PHP Version" and every setting. A toolbar and a key look like this:</p>
<pre>&lt;div id="djDebug"&gt;
clientSecret: 'z3Kd8Wm5Tq2Lx7Vn9Rc4Hb6J'</pre>`;

export const TRANSLATIONS = { username: 'Benutzername', email: 'E-Mail', password: 'Kennwort' };

export const API_DESCRIPTION = {
  openapi: '3.0.3',
  paths: {},
  components: { schemas: { Taster: { default: { id: 1, username: 'ada', password: 'sencha-42' } } } },
};
