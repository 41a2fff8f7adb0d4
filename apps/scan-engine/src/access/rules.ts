import type { Rule } from '../verdicts/verdict.js';
import type { Resource } from './resource.js';

export const OTHERS_RECORD: Rule = {
  id: 'record-open-to-other-users',
  title: "One user can read another's record",
  scope: 'page',
  cweId: 'CWE-639',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:N/A:N',
  description:
    'The app finds a record by the id in the request, and does not check whose it is. Anyone who is signed in and has an id can read that record.',
  remediation:
    'Look the record up within what the signed-in user may see, such as by its id and its owner together, and answer 404 otherwise. Do the same wherever it is changed or deleted, which was not tested. An id that is hard to guess is no such check.',
};

export const OTHERS_FUNCTION: Rule = {
  id: 'page-open-to-other-users',
  title: 'A restricted page is served to a user who was not offered it',
  scope: 'page',
  cweId: 'CWE-862',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:N/A:N',
  description:
    'The app shows the way to this page only to some users, but serves its data to another who asks for it by its address.',
  remediation:
    "Check the user's role on the server, for the whole group of routes, and deny by default. Hiding a link protects nothing.",
};

export const WITHOUT_LOGIN: Rule = {
  id: 'private-data-without-login',
  title: "A user's private data is served without a login",
  scope: 'page',
  cweId: 'CWE-306',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  description:
    'The app offers this only to one signed-in user, but serves the same data to a request that has no credentials at all.',
  remediation:
    'Require a login for every route by default, and list the public ones. Then check that the user may see this data.',
};

export const ACCESS_RULES = [OTHERS_RECORD, OTHERS_FUNCTION, WITHOUT_LOGIN];

/** The one rule that is tested when the identity with this label asks for another's resource. */
export function ruleFor({ ids, isAdministrative }: Resource, reader: string): Rule {
  if (reader === '') return WITHOUT_LOGIN;
  return ids.length > 0 && !isAdministrative ? OTHERS_RECORD : OTHERS_FUNCTION;
}
