import { routeOf } from '@sortie/domain';
import type { Rule } from './check.js';

/** One rule at one URL: what a finding has for each of its locations, and what coverage must name. */
export interface Place {
  rule: Rule;
  url: URL;
  parameter?: string;
}

export const keyOf = ({ rule, url, parameter }: Place): string =>
  JSON.stringify([rule.id, url.href, parameter]);

/** Shared by the places that the server merges into one finding. The method is left out: the rule decides it. */
export const identityOf = ({ rule, url, parameter }: Place): string =>
  JSON.stringify([rule.id, url.origin + (rule.scope === 'site' ? '' : routeOf(url)), parameter]);
