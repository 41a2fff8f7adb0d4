import type { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { stripVTControlCharacters } from 'node:util';
import { type KnownSecrets, maskSecrets, toPlainLine, toStorable } from '@sortie/domain';
import type { Emit } from '@sortie/engine-kit';

const MAX_MESSAGES = 500;
const MAX_MESSAGE_LENGTH = 1000;
/** Far more than is shown, so that a secret is still whole when it is masked. */
const MAX_HELD_LENGTH = 16_384;
const LAST_LINES = 5;
const LAST_LINE_LENGTH = 250;

/** Shows the first of what a tool prints as messages, and remembers the last for a failure's reason. */
export class ToolLog {
  #count = 0;
  readonly #last: string[] = [];

  constructor(
    private readonly name: string,
    private readonly secrets: KnownSecrets,
    private readonly emit: Emit,
  ) {}

  get lastWords(): string {
    return this.#last.map((line) => this.#shown(line, LAST_LINE_LENGTH)).join(' | ');
  }

  follow(stream: Readable): void {
    const decoder = new StringDecoder();
    let unfinished = '';
    stream.on('data', (chunk: Buffer) => {
      const lines = (unfinished + decoder.write(chunk)).split(/[\r\n]+/);
      unfinished = (lines.pop() ?? '').slice(0, MAX_HELD_LENGTH);
      for (const line of lines) this.#add(line.slice(0, MAX_HELD_LENGTH));
    });
    stream.on('end', () => this.#add(unfinished));
  }

  #add(line: string): void {
    if (line.trim() === '') return;
    if (this.#last.push(line) > LAST_LINES) this.#last.shift();
    if (++this.#count > MAX_MESSAGES + 1) return;

    const content =
      this.#count > MAX_MESSAGES
        ? `Only the first ${MAX_MESSAGES} lines of output are shown.`
        : this.#shown(line, MAX_MESSAGE_LENGTH);
    // They are few, so they are queued in memory and never slow the tool down.
    void this.emit({ type: 'message', agent: this.name, kind: 'tool_execution', tool: this.name, content });
  }

  #shown(line: string, maxLength: number): string {
    const masked = maskSecrets(this.secrets.mask(stripVTControlCharacters(line)));
    return toStorable(toPlainLine(masked).trim(), maxLength);
  }
}
