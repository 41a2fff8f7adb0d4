import { numeral } from '@sortie/domain';
import { invalidAt, strayValueAt, tooLarge, unknownFormat } from '../../file-error.js';
import { MAX_SARIF_FILES } from '../../limits.js';
import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import { type Fields, isObject, listOf, objectOf, textOf } from '../../syntax/json-values.js';
import { type JsonItem, parseJson } from '../../syntax/parse-json.js';
import type { Format } from '../format.js';
import { dialectOf } from './dialects/index.js';
import { Files } from './files.js';
import { kindOf, type Run, toDraft } from './result.js';
import { rulesIn } from './rules.js';

export const sarif: Format = {
  detect: ({ json }) => 'runs' in objectOf(json) || /sarif/i.test(textOf(objectOf(json).$schema) ?? ''),
  read,
};

/** A run's rules, files and base URIs may all come after its results, so the results wait for the run to end. */
function read(text: AsyncIterable<string>, collector: Collector): Promise<void> {
  const results = new Backlog<{ result: Fields; position: string }>();
  const artifacts: Fields[] = [];

  function addResult({ value, line, root }: JsonItem): void {
    checkVersion(objectOf(root));
    if (!isObject(value)) throw invalidAt(`line ${line}`, 'a result is not an object');
    if (!isFinding(value)) return;
    const { codeFlows, graphs, stacks, attachments, ...result } = value;
    results.add({ result, position: collector.count(line) });
  }

  function addArtifact({ value, line }: JsonItem): void {
    const { uri, uriBaseId } = objectOf(objectOf(value).location);
    // Dependency-Check gives the package that a file is.
    const purl = textOf(objectOf(objectOf(value).properties).id1);
    if (artifacts.push({ uri: textOf(uri), uriBaseId: textOf(uriBaseId), purl }) <= MAX_SARIF_FILES) return;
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

    const dialect = dialectOf(name, fields);
    const run: Run = {
      tool: name,
      dialect,
      ruleOf: rulesIn(tool),
      globalMessages: objectOf(objectOf(tool.driver).globalMessageStrings),
      files: new Files(
        artifacts.splice(0),
        objectOf(fields.originalUriBaseIds),
        workingDirectoriesOf(fields),
      ),
      category: dialect?.project ?? categoryOf(fields),
    };
    // Some tools say what they scanned only in their results.
    const categories = new Set<string | undefined>();
    for (const { result, position } of results.drain()) {
      const draft = toDraft(result, run, position);
      categories.add(draft.category);
      collector.add(draft);
    }

    const isWhole = listsAllResults(fields);
    if (!isWhole) collector.warnings.add('incomplete_run', `line ${line}`);
    const outcome = { isWhole, hasSucceeded: hasSucceeded(fields) || dialect?.hasSucceeded };
    for (const category of categories.size > 0 ? categories : [run.category ?? dialect?.category]) {
      collector.addTool(dialect?.tool ?? name, { category, ...outcome });
    }
    collector.isDated ||= isDated(fields);
  }

  return parseJson(text, {
    '$.runs.*': endRun,
    '$.runs.*.results.*': addResult,
    '$.runs.*.artifacts.*': addArtifact,
    // CodeQL writes one of these for every file that it reads.
    '$.runs.*.invocations.*.toolExecutionNotifications.*': () => undefined,
    $({ value, line }) {
      const document = objectOf(value);
      if (!('runs' in document)) throw strayValueAt(line);
      checkVersion(document);
      if (document.runs === null) collector.warnings.add('incomplete_run', `line ${line}`);
      else if (!Array.isArray(document.runs)) throw invalidAt(`line ${line}`, 'the runs are not a list');
    },
  });
}

const olderSarif = (): Error =>
  unknownFormat('a version of SARIF other than 2.1.0', 'Export it as SARIF 2.1.0');

function checkVersion({ version }: Fields): void {
  if (textOf(version)?.startsWith('2.1') === false) throw olderSarif();
}

/** Not a check that passed or did not apply, nor a result that has gone. */
const isFinding = (result: Fields): boolean =>
  !['pass', 'notapplicable'].includes(kindOf(result)) &&
  textOf(result.baselineState)?.toLowerCase() !== 'absent';

const listsAllResults = ({ results, invocations, externalPropertyFileReferences }: Fields): boolean =>
  Array.isArray(results) &&
  listOf(objectOf(externalPropertyFileReferences).results).length === 0 &&
  listOf(invocations).every((invocation) => objectOf(invocation).executionSuccessful !== false);

const hasSucceeded = ({ invocations }: Fields): boolean =>
  listOf(invocations).some((invocation) => objectOf(invocation).executionSuccessful === true);

const workingDirectoriesOf = ({ invocations }: Fields): unknown[] =>
  listOf(invocations).map((invocation) => objectOf(invocation).workingDirectory);

/** What follows the last slash of the id names one run. */
const categoryOf = ({ automationDetails }: Fields): string | undefined =>
  textOf(textOf(objectOf(automationDetails).id)?.replace(/\/[^/]*$/, ''));

const isDated = ({ invocations }: Fields): boolean =>
  listOf(invocations).some((each) => 'startTimeUtc' in objectOf(each) || 'endTimeUtc' in objectOf(each));
