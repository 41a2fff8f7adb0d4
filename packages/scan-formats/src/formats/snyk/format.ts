import { posix } from 'node:path';
import { FileError, invalidAt, strayValueAt, unknownFormat } from '../../file-error.js';
import { categoryOf, imageName, toFolder } from '../../results/artifact.js';
import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import { type Fields, hasAnyKey, listOf, objectOf, textOf } from '../../syntax/json-values.js';
import { type JsonHandlers, type JsonItem, parseJson } from '../../syntax/parse-json.js';
import type { Format } from '../format.js';
import { imageOfProject, SNYK } from './findings.js';
import { toDraft } from './issue.js';

/** With its keys sorted, an image's report begins with its applications. */
function isProject(value: unknown): boolean {
  const { vulnerabilities, applications, ok } = objectOf(value);
  return (
    hasAnyKey(value, ['dependencyCount', 'displayTargetFile', 'uniqueCount']) ||
    (typeof ok === 'boolean' && hasAnyKey(value, ['vulnerabilities', 'error'])) ||
    hasAnyKey(listOf(vulnerabilities)[0], ['packageName', 'CVSSv3', 'upgradePath']) ||
    hasAnyKey(listOf(applications)[0], ['dependencyCount', 'vulnerabilities'])
  );
}

export const snykJson: Format = {
  detect: ({ json }) => isProject(listOf(json)[0]),
  read,
};

/** A project is named after its issues, so they wait for it to end. */
async function read(text: AsyncIterable<string>, collector: Collector): Promise<void> {
  const issues = new Backlog<{ issue: Fields; position: string; application?: number }>();
  /** The manifests of the applications in an image. */
  const applications: (string | undefined)[] = [];
  const outcomes = new Set<'tested' | 'failed'>();

  function addIssue({ value, line }: JsonItem, application?: number): void {
    const { references, functions, functions_new, cvssDetails, ...issue } = objectOf(value);
    issues.add({ issue, position: collector.count(line), application });
  }

  /** Gives whether Snyk could test it. */
  function check({ value, line }: JsonItem): boolean {
    if (hasAnyKey(value, ['infrastructureAsCodeIssues']))
      throw unknownFormat("Snyk IaC's own JSON", 'Run it with --sarif');
    if (hasAnyKey(value, ['error'])) {
      outcomes.add('failed');
      collector.warnings.add('incomplete_run', `line ${line}`);
      collector.addTool(SNYK, { isWhole: false });
      return false;
    }
    if (!hasAnyKey(value, ['vulnerabilities'])) throw strayValueAt(line);
    if (Array.isArray(objectOf(value).vulnerabilities)) return true;
    throw invalidAt(`line ${line}`, "a project's vulnerabilities are not a list");
  }

  function endProject(item: JsonItem): void {
    if (check(item)) outcomes.add('tested');
    const project = objectOf(item.value);
    const image = imageOf(project);
    const category = categoryOf({ image }) ?? textOf(project.projectName);
    const place =
      image === undefined
        ? { folder: toFolder(textOf(project.path)), path: manifestOf(project) ?? category }
        : { image };
    const paths = applications.splice(0);

    for (const { issue, position, application } of issues.drain()) {
      const within = application === undefined ? place : { image, path: paths[application] };
      collector.add({ ...toDraft(issue, within, position), category });
    }
    collector.addTool(SNYK, { category, hasSucceeded: project.ok === true });
  }

  const handlers: JsonHandlers = {
    '$.*': endProject,
    $(item) {
      if (!Array.isArray(item.value)) endProject(item);
    },
  };
  for (const project of ['$', '$.*']) {
    const application = `${project}.applications.*`;
    handlers[`${project}.vulnerabilities.*`] = (item) => addIssue(item);
    handlers[`${application}.vulnerabilities.*`] = (item) => addIssue(item, applications.length);
    handlers[application] = (item) => {
      check(item);
      applications.push(manifestOf(objectOf(item.value)));
    };
    for (const path of [project, application]) {
      // It repeats the issues.
      handlers[`${path}.remediation.unresolved.*`] = () => undefined;
      for (const list of ['ignore', 'patch']) {
        handlers[`${path}.filtered.${list}.*`] = ({ line }) =>
          collector.warnings.add('skipped_ignored', `line ${line}`);
      }
    }
  }

  await parseJson(text, handlers);
  if (outcomes.has('failed') && !outcomes.has('tested')) {
    throw new FileError(
      'invalid_file',
      "The file holds only an error of Snyk's. Correct its cause, and run Snyk again.",
    );
  }
}

const manifestOf = ({ displayTargetFile, targetFile }: Fields): string | undefined =>
  textOf(displayTargetFile) ?? textOf(targetFile);

/** A project can be given another name. Its path is then the image, with the last part of its name again after the tag. */
function imageOf(project: Fields): string | undefined {
  const named = imageOfProject(textOf(project.projectName));
  const path = 'docker' in project ? textOf(project.path) : undefined;
  if (named !== undefined || path === undefined) return named;
  const { dir, base } = posix.parse(path);
  return dir.includes(':') && posix.basename(imageName(dir)) === base ? dir : path;
}
