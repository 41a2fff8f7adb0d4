import type { Emit } from '@sortie/engine-kit';

/** The parts of a scan, by the names that the API gives them. */
export type Agent = 'recon' | 'pentester';

/** A closed pipe shows only on a write, so this is also how soon the engine notices a lost reader. */
const PROGRESS_INTERVAL_MS = 1000;

/** Tells the user what the scan is doing: messages, progress and warnings. */
export class ProgressLog {
  /** Of the current pass. */
  percent = 0;
  /** Coverage comes last, so a scan that is stopped has only this to show. */
  readonly tested = new Set<string>();
  #share = { from: 0, to: 100 };
  #agent: Agent = 'recon';
  #isReporting = false;
  readonly #warned = new Set<string>();
  readonly #timer = setInterval(() => void this.#tick(), PROGRESS_INTERVAL_MS).unref();

  constructor(private readonly emit: Emit) {}

  /** Begins a pass that fills only this part of the progress bar. */
  fill(from: number, to: number): void {
    this.#share = { from, to };
    this.percent = 0;
  }

  async begin(agent: Agent, plan: string): Promise<void> {
    this.#agent = agent;
    await this.#report('running');
    await this.emit({ type: 'message', agent, kind: 'thought', content: plan });
  }

  async complete(percent: number): Promise<void> {
    this.percent = percent;
    await this.#report('completed');
  }

  did(tool: string, content: string): Promise<void> {
    return this.emit({ type: 'message', agent: this.#agent, kind: 'tool_execution', tool, content });
  }

  /** Only the first warning with each code is passed on. */
  async warn(code: string, message: string): Promise<void> {
    if (this.#warned.has(code)) return;
    this.#warned.add(code);
    await this.emit({ type: 'warning', code, message });
  }

  hasWarned(code: string): boolean {
    return this.#warned.has(code);
  }

  close(): void {
    clearInterval(this.#timer);
  }

  async #tick(): Promise<void> {
    if (this.#isReporting) return;
    this.#isReporting = true;
    await this.#report();
    this.#isReporting = false;
  }

  #report(agentStatus?: 'running' | 'completed'): Promise<void> {
    const { from, to } = this.#share;
    const percent = Math.floor(from + (this.percent * (to - from)) / 100);
    const agent = agentStatus && { agent: this.#agent, agentStatus };
    return this.emit({ type: 'progress', percent, urlsTested: this.tested.size, ...agent });
  }
}
