import { numeral } from '@sortie/domain';
import { invalidAt, tooLarge, unknownFormat } from '../../file-error.js';
import { MAX_SARIF_FILES } from '../../limits.js';
import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import { type Fields, isObject, listOf, objectOf, textOf } from '../../syntax/json-values.js';
import type { JsonItem } from '../../syntax/parse-json.js';
import type { JsonReader } from '../json-reader.js';
import { Files } from './sarif-files.js';
import { type Run, toDraft } from './sarif-result.js';
import { Rules } from './sarif-rules.js';

/** A run's rules, files and base URIs may all come after its results, so the results wait for the run to end. */
export function sarifReader(collector: Collector): JsonReader {
  const results = new Backlog<{ result: Fields; place: string }>();
  const artifacts: Fields[] = [];

  function addResult({ value, line, root }: JsonItem): void {
    checkVersion(objectOf(root));
    if (!isObject(value)) throw invalidAt(`line ${line}`, 'a result is not an object');
    if (!isPresentFailure(value)) return;
    const { codeFlows, graphs, stacks, relatedLocations, attachments, ...result } = value;
    results.add({ result, place: collector.count(line) });
  }

  function addArtifact({ value, line }: JsonItem): void {
    const { uri, uriBaseId } = objectOf(objectOf(value).location);
    if (artifacts.push({ uri: textOf(uri), uriBaseId: textOf(uriBaseId) }) <= MAX_SARIF_FILES) return;
    throw tooLarge(`At line ${line}, a run lists more than ${numeral(MAX_SARIF_FILES)} files`);
  }

  function endRun({ value, line, root }: JsonItem): void {
    checkVersion(objectOf(root));
    const fields = objectOf(value);
    const tool = objectOf(fields.tool);
    const name = textOf(objectOf(tool.driver).name);
    if (name === undefined && 'name' in tool) throw olderSarif();
    if (name === undefined) throw invalidAt(`line ${line}`, 'a run has no tool.driver.name');
    if (!Array.isArray(fields.results ?? [])) {
      throw invalidAt(`line ${line}`, "a run's results are not a list");
    }

    const run: Run = {
      tool: name,
      rules: new Rules(tool),
      files: new Files(artifacts.splice(0), objectOf(fields.originalUriBaseIds)),
    };
    for (const { result, place } of results.drain()) collector.add(toDraft(result, run, place));

    const isWhole = listsAllResults(fields);
    if (!isWhole) collector.warnings.add('incomplete_run', `line ${line}`);
    collector.addTool(name, { isWhole });
  }

  return {
    format: 'sarif',
    recognises: (document) => 'runs' in document,
    lists: {
      '$.runs.*': endRun,
      '$.runs.*.results.*': addResult,
      '$.runs.*.artifacts.*': addArtifact,
      // CodeQL writes one of these for every file that it reads.
      '$.runs.*.invocations.*.toolExecutionNotifications.*': () => undefined,
    },
    end(document, line) {
      checkVersion(document);
      if (document.runs === null) collector.warnings.add('incomplete_run', `line ${line}`);
      else if (!Array.isArray(document.runs)) throw invalidAt(`line ${line}`, 'the runs are not a list');
    },
  };
}

const olderSarif = (): Error =>
  unknownFormat('a version of SARIF other than 2.1.0', 'Export it as SARIF 2.1.0');

function checkVersion({ version }: Fields): void {
  if (textOf(version)?.startsWith('2.1') === false) throw olderSarif();
}

/** Other kinds record a check that passed or did not apply, and `absent` a result that has gone. */
const isPresentFailure = ({ kind, baselineState }: Fields): boolean =>
  (textOf(kind)?.toLowerCase() ?? 'fail') === 'fail' && textOf(baselineState)?.toLowerCase() !== 'absent';

const listsAllResults = ({ results, invocations, externalPropertyFileReferences }: Fields): boolean =>
  Array.isArray(results) &&
  listOf(objectOf(externalPropertyFileReferences).results).length === 0 &&
  listOf(invocations).every((invocation) => objectOf(invocation).executionSuccessful !== false);
