import { cvssBaseScore } from '@sortie/domain';
import { cwesNamedIn } from '../../results/cwe.js';
import { parseScore, parseSeverity, severityOfScore } from '../../results/ratings.js';
import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';

export type Properties = ReturnType<typeof propertiesOf>;

const CVSS_VECTOR_KEY = /^cvss[-_ ]?(?:v?[34][\d.]*)?[-_ ]?(?:vector|metrics)(?:string)?$/i;
const CVSS_SCORE_KEY = /^cvss[-_ ]?(?:v?[34][\d.]*)?[-_ ]?(?:base)?[-_ ]?score$/i;
const CVSS_RATING_KEY = /^cvss[-_ ]?(?:v?[34][\d.]*)?[-_ ]?(?:base)?[-_ ]?severity$/i;
const RATING_KEY = /^(?:issue[-_ ]?)?severity$/i;
/** Version 2 has no `critical`, so it counts last. */
const CVSS_2_RATING_KEY = /^cvss[-_ ]?v?2[\d.]*[-_ ]?(?:base)?[-_ ]?severity$/i;
const LEVEL = /^(?:error|warning|note|none)$/i;
const CWE_KEY = /^cwe[-_ ]?(?:s|ids?)?$/i;

/** SARIF has no fields for these, so tools put them in the properties of a rule or of a result. */
export function propertiesOf(owner: Fields) {
  const properties = objectOf(owner.properties);
  const keys = Object.keys(properties).sort();
  const valuesAt = (pattern: RegExp): string[] =>
    keys.filter((key) => pattern.test(key)).flatMap((key) => textsOf(properties[key]));
  // A level that is repeated here is no rating, and must not hide a CVSS score.
  const wordsAt = (pattern: RegExp) =>
    valuesAt(pattern)
      .filter((text) => !LEVEL.test(text))
      .map(parseSeverity);
  const tags = textsOf(properties.tags);
  const taxa = [...listOf(owner.taxa), ...listOf(owner.relationships).map((link) => objectOf(link).target)];
  const [cvssVector, cvssScore] = [valuesAt(CVSS_VECTOR_KEY)[0], valuesAt(CVSS_SCORE_KEY)[0]];
  const ratings = [
    ...wordsAt(RATING_KEY),
    ...wordsAt(CVSS_RATING_KEY),
    ratingOfScore(parseScore(cvssScore ?? '')),
    ratingOfScore(cvssBaseScore(cvssVector ?? '')),
    ...wordsAt(CVSS_2_RATING_KEY),
  ];

  return {
    severity: securitySeverityOf(textOf(properties['security-severity'])),
    /** The tool's own word for it, or else its CVSS. Either says more than the three steps of `level`. */
    rating: ratings.find(Boolean),
    cwes: [...new Set([...valuesAt(CWE_KEY), ...tags.flatMap(cwesNamedIn), ...taxa.flatMap(cwesOfTaxon)])],
    cvssVector,
    cvssScore,
    tags,
    isAboutSecret: tags.some((tag) => /^secrets?$/i.test(tag)),
  };
}

/** GitHub's convention is a score, and some tools write a word instead. */
function securitySeverityOf(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const score = parseScore(text);
  return score === undefined ? parseSeverity(text) : severityOfScore(score);
}

/** Tools write 0 for a score that they do not know. */
const ratingOfScore = (score: number | null | undefined) => (score ? severityOfScore(score) : undefined);

function cwesOfTaxon(reference: unknown): string[] {
  const { id, toolComponent } = objectOf(reference);
  const isCwe = textOf(objectOf(toolComponent).name)?.toUpperCase() === 'CWE';
  return isCwe ? textsOf(id) : cwesNamedIn(textOf(id) ?? '');
}
