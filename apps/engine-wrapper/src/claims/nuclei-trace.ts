import { open, stat } from 'node:fs/promises';
import { tryJson } from '@sortie/domain';
import { z } from 'zod';
import { NoCoverage } from './run.js';

const traceLine = z.object({ template: z.string(), input: z.string(), error: z.string() });

/** What one template asked for. */
export interface Trace {
  urls: Set<string>;
  hasError: boolean;
}

export const hasTrace = (file: string): Promise<boolean> =>
  stat(file).then(
    ({ size }) => size > 0,
    () => false,
  );

/** Reads what `-trace-log` wrote, by the path of each template. */
export async function readTrace(file: string): Promise<Map<string, Trace>> {
  if (!(await hasTrace(file))) throw new NoCoverage('Nuclei wrote no trace. Give it -trace-log {trace}');

  const traces = new Map<string, Trace>();
  for await (const line of (await open(file)).readLines()) {
    if (line.trim() === '') continue;
    const { data } = traceLine.safeParse(tryJson(line));
    // It may have told of any template's failure.
    if (!data) throw new NoCoverage("a line of Nuclei's trace cannot be read");
    const { template, input, error } = data;
    const trace = traces.get(template) ?? { urls: new Set(), hasError: false };
    trace.urls.add(input);
    trace.hasError ||= error !== 'none';
    traces.set(template, trace);
  }
  return traces;
}
