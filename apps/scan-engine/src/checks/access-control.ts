import { ACCESS_RULES } from '../access/rules.js';
import type { Check } from './check.js';

/** It needs every identity's session, so the signed-in pass runs it as a step of its own, ahead of the revisits. */
export const accessControl: Check = {
  name: 'access control',
  rules: ACCESS_RULES,
  comparesLogins: true,
  usesAnyMethod: true,
  revisit: (location, { access }) => Promise.resolve(access?.verdictAt(location)),
};
