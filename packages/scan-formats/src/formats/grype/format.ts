import { invalidAt, strayValueAt } from '../../file-error.js';
import { categoryOf, namedImage, type Scanned, toFolder } from '../../results/artifact.js';
import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import { type Fields, hasAnyKey, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import { parseJson } from '../../syntax/parse-json.js';
import type { Format } from '../format.js';
import { GRYPE } from './findings.js';
import { toDraft } from './match.js';

export const grypeJson: Format = {
  detect: ({ json }) =>
    hasAnyKey(json, ['matches', 'ignoredMatches']) || objectOf(objectOf(json).descriptor).name === GRYPE,
  read,
};

/** Grype says what it scanned after its matches, so they wait for the report to end. */
function read(text: AsyncIterable<string>, collector: Collector): Promise<void> {
  const matches = new Backlog<{ match: Fields; position: string }>();

  return parseJson(text, {
    '$.matches.*'({ value, line }) {
      const { matchDetails, ...match } = objectOf(value);
      // A system package's metadata lists each of its files.
      const { metadata, cpes, ...artifact } = objectOf(match.artifact);
      matches.add({ match: { ...match, artifact }, position: collector.count(line) });
    },
    '$.ignoredMatches.*': ({ line }) => collector.warnings.add('skipped_ignored', `line ${line}`),
    $({ value, line }) {
      const report = objectOf(value);
      if (!hasAnyKey(report, ['matches', 'descriptor'])) throw strayValueAt(line);
      if (!Array.isArray(report.matches))
        throw invalidAt(`line ${line}`, 'the report has no list of matches');

      const source = objectOf(report.source);
      const scanned = scannedBy(source);
      for (const { match, position } of matches.drain()) collector.add(toDraft(match, scanned, position));
      collector.addTool(GRYPE, { category: categoryOf(scanned), hasSucceeded: 'target' in source });
      collector.isDated ||= 'timestamp' in objectOf(report.descriptor);
    },
  });
}

function scannedBy({ type, target }: Fields): Scanned {
  const { userInput, tags } = objectOf(target);
  if (type === 'image') return { image: namedImage(textOf(userInput ?? target), textsOf(tags)) };
  const isPath = type === 'directory' || type === 'file' || type === 'sbom-file';
  // A Windows shell may leave its quotes in.
  return { folder: isPath ? toFolder(textOf(target)?.replaceAll('"', '')) : undefined };
}
