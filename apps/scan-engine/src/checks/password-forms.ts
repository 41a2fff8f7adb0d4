import { isSuccess } from '../http/page.js';
import { isPasswordField } from '../markup/html.js';
import { isAnswer, isServed } from '../replies/answers.js';
import { coverageOf, revisitPage } from '../revisits/revisit-page.js';
import { endOf } from '../revisits/visits.js';
import { isCleartext, MISSING_PAGE, withoutQuery } from '../urls.js';
import { sightingsOf } from '../verdicts/evidence.js';
import type { Rule } from '../verdicts/verdict.js';
import type { Check } from './check.js';

const RULE: Rule = {
  id: 'password-over-http',
  title: 'Passwords are sent over plain HTTP',
  scope: 'site',
  cweId: 'CWE-523',
  cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:H/I:H/A:N',
  description:
    'A password form is served or submitted without encryption, so anyone on the network can read the password or redirect the form.',
  remediation: 'Serve the page over HTTPS, and submit the form to an HTTPS URL.',
};

export const passwordForms: Check = {
  name: 'password forms',
  rules: [RULE],
  inspect(page) {
    const { url, html } = page;
    if (!html || !isSuccess(page)) return [];
    const asksForPassword = html.tags.some(isPasswordField);

    const problems = html.forms.flatMap(({ action, fields }) =>
      action && isCleartext(action) && fields.some(isPasswordField)
        ? `A password form submits to ${withoutQuery(action)}`
        : [],
    );
    if (asksForPassword && isCleartext(url)) problems.push('The page with the password field is plain HTTP.');

    const step = 'Find the password field, and the action of its form.';
    return [
      { url, sightings: sightingsOf(RULE, url, problems, step), covered: isServed(page) ? [RULE] : [] },
    ];
  },

  survivesLogin: () => true,

  async revisit(location, context) {
    const { outcome, url } = endOf(await context.visits.trailFrom(location.url));
    if (outcome !== 'login') return revisitPage(location, context);

    // This rule is about login forms, so one is judged here, unless every path gets that same form.
    const control = await context.client.get(new URL(MISSING_PAGE, url));
    return coverageOf(location, control !== undefined && isAnswer(control));
  },
};
