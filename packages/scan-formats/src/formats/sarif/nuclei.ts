import type { Draft } from '../../results/draft.js';
import { isWebUrl } from '../../results/file-path.js';
import { type Fields, listOf, objectOf, textOf } from '../../syntax/json-values.js';
import { NUCLEI, toDraft } from '../nuclei/result.js';
import { type Rule, textOfMessage } from './rules.js';

/** Nuclei marks every match `open`, and gives its template's file as the location. */
export const isNucleiMatch = (kind: string, tool: string): boolean =>
  kind === 'open' && tool.toLowerCase() === NUCLEI;

/** Reads it as the line of JSON that Nuclei would have written, so that both give one finding. */
export function toNucleiDraft(result: Fields, rule: Rule, position: string): Draft {
  const properties = objectOf(result.properties);
  const message = textOfMessage(result.message) ?? '';
  // Up to 3.10 there is only this: a host or a URL, joined as a path, which leaves `https:/`.
  const place = textOfMessage(objectOf(listOf(result.locations)[0]).message)?.replace(
    /^(https?:\/)(?!\/)/,
    '$1/',
  );
  const url = textOf(properties['matched-at']) ?? place;

  const info = {
    name: rule.name ?? rule.summary,
    severity: severityOf(result, rule),
    description: rule.description,
    remediation: /^Remediation: (.*)/m.exec(rule.help ?? '')?.[1],
    tags: rule.tags,
    classification: { 'cwe-id': rule.cwes },
  };
  const line = {
    'template-id': textOf(result.ruleId) ?? rule.id,
    info,
    type: /^Protocol: (\w+)$/m.exec(message)?.[1] ?? (isWebUrl(url ?? '') ? 'http' : 'tcp'),
    'matched-at': url,
    'matcher-name': properties.matcher,
    'extractor-name': properties.extractor,
    'extracted-results': properties['extracted-results'],
    'curl-command': /^```bash\n(.*)/m.exec(message)?.[1],
  };
  return toDraft(line, position);
}

/** The score may be the template's CVSS rather than its rating, so the level bounds it. */
function severityOf({ level }: Fields, { severity }: Rule): string | undefined {
  // The score is 1 for `info`, and 9.5 for `unknown`.
  if (level === 'none') return severity === 'critical' ? undefined : 'info';
  if (level === 'note') return severity === 'low' ? 'low' : 'medium';
  return severity === 'critical' ? 'critical' : 'high';
}
