import { type EngineJob, engineJob } from '@sortie/contracts';
import { someOf, tryJson } from '@sortie/domain';

export function parseJob(input: string): EngineJob {
  // Not JSON.parse, whose message quotes the input, which may hold credentials.
  const given = tryJson(input);
  if (given === undefined) throw new Error('Standard input must hold one job as JSON.');
  const { data, error } = engineJob.safeParse(given);
  if (error) {
    const fields = new Set(error.issues.map(({ path }) => path.join('.') || 'the top level'));
    throw new Error(`The job is not valid at: ${someOf([...fields])}.`);
  }
  if (!/^https?:$/.test(URL.parse(data.target.scanUrl)?.protocol ?? '')) {
    throw new Error("The job's target.scanUrl is not an http or https URL.");
  }
  return data.exactExcludePaths
    ? { ...data, rules: { ...data.rules, excludePaths: data.exactExcludePaths } }
    : data;
}
