import { numeral } from '@sortie/domain';
import { tooLarge } from '../../file-error.js';
import { MAX_BOM_ENTRIES } from '../../limits.js';
import { type FoundPackage, fullName, packageOfPurl } from '../../results/package-finding.js';
import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';

/** Where Trivy and Syft say that they found a component. */
const PATH_PROPERTY = /^(?:aquasecurity:trivy:FilePath|syft:location:0:path)$/;
/** A link to a component of another bill of materials. */
const BOM_LINK = /^urn:cdx:[^#]*#/;

const propertiesOf = ({ properties }: Fields): Fields[] => listOf(properties).map(objectOf);

/** A bill's components, by their `bom-ref`. */
export class Inventory {
  readonly #packages = new Map<string, FoundPackage>();
  readonly #dependencies = new Map<string, string[]>();
  /** Trivy lists each lock file as a component, which depends on its packages. */
  readonly #lockFiles = new Map<string, string>();
  #size = 0;

  addComponent(component: Fields, line: number): void {
    for (const nested of listOf(component.components)) this.addComponent(objectOf(nested), line);
    const [ref, name, purl] = [component['bom-ref'] ?? component.purl, component.name, component.purl].map(
      textOf,
    );
    if (ref === undefined || name === undefined) return;
    this.#grow(1, line);

    const properties = propertiesOf(component);
    const path = textOf(properties.find((each) => PATH_PROPERTY.test(textOf(each.name) ?? ''))?.value);
    this.#packages.set(ref, {
      name: fullName(textOf(component.group), name, /^pkg:(\w+)/.exec(purl ?? '')?.[1]),
      version: textOf(component.version),
      purl,
      path: path?.replace(/^\//, ''),
    });
    if (properties.some(({ value }) => value === 'lang-pkgs')) this.#lockFiles.set(ref, name);
  }

  addDependency({ ref, dependsOn }: Fields, line: number): void {
    const refs = textsOf(dependsOn);
    if (refs.length === 0) return;
    this.#grow(refs.length, line);
    this.#dependencies.set(textOf(ref) ?? '', refs);
  }

  /** Call it once the whole bill has been read. Trivy gives a package another `bom-ref` in each lock file. */
  placeInLockFiles(): void {
    for (const [lockFile, path] of this.#lockFiles) {
      const reached = new Set([lockFile]);
      for (const ref of reached) {
        const found = this.#packages.get(ref);
        if (found) found.path ??= path;
        for (const next of this.#dependencies.get(ref) ?? []) reached.add(next);
        this.#dependencies.delete(ref);
      }
    }
  }

  /** A file of VEX statements may have no components, and then the reference is all there is. */
  packageAt(given: string): FoundPackage {
    const ref = given.replace(BOM_LINK, '');
    return this.#packages.get(given) ?? this.#packages.get(ref) ?? packageOfPurl(ref) ?? { name: ref };
  }

  #grow(entries: number, line: number): void {
    this.#size += entries;
    if (this.#size <= MAX_BOM_ENTRIES) return;
    throw tooLarge(
      `At line ${line}, the file has more than ${numeral(MAX_BOM_ENTRIES)} components and dependencies`,
    );
  }
}
