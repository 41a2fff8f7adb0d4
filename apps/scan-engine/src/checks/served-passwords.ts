import { counted, groupBy } from '@sortie/domain';
import { isScript, isSuccess } from '../http/page.js';
import { mayBeOwnSettings, secretsInConfiguration } from '../leaks/configuration.js';
import { isApiDescription, jsonOf, mayBeJson } from '../leaks/json-replies.js';
import { passwordsIn } from '../leaks/password-fields.js';
import { verdictOn } from '../replies/answers.js';
import { coverageOf, revisitPage } from '../revisits/revisit-page.js';
import { sightingsOf } from '../verdicts/evidence.js';
import type { Rule } from '../verdicts/verdict.js';
import type { Check } from './check.js';

const RULE: Rule = {
  id: 'password-in-reply',
  title: 'A reply holds passwords or their hashes',
  scope: 'page',
  cweId: 'CWE-201',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  description:
    'Whoever can call this endpoint can sign in with the passwords, or guess them from their hashes at leisure.',
  remediation:
    'List the fields that a reply may have, store passwords only as slow hashes, and have those that were served changed.',
};

/** The same rule, where there are only hashes. */
const HASHES_ONLY: Rule = { ...RULE, cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:N/A:N' };

export const servedPasswords: Check = {
  name: 'served passwords',
  rules: [RULE],

  inspect(page, { login }) {
    if (!isSuccess(page) || isScript(page) || !mayBeJson(page)) return [];
    const json = jsonOf(page);
    if (json === undefined || isApiDescription(page)) return [];
    // That has a rule of its own.
    if (!mayBeOwnSettings(page, login) && secretsInConfiguration(page).length > 0) return [];

    const { fields, isEmpty } = passwordsIn(json, page.hasOwnMasks);
    const alike = groupBy(fields, ({ name, isHashed }) => {
      return `The field "${name}" holds what reads as a password${isHashed ? "'s hash" : ''}`;
    });
    const problems = [...alike].map(([what, { length }]) => `${what}, in ${counted(length, 'record')}.`);
    const rule = fields.every(({ isHashed }) => isHashed) ? HASHES_ONLY : RULE;
    const sightings = sightingsOf(rule, page.url, problems, 'Find that field in the reply.');
    return [verdictOn(page, isEmpty ? [] : [RULE], sightings)];
  },

  async revisit(location, context) {
    const verdict = await revisitPage(location, context);
    // `inspect` covers only JSON, and an app may say in HTML that the endpoint is gone.
    const seen = context.observer.visitOf(location.url);
    return seen && (await context.app?.saysGone(seen)) ? coverageOf(location, true) : verdict;
  },
};
