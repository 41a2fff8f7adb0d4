import { cwesNamedIn } from '../../results/cwe.js';
import { parseScore, parseSeverity, severityOfScore } from '../../results/ratings.js';
import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';

export type Properties = ReturnType<typeof propertiesOf>;

const CVSS_VECTOR_KEY = /^cvss[-_ ]?(?:v?[34][\d.]*)?[-_ ]?(?:vector|metrics)(?:string)?$/i;
const CVSS_SCORE_KEY = /^cvss[-_ ]?(?:v?[34][\d.]*)?[-_ ]?(?:base)?[-_ ]?score$/i;
const CWE_KEY = /^cwe[-_ ]?(?:s|ids?)?$/i;

/** SARIF has no fields for these, so tools put them in the properties of a rule or of a result. */
export function propertiesOf(owner: Fields) {
  const properties = objectOf(owner.properties);
  const keys = Object.keys(properties).sort();
  const valuesAt = (pattern: RegExp): string[] =>
    keys.filter((key) => pattern.test(key)).flatMap((key) => textsOf(properties[key]));
  const tags = textsOf(properties.tags);
  const taxa = [...listOf(owner.taxa), ...listOf(owner.relationships).map((link) => objectOf(link).target)];

  return {
    severity: securitySeverityOf(textOf(properties['security-severity'])),
    cwes: [...new Set([...valuesAt(CWE_KEY), ...tags.flatMap(cwesNamedIn), ...taxa.flatMap(cwesOfTaxon)])],
    cvssVector: valuesAt(CVSS_VECTOR_KEY)[0],
    cvssScore: valuesAt(CVSS_SCORE_KEY)[0],
    isAboutSecret: tags.some((tag) => /^secrets?$/i.test(tag)),
  };
}

/** GitHub's convention is a score, and some tools write a word instead. */
function securitySeverityOf(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const score = parseScore(text);
  return score === undefined ? parseSeverity(text) : severityOfScore(score);
}

function cwesOfTaxon(reference: unknown): string[] {
  const { id, toolComponent } = objectOf(reference);
  const isCwe = textOf(objectOf(toolComponent).name)?.toUpperCase() === 'CWE';
  return isCwe ? textsOf(id) : cwesNamedIn(textOf(id) ?? '');
}
