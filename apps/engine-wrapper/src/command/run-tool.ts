import { createWriteStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { MEBIBYTE } from '@sortie/contracts';
import { messageOf } from '@sortie/domain';
import { type Launch, startProcessGroup } from '@sortie/engine-kit';
import { MAX_REPORT_BYTES } from '../limits.js';
import { type Options, STDOUT } from './options.js';
import type { ToolLog } from './tool-log.js';

/** How long a process that left the group may hold the output open. */
const DRAIN_MS = 5000;

/** `fault` says, as a sentence, why the run cannot be taken for a whole one. */
export async function runTool(
  launch: Launch & { files: { stdout: string } },
  { name, report, exitCodes }: Options,
  timeLimitMs: number,
  log: ToolLog,
) {
  const startedAt = performance.now();
  // In a group of its own, the tool can be stopped with its children while the wrapper goes on.
  const tool = await startProcessGroup(launch).catch((error: unknown) => {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const reason = isMissing ? 'there is no such program' : messageOf(error);
    throw new Error(`${launch.command} could not be started: ${reason}.`);
  });
  tool.stdin.destroy();
  let fault: string | undefined;
  const stop = (reason: string) => {
    fault ??= `${name} was stopped: ${reason}.`;
    tool.terminate();
  };

  log.follow(tool.stderr);
  const saved = pipeline(tool.stdout, capped, createWriteStream(launch.files.stdout)).catch(
    (error: unknown) => stop(messageOf(error)),
  );
  if (report !== STDOUT) log.follow(tool.stdout);
  let isOutOfTime = false;
  const deadline = setTimeout(() => {
    isOutOfTime = true;
    stop('it ran out of time');
  }, timeLimitMs);

  const { code, signal } = await tool.exited;
  clearTimeout(deadline);
  await tool.drain(saved, DRAIN_MS, 'it left a process behind that holds its output open');

  if (code === null) fault ??= `${name} was killed by ${String(signal)}.`;
  else if (!exitCodes.includes(code)) fault ??= `${name} exited with code ${code}.`;
  return { fault, isOutOfTime, durationMs: performance.now() - startedAt };
}

async function* capped(output: Readable): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of output as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_REPORT_BYTES) throw new Error(`it printed more than ${MAX_REPORT_BYTES / MEBIBYTE} MiB`);
    yield chunk;
  }
}
