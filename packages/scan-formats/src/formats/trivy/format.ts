import { invalidAt, strayValueAt } from '../../file-error.js';
import { categoryOf, namedImage, type Scanned, toFolder } from '../../results/artifact.js';
import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import {
  type Fields,
  hasAnyKey,
  isObject,
  listOf,
  objectOf,
  textOf,
  textsOf,
} from '../../syntax/json-values.js';
import { type JsonHandlers, type JsonItem, parseJson } from '../../syntax/parse-json.js';
import type { Format } from '../format.js';
import { TRIVY } from './findings.js';
import { placeOf, READERS, type Section, systemOf } from './result.js';

type List = keyof typeof READERS;
const LISTS = Object.keys(READERS) as List[];

/** Where `trivy k8s` has listed its resources, from one version to another. */
const RESOURCE_LISTS = ['Resources', 'Findings', 'Vulnerabilities', 'Misconfigurations'];

const isSection = (value: unknown): boolean => hasAnyKey(value, ['Target', 'Packages', ...LISTS]);

/** The oldest reports are a bare list of sections. */
const isReport = (value: unknown): boolean =>
  Array.isArray(value)
    ? isSection(value[0])
    : hasAnyKey(value, ['SchemaVersion', 'ArtifactName', 'ArtifactType', 'ClusterName']);

export const trivyJson: Format = {
  detect: ({ json }) => isReport(json) || isSection(listOf(objectOf(json).Results)[0]),
  isList: true,
  read: (text, collector) => parseJson(text, new Report(collector).handlers()),
};

/** What was scanned may be named after its results, so they wait for the report to end. */
class Report {
  readonly #items = new Backlog<{ list: List; item: Fields; position: string; section: number }>();
  /** Those that have results. A cluster's belong to one of its resources. */
  readonly #sections: (Section & { resource?: string })[] = [];
  #system: string | undefined;
  #hasSections = false;
  #hasNewItems = false;
  #firstOfResource = 0;
  #isWhole = true;

  constructor(private readonly collector: Collector) {}

  handlers(): JsonHandlers {
    const handlers: JsonHandlers = { $: (item) => this.#endReport(item) };
    const resources = RESOURCE_LISTS.map((list) => `$.${list}.*`);
    for (const resource of resources) handlers[resource] = (item) => this.#endResource(item);

    for (const section of ['$.*', '$.Results.*', ...resources.map((path) => `${path}.Results.*`)]) {
      handlers[section] = (item) => this.#endSection(item);
      handlers[`${section}.Packages.*`] = () => undefined;
      handlers[`${section}.ExperimentalModifiedFindings.*`] = ({ line }) =>
        this.collector.warnings.add('skipped_ignored', `line ${line}`);
      for (const list of LISTS) handlers[`${section}.${list}.*`] = (item) => this.#add(list, item);
    }
    return handlers;
  }

  #add(list: List, { value: item, line }: JsonItem): void {
    if (!isObject(item)) throw invalidAt(`line ${line}`, 'a result is not an object');
    if (item.Status === 'EXCEPTION') this.collector.warnings.add('skipped_ignored', `line ${line}`);
    if (item.Status === 'EXCEPTION' || item.Status === 'PASS') return;
    this.#items.add({ list, item, position: this.collector.count(line), section: this.#sections.length });
    this.#hasNewItems = true;
  }

  #endSection({ value, line }: JsonItem): void {
    if (!isSection(value)) throw strayValueAt(line);
    const fields = objectOf(value);
    checkLists(fields, LISTS, line);
    const section = { target: textOf(fields.Target), type: textOf(fields.Type), class: textOf(fields.Class) };
    this.#hasSections = true;
    this.#system ??= systemOf(section);
    if (this.#hasNewItems) this.#sections.push(section);
    this.#hasNewItems = false;
  }

  #endResource({ value, line }: JsonItem): void {
    const fields = objectOf(value);
    checkLists(fields, ['Results'], line);
    const resource = textOf(textsOf([fields.Namespace, fields.Kind, fields.Name]).join('/'));
    for (const section of this.#sections.slice(this.#firstOfResource)) section.resource = resource;
    this.#firstOfResource = this.#sections.length;
    this.#system = undefined;
    if (textOf(fields.Error) === undefined) return;
    this.#isWhole = false;
    this.collector.warnings.add('incomplete_run', `line ${line}`);
  }

  #endReport({ value, line }: JsonItem): void {
    if (!Array.isArray(value) && !isReport(value) && !hasAnyKey(value, ['Results'])) throw strayValueAt(line);
    const report = objectOf(value);
    checkLists(report, ['Results', ...RESOURCE_LISTS], line);
    const scanned = scannedBy(report, this.#system);
    const category = textOf(report.ClusterName) ?? categoryOf(scanned) ?? repositoryOf(report);

    const places = this.#sections
      .splice(0)
      .map((section) => placeOf(section, section.resource ? { folder: section.resource } : scanned));
    this.#firstOfResource = 0;
    this.#system = undefined;
    for (const { list, item, position, section } of this.#items.drain()) {
      const parts = READERS[list](item, places[section] ?? scanned, position);
      this.collector.add({ position, tool: TRIVY, category, severity: textOf(item.Severity), ...parts });
    }

    // Trivy leaves `Results` out when it recognised nothing, as in a folder that was not checked out.
    const hasSucceeded = scanned.image !== undefined || this.#hasSections || Array.isArray(report.Results);
    this.collector.addTool(TRIVY, { category, isWhole: this.#isWhole, hasSucceeded });
    this.collector.isDated ||= 'CreatedAt' in report;
  }
}

function checkLists(fields: Fields, names: string[], line: number): void {
  const wrong = names.find((name) => !Array.isArray(fields[name] ?? []));
  if (wrong) throw invalidAt(`line ${line}`, `${wrong} is not a list`);
}

/** `trivy fs .` names no folder, but newer versions give the checkout's remote, which may be in SSH's short form. */
const repositoryOf = ({ Metadata }: Fields): string | undefined =>
  toFolder(textOf(objectOf(Metadata).RepoURL)?.replace(/^[\w.-]+@([\w.-]+):\/?/, 'ssh://$1/'));

/** Older reports do not say what kind of thing they scanned, and show an image only by its system packages. */
function scannedBy({ ArtifactName, ArtifactType, Metadata }: Fields, system: string | undefined): Scanned {
  const name = textOf(ArtifactName);
  const tags = textsOf(objectOf(Metadata).RepoTags);
  if (name === undefined && system !== undefined) return { image: system };
  const seemsImage = textOf(ArtifactType) === undefined && (system !== undefined || tags.length > 0);
  return ArtifactType === 'container_image' || seemsImage
    ? { image: namedImage(name, tags) }
    : { folder: toFolder(name) };
}
