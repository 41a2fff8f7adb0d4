import type { ServiceName } from '@sortie/contracts';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { withDeadline } from '../timing.js';

const WORK = {
  http_request: { label: 'route', help: 'HTTP requests that the gateway answered.' },
  operation: { label: 'operation', help: 'Requests that were answered on the bus.' },
  event: { label: 'event', help: 'Attempts to handle an event.' },
};
const DURATION_BUCKETS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60];
/** Well within the 10 seconds that Prometheus gives a scrape. */
const READ_SECONDS = 3;

/** One series of a gauge. */
export type Sample<Label extends string> = Record<Label, string> & { value: number };

/** A service's metrics. Labels hold only names from the code, never an id or anything that was typed. */
export class Metrics {
  readonly #registry = new Registry();

  constructor(service: ServiceName) {
    this.#registry.setDefaultLabels({ service });
  }

  counter<Label extends string = never>(
    name: string,
    help: string,
    labelNames: Label[] = [],
  ): Counter<Label> {
    return this.#once(name, (config) => new Counter({ ...config, help, labelNames }));
  }

  /** Counts one unit of work by how it ended, and times it. */
  record(kind: keyof typeof WORK, name: string, outcome: string, milliseconds: number): void {
    const { label, help } = WORK[kind];
    this.counter(`${kind}s_total`, help, [label, 'outcome']).inc({ [label]: name, outcome });
    this.#once(
      `${kind}_duration_seconds`,
      (config) => new Histogram({ ...config, help, labelNames: [label], buckets: DURATION_BUCKETS }),
    ).observe({ [label]: name }, milliseconds / 1000);
  }

  /**
   * Read at each scrape. What cannot be read is left out, so that an outage neither fails the scrape nor looks like
   * a zero. Several readers may feed one gauge, each with labels of its own.
   */
  gauge<Label extends string = never>(
    name: string,
    help: string,
    labelNames: Label[],
    read: () => Promise<Sample<Label>[]>,
  ): void {
    this.#once(name, (config) => new ReadGauge({ ...config, help, labelNames })).readers.push(read);
  }

  /** Node's own figures. Only for a service that is scraped, since they keep a timer running. */
  includeProcess(): void {
    collectDefaultMetrics({ register: this.#registry, eventLoopMonitoringPrecision: 100 });
  }

  async render(): Promise<{ type: string; text: string }> {
    return { type: this.#registry.contentType, text: await this.#registry.metrics() };
  }

  #once<Metric>(name: string, create: (config: { name: string; registers: Registry[] }) => Metric): Metric {
    const fullName = `sortie_${name}`;
    const existing = this.#registry.getSingleMetric(fullName) as Metric | undefined;
    return existing ?? create({ name: fullName, registers: [this.#registry] });
  }
}

class ReadGauge extends Gauge {
  readonly readers: (() => Promise<{ value: number }[]>)[] = [];

  override async get() {
    const readings = await Promise.all(
      this.readers.map((read) =>
        withDeadline(read(), READ_SECONDS, () => new Error('Too slow')).catch(() => []),
      ),
    );
    const values = readings.flat().map(({ value, ...labels }) => ({ value, labels }));
    return { ...(await super.get()), values };
  }
}

/** How long ago something was, or 0 if there is no such thing or it is yet to come. */
export const secondsSince = (then: Date | null | undefined, now: Date): number =>
  then ? Math.max(0, (now.getTime() - then.getTime()) / 1000) : 0;
