import { invalidAt } from '../../file-error.js';
import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import { type Fields, textOf } from '../../syntax/json-values.js';
import { toAlert, toDraft, ZAP } from './alert.js';

/** What ZAP's JSON and XML have in common. Parts arrive as they end: instances, their alert, then its site. */
export class ZapReport {
  readonly #instances = new Backlog<{ instance: Fields; position: string }>();
  readonly #alertsWithoutInstances = new Backlog<{ alert: Fields; position: string }>();

  constructor(private readonly collector: Collector) {}

  addInstance(instance: Fields, line: number): void {
    this.#instances.add({ instance, position: this.collector.count(line) });
  }

  endAlert(fields: Fields, line: number): void {
    const alert = toAlert(fields);
    let hasInstances = false;
    for (const { instance, position } of this.#instances.drain()) {
      hasInstances = true;
      this.collector.add(toDraft(alert, instance, position));
    }
    if (!hasInstances)
      this.#alertsWithoutInstances.add({ alert: fields, position: this.collector.count(line) });
  }

  /** The oldest reports have an alert's one URL in the alert itself. Without even that, it is about its site. */
  endSite(name: unknown): void {
    for (const { alert, position } of this.#alertsWithoutInstances.drain()) {
      const { otherinfo, ...instance } = alert;
      this.collector.add(toDraft(toAlert(alert), { ...instance, uri: textOf(alert.uri) ?? name }, position));
    }
  }

  end(): void {
    this.endSite(undefined);
    const [stray] = this.#instances.drain();
    if (stray) throw invalidAt(stray.position, 'an instance is not part of an alert');
    this.collector.addTool(ZAP);
  }
}
