import { vulnerabilityIdsIn } from '@sortie/domain';
import { cwesNamedIn } from '../../results/cwe.js';
import { type Fields, hasAnyKey, listOf, objectOf, textOf } from '../../syntax/json-values.js';

export type Identifiers = ReturnType<typeof identifiersOf>;

/** They name a kind of flaw, which many rules share. */
const CLASSIFICATIONS = /^(?:cwe|owasp|wasc)/;

export const ZAP_RULE = 'zaproxy_pluginid';

export function identifiersOf({ identifiers, cve, location }: Fields) {
  const all = listOf(identifiers)
    .map(objectOf)
    .map(({ type, name, value, url }) => ({
      type: textOf(type)?.toLowerCase() ?? '',
      name: textOf(name),
      // njsscan has a sentence for its rule's value.
      value: textOf(type === 'njsscan_rule_type' ? name : value),
      url: textOf(url),
    }));
  const own = all.filter(({ type, value }) => value && !CLASSIFICATIONS.test(type));
  const listedIds = all.flatMap(({ value }) => vulnerabilityIdsIn(value));
  // The `cve` field is an old fingerprint. It may end in a CVE, or be the number of a ZAP rule.
  const fingerprint = textOf(cve) ?? '';
  if (own.length === 0 && /^\d+$/.test(fingerprint) && hasAnyKey(location, ['hostname', 'path'])) {
    own.push({ type: ZAP_RULE, name: undefined, value: fingerprint, url: undefined });
  }

  return {
    /** The scanner's own rule, or the advisory. */
    primary: own.at(0),
    /** Those that are neither CVEs nor GHSAs. A bare number, or Gemnasium's bare UUID, goes by its name. */
    otherIds: own.flatMap(({ type, name, value = '' }) => {
      if (vulnerabilityIdsIn(value).length > 0) return [];
      return type === 'gemnasium' || /^\d+$/.test(value) ? (name ?? value) : value;
    }),
    cwes: all.flatMap(({ type, name = '', value }) =>
      type === 'cwe' ? (cwesNamedIn(name)[0] ?? value ?? []) : [],
    ),
    vulnerabilityIds: listedIds.length > 0 ? listedIds : vulnerabilityIdsIn(fingerprint.split(':').at(-1)),
  };
}
