import { strict as assert } from 'node:assert';
import { execFile } from 'node:child_process';
import { Agent, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import type { OutputOf, routes } from '@sortie/contracts';
import { type Client, createClient } from '@sortie/sdk';
import { timed } from './timing.js';

export const RUNNER_STATE = {
  version: '1.0.0',
  containerEngine: 'process',
  configuredConcurrency: 1,
} as const;

/** Each request is still counted against its limits, which are only too high to reach. */
const ROOMY = { rateLimitPerMinute: 1_000_000_000, license: { runnerLimit: 10_000 } };

export class Account {
  readonly api: Client;
  readonly #agent = new Agent({ keepAlive: true });
  #targets = 0;

  private constructor(
    readonly baseUrl: string,
    readonly apiKey: string,
  ) {
    this.api = createClient({ baseUrl, apiKey });
  }

  static async create(baseUrl: string, adminToken: string): Promise<Account> {
    const { admin } = createClient({ baseUrl, token: adminToken });
    return new Account(baseUrl, (await admin.createAccount({ name: 'Benchmark', ...ROOMY })).apiKey);
  }

  /** Its host is only ever stored: nothing here scans. */
  async newTarget(): Promise<string> {
    const scanUrl = `https://app.example/${++this.#targets}`;
    return (await this.api.targets.create({ domain: 'app.example', scanUrl })).target.id;
  }

  async newRunner(): Promise<Client['runnerProtocol']> {
    const { token: enrollmentToken } = await this.api.runners.createEnrollmentToken({});
    const { token } = await this.api.runnerProtocol.enroll({ enrollmentToken, ...RUNNER_STATE });
    return this.runnerProtocol(token);
  }

  runnerProtocol(token: string): Client['runnerProtocol'] {
    return createClient({ baseUrl: this.baseUrl, token }).runnerProtocol;
  }

  /** With curl, so that the upload holds up nothing that this process times meanwhile. */
  async importFile(targetId: string, path: string): Promise<OutputOf<typeof routes.imports.create>> {
    const { stdout } = await promisify(execFile)('curl', [
      ...['--disable', '--silent', '--show-error', '--fail-with-body', '--noproxy', '*'],
      ...['--request', 'POST', '--upload-file', path, '--header', `x-api-key: ${this.apiKey}`],
      `${this.baseUrl}/v1/targets/${targetId}/imports`,
    ]);
    return JSON.parse(stdout) as OutputOf<typeof routes.imports.create>;
  }

  /** From the start of the upload until a page of the scan's findings has been read. */
  timeImport(targetId: string, path: string, count: number): Promise<number> {
    return timed(async () => this.checkReadable((await this.importFile(targetId, path)).scan.id, count));
  }

  /** Lighter than the SDK, whose own time would be in both figures of a ratio, and flatter it. */
  read(path: string): Promise<string> {
    return new Promise((resolve, reject) => {
      get(
        `${this.baseUrl}${path}`,
        { agent: this.#agent, headers: { 'x-api-key': this.apiKey } },
        (reply) => {
          text(reply).then(reply.statusCode === 200 ? resolve : (body) => reject(new Error(body)), reject);
        },
      ).on('error', reject);
    });
  }

  /** No figure counts unless every finding can then be read. */
  async checkReadable(scanId: string, count: number): Promise<void> {
    assert.equal((await this.api.findings.listForScan({ scanId })).total, count);
  }
}
