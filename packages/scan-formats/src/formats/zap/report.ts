import { invalidAt } from '../../file-error.js';
import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import { type Fields, textOf } from '../../syntax/json-values.js';
import { toAlert, toDraft, ZAP } from './alert.js';

/** What ZAP's JSON and XML have in common. Parts arrive as they end: instances, their alert, then its site. */
export class ZapReport {
  readonly #instances = new Backlog<{ instance: Fields; place: string }>();
  readonly #alertsWithoutInstances = new Backlog<{ alert: Fields; place: string }>();

  constructor(private readonly collector: Collector) {}

  addInstance(instance: Fields, line: number): void {
    this.#instances.add({ instance, place: this.collector.count(line) });
  }

  endAlert(fields: Fields, line: number): void {
    const alert = toAlert(fields);
    let hasInstances = false;
    for (const { instance, place } of this.#instances.drain()) {
      hasInstances = true;
      this.collector.add(toDraft(alert, instance, place));
    }
    if (!hasInstances) this.#alertsWithoutInstances.add({ alert: fields, place: this.collector.count(line) });
  }

  /** The oldest reports have an alert's one URL in the alert itself. Without even that, it is about its site. */
  endSite(name: unknown): void {
    for (const { alert, place } of this.#alertsWithoutInstances.drain()) {
      const { otherinfo, ...instance } = alert;
      this.collector.add(toDraft(toAlert(alert), { ...instance, uri: textOf(alert.uri) ?? name }, place));
    }
  }

  end(): void {
    this.endSite(undefined);
    const [stray] = this.#instances.drain();
    if (stray) throw invalidAt(stray.place, 'an instance is not part of an alert');
    this.collector.addTool(ZAP);
  }
}
