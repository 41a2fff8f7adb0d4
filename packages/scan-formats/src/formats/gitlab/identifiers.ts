import { vulnerabilityIdsIn } from '@sortie/domain';
import { cwesNamedIn } from '../../results/cwe.js';
import { type Fields, listOf, objectOf, textOf } from '../../syntax/json-values.js';

export type Identifiers = ReturnType<typeof identifiersOf>;

/** They name a kind of flaw, which many rules share. */
const CLASSIFICATIONS = /^(?:cwe|owasp|wasc)/;

/** The `cve` field beside them is an old fingerprint, which seldom holds a CVE. */
export function identifiersOf({ identifiers }: Fields) {
  const all = listOf(identifiers)
    .map(objectOf)
    .map(({ type, name, value, url }) => ({
      type: textOf(type)?.toLowerCase() ?? '',
      name: textOf(name),
      // njsscan has a sentence for its rule's value.
      value: textOf(type === 'njsscan_rule_type' ? name : value),
      url: textOf(url),
    }));
  return {
    /** The scanner's own rule, or the advisory. */
    primary: all.find(({ type, value }) => value && !CLASSIFICATIONS.test(type)),
    cwes: all.flatMap(({ type, name = '', value }) =>
      type === 'cwe' ? (cwesNamedIn(name)[0] ?? value ?? []) : [],
    ),
    vulnerabilityIds: all.flatMap(({ value }) => vulnerabilityIdsIn(value)),
  };
}
