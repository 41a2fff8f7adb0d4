import { looksRandom, MASK, vulnerabilityIdsIn } from '@sortie/domain';
import { codeFinding } from '../../results/code-finding.js';
import type { Draft } from '../../results/draft.js';
import { toFilePath } from '../../results/file-path.js';
import { packageFinding } from '../../results/package-finding.js';
import { firstSentence, labelled, paragraphs } from '../../results/prose.js';
import { SECRET_SEVERITY, secretFinding } from '../../results/secret-finding.js';
import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import { reportsSecret, withoutQuotedSecrets } from '../sarif/secrets.js';
import { snippetOf } from './snippet.js';

export const SEMGREP = 'semgrep';

/** Rules that take stock of the code, or are on trial. */
const UNRATED = /^(?:inventory|experiment)$/i;

export function toDraft(result: Fields, position: string): Draft {
  const extra = objectOf(result.extra);
  const metadata = objectOf(extra.metadata);
  const common: Draft = {
    position,
    tool: SEMGREP,
    ruleId: textOf(result.check_id),
    severity: textOf(metadata['sca-severity'] ?? extra.severity)?.replace(UNRATED, 'info'),
    cwes: textsOf(metadata.cwe),
    vulnerabilityIds: textsOf([metadata.cve, metadata.ghsa].flat()).flatMap(vulnerabilityIdsIn),
    references: [...textsOf(metadata.references), ...textsOf(metadata.source)],
    triage:
      extra.is_ignored === true
        ? { status: 'accepted_risk', note: 'Ignored with a nosemgrep comment.' }
        : undefined,
  };
  const parts =
    packageParts(result, common) ?? (isAboutSecret(extra, common) ? secretParts : codeParts)(result);
  return { ...common, ...parts };
}

function isAboutSecret({ metadata }: Fields, { ruleId = '', cwes = [] }: Draft): boolean {
  const { product, secret_type: secretType } = objectOf(metadata);
  return reportsSecret(SEMGREP, ruleId, {
    cwes,
    isAboutSecret: product === 'secrets' || Boolean(secretType),
  });
}

function placeOf({ path, start }: Fields) {
  const { line, col } = objectOf(start);
  return { path: textOf(path), line: textOf(line), column: textOf(col) };
}

function codeParts(result: Fields): Partial<Draft> {
  const extra = objectOf(result.extra);
  const message = textOf(extra.message);
  return {
    ...codeFinding({ ...placeOf(result), snippet: snippetOf(result), message }),
    title: firstSentence(message),
    description: message,
    remediation: labelled('Replace it with', textOf(extra.fix)),
  };
}

/** The suggested fix is left out, since it may repeat the secret. */
function secretParts(result: Fields): Partial<Draft> {
  const extra = objectOf(result.extra);
  const secret = snippetOf(result, { fromMatch: true });
  const wording = textOf(extra.message);
  const message = wording && withoutQuotedSecrets(wording, snippetOf(result));
  const leak = secretFinding({ secret });
  // A message may quote a metavariable, with nothing to mark it.
  const captured = Object.values(objectOf(extra.metavars)).flatMap((each) =>
    textsOf(objectOf(each).abstract_content),
  );
  return {
    ...codeFinding(placeOf(result)),
    ...leak,
    ...(textOf(extra.severity) === undefined && { severity: SECRET_SEVERITY }),
    title: firstSentence(message),
    description: message,
    evidence: secret && MASK,
    secrets: [...leak.secrets, ...captured.filter(looksRandom)],
  };
}

/** A result of Semgrep Supply Chain is in the lock file, or in each piece of code that reaches the flaw. */
function packageParts(result: Fields, common: Draft): Partial<Draft> | undefined {
  const extra = objectOf(result.extra);
  const [metadata, supplyChain] = [objectOf(extra.metadata), objectOf(extra.sca_info)];
  const match = objectOf(supplyChain.dependency_match);
  const dependency = objectOf(match.found_dependency);
  const [name, place] = [textOf(dependency.package), placeOf(result)];
  const ids = [...textsOf(metadata['sca-vuln-database-identifier']), ...(common.vulnerabilityIds ?? [])];
  const [id = common.ruleId] = ids;
  if (name === undefined || id === undefined) return undefined;

  const finding = packageFinding({
    id,
    aliases: ids,
    name,
    version: textOf(dependency.version),
    fixedVersions: listOf(metadata['sca-fix-versions']).flatMap((fixes) => textsOf(objectOf(fixes)[name])),
    ecosystem: textOf(dependency.ecosystem),
    path: textOf(match.lockfile) ?? textOf(dependency.lockfile_path) ?? place.path,
  });
  const usedAt = supplyChain.reachable === true && place.path ? toFilePath(place.path) : undefined;
  return {
    ...finding,
    line: textOf(dependency.line_number),
    locations: textsOf([...(finding.locations ?? []), usedAt && textsOf([usedAt, place.line]).join(':')]),
    description: paragraphs(
      textOf(extra.message),
      labelled('Reachable if', textOf(metadata['sca-reachable-if'])),
    ),
    evidence: snippetOf(result),
  };
}
