import { toolbarsIn } from '../leaks/debug-pages.js';
import { verdictOn } from '../replies/answers.js';
import { sightingsOf } from '../verdicts/evidence.js';
import type { Rule } from '../verdicts/verdict.js';
import type { Check } from './check.js';

const RULE: Rule = {
  id: 'debug-toolbar',
  title: 'Pages carry a debug toolbar',
  scope: 'site',
  cweId: 'CWE-489',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N',
  description: 'The app runs in debug mode, and such toolbars show visitors its queries, settings and paths.',
  remediation: 'Turn debug mode off in production, and install the toolbar only for development.',
};

export const debugToolbars: Check = {
  name: 'debug toolbars',
  rules: [RULE],
  inspect(page) {
    if (!page.html) return [];
    const problems = toolbarsIn(page.html).map((name) => `The page has the markup of ${name}.`);
    return [verdictOn(page, [RULE], sightingsOf(RULE, page.url, problems, 'Find the toolbar in the page.'))];
  },
};
