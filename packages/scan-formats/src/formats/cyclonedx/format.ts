import { invalidAt, strayValueAt, unknownFormat } from '../../file-error.js';
import { categoryOf, type Scanned, toFolder } from '../../results/artifact.js';
import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import { fullName } from '../../results/package-finding.js';
import { type Fields, hasAnyKey, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import { type JsonItem, parseJson } from '../../syntax/parse-json.js';
import type { Format } from '../format.js';
import { Aliases } from './aliases.js';
import { Inventory } from './inventory.js';
import { describe } from './vulnerability.js';

const isBill = (document: unknown): boolean =>
  objectOf(document).bomFormat === 'CycloneDX' ||
  hasAnyKey(document, ['specVersion']) ||
  /cyclonedx/i.test(textOf(objectOf(document).$schema) ?? '');

export const cycloneDxJson: Format = {
  // A long list may come before anything that names the format.
  detect({ json }) {
    const { components, vulnerabilities } = objectOf(json);
    return (
      isBill(json) ||
      [components, vulnerabilities].some((list) => hasAnyKey(listOf(list)[0], ['bom-ref', 'affects']))
    );
  },
  read,
};

/** Components may come after the vulnerabilities that refer to them, so those wait for the bill to end. */
function read(text: AsyncIterable<string>, collector: Collector): Promise<void> {
  const entries = new Backlog<{ vulnerability: Fields; positions: string[] }>();
  let [inventory, aliases] = [new Inventory(), new Aliases()];

  function addVulnerability({ value, line }: JsonItem): void {
    const vulnerability = objectOf(value);
    aliases.add(vulnerability);
    entries.add({ vulnerability, positions: affectedBy(vulnerability).map(() => collector.count(line)) });
  }

  function endBill({ value, line }: JsonItem): void {
    if (!isBill(value)) throw strayValueAt(line);
    const bill = objectOf(value);
    if (!Array.isArray(bill.vulnerabilities)) {
      throw unknownFormat(
        'a CycloneDX bill of materials with no list of vulnerabilities',
        'Scan it, as with grype sbom:FILE, and send that report',
      );
    }

    const metadata = objectOf(bill.metadata);
    const main = objectOf(metadata.component);
    const [tool, scanned] = [toolOf(metadata), scannedBy(main)];
    const category = categoryOf(scanned);
    inventory.addComponent({ ...main, name: scanned.image ? category : unversionedName(main) }, line);
    inventory.placeInLockFiles();

    let isEmpty = true;
    for (const { vulnerability, positions } of entries.drain()) {
      isEmpty = false;
      const [id, ...others] = aliases.idsOf(vulnerability);
      const toParts = describe(vulnerability);
      for (const [index, affected] of affectedBy(vulnerability).entries()) {
        const position = positions[index] ?? '';
        if (id === undefined) throw invalidAt(position, 'a vulnerability has no id');
        const [ref = 'an unnamed component'] = textsOf([affected.ref, main['bom-ref'], category]);
        const found = { ...inventory.packageAt(ref), ...scanned, id, aliases: others };
        collector.add({ position, tool, category, ...toParts(affected, found) });
      }
    }

    // Trivy writes an empty list even when it was asked only for the components.
    const mayBeUnscanned = isEmpty && tool === 'trivy';
    if (mayBeUnscanned) collector.warnings.add('maybe_not_scanned');
    collector.addTool(tool, { category, hasSucceeded: !mayBeUnscanned });
    collector.isDated ||= 'timestamp' in metadata;
    [inventory, aliases] = [new Inventory(), new Aliases()];
  }

  return parseJson(text, {
    '$.components.*': ({ value, line }) => inventory.addComponent(objectOf(value), line),
    '$.dependencies.*': ({ value, line }) => inventory.addDependency(objectOf(value), line),
    '$.vulnerabilities.*': addVulnerability,
    $: endBill,
  });
}

/** One that names no component is the main component's. */
function affectedBy({ affects }: Fields): Fields[] {
  const affected = listOf(affects).map(objectOf);
  return affected.length > 0 ? affected : [{}];
}

/** The last to have worked on it, but not the library that wrote the file. Before version 1.5, tools are a list. */
function toolOf({ tools }: Fields): string {
  const { components, services } = objectOf(tools);
  const listed = Array.isArray(tools) ? listOf(tools) : [components, services].flatMap(listOf);
  const names = textsOf(listed.map((tool) => objectOf(tool).name)).map((name) => name.toLowerCase());
  return names.findLast((name) => !name.includes('cyclonedx')) ?? 'cyclonedx';
}

function scannedBy(main: Fields): Scanned {
  if (main.type === 'container') return { image: textOf(main.name) };
  const name = unversionedName(main);
  return { folder: toFolder(name && fullName(textOf(main.group), name)) };
}

/** As in `shop:1.2` and `shop@1.2`. Not any word after a colon is a tag: Maven writes `group:artifact`. */
function unversionedName({ name: given, version }: Fields): string | undefined {
  const [name, own] = [textOf(given)?.replace(/@sha256:[\da-f]+$/, ''), textOf(version)];
  const suffix = own && [':', '@', '-'].map((joint) => joint + own).find((each) => name?.endsWith(each));
  return textOf(suffix ? name?.slice(0, -suffix.length) : name?.replace(/[:@](?:latest|v?\d[\w.+-]*)$/, ''));
}
