import { hash } from 'node:crypto';
import { MAX_TARGET_NAME_LENGTH, type ScanWarning, type Target, type TargetKind } from '@sortie/contracts';
import { type Visibility, visibilityOfHost } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import type { Survey } from './survey.js';
import type { MigratedProduct } from './types.js';

const TAG_PREFIX = 'defectdojo:';
const MAX_NAME_IN_TAG = 70;

/** It ties a product to its target, whatever its endpoints become. Commas part the tags that people type. */
function tagOf(product: string): string {
  const name = product.trim().replaceAll(',', '').slice(0, MAX_NAME_IN_TAG).toWellFormed();
  return TAG_PREFIX + (name === product ? name : `${name}~${hash('sha256', product).slice(0, 8)}`);
}

type Candidate = Pick<Target, 'kind' | 'domain' | 'scanUrl' | 'tags'> & { id: string | null };

interface Choice {
  target: MigratedProduct['target'];
  /** Why it is not the target that one would expect. */
  warnings: ScanWarning[];
}

/** Gives each product a target of its own. In a dry run it only remembers what it would have done. */
export class TargetChooser {
  constructor(
    private readonly client: Client,
    private readonly targets: Candidate[],
    private readonly allowedVisibilities: Visibility[],
    private readonly dryRun: boolean,
  ) {}

  async choose(product: string, survey: Survey): Promise<Choice> {
    const tag = tagOf(product);
    const tagged = this.targets.find(({ tags }) => tags.includes(tag));
    if (tagged) return describe(tagged, false);

    const host = survey.origin && new URL(survey.origin).host;
    const onHost = this.targets.filter(
      ({ kind, scanUrl }) => kind === 'web' && new URL(scanUrl).host === host,
    );
    const named = this.targets.filter(({ domain }) => domain.toLowerCase() === product.trim().toLowerCase());
    // Of several on one host, nothing says which is the product's.
    const [known] = [named, onHost]
      .filter(({ length }) => length === 1)
      .flat()
      .filter(isUnclaimed);
    if (known) return describe(await this.#claim(known, tag), false);

    const warnings: ScanWarning[] = [];
    if (survey.origin && onHost.length === 0) {
      const visibility = visibilityOfHost(new URL(survey.origin).hostname);
      if (this.allowedVisibilities.includes(visibility))
        return describe(await this.#add('web', survey.origin, tag), true);
      const message = `The licence does not allow ${visibility} targets, so its target has nothing to scan.`;
      warnings.push({ code: 'visibility_not_allowed', message });
    }
    const kind = survey.hasEndpoints || survey.findings === 0 ? 'other' : 'repository';
    return describe(await this.#add(kind, this.#freeName(product), tag), true, warnings);
  }

  /** DefectDojo tells `Shop` from `shop`, and Sortie does not. */
  #freeName(product: string): string {
    const taken = new Set(this.targets.map(({ domain }) => domain.toLowerCase()));
    for (let number = 1; ; number++) {
      const suffix = number > 1 ? ` (${number})` : '';
      const name =
        product
          .trim()
          .slice(0, MAX_TARGET_NAME_LENGTH - suffix.length)
          .toWellFormed() + suffix;
      if (!taken.has(name.toLowerCase())) return name;
    }
  }

  async #claim(target: Candidate, tag: string): Promise<Candidate> {
    const { id, tags } = target;
    if (id && !this.dryRun) await this.client.targets.update({ id, tags: [...tags, tag], basedOn: { tags } });
    target.tags = [...tags, tag];
    return target;
  }

  async #add(kind: TargetKind, domain: string, tag: string): Promise<Candidate> {
    const wanted = { kind, domain, tags: [tag] };
    const target = this.dryRun
      ? { ...wanted, id: null, scanUrl: domain }
      : (await this.client.targets.create(wanted)).target;
    this.targets.push(target);
    return target;
  }
}

const isUnclaimed = ({ tags }: Candidate): boolean => !tags.some((tag) => tag.startsWith(TAG_PREFIX));

const describe = (
  { id, kind, domain, scanUrl }: Candidate,
  isNew: boolean,
  warnings: ScanWarning[] = [],
): Choice => ({
  target: { id, kind, name: kind === 'web' ? scanUrl : domain, isNew },
  warnings,
});
