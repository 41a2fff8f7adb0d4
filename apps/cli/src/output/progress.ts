import type { FindingMessage } from '@sortie/contracts';
import { counted, toPlainLine } from '@sortie/domain';
import { cutTo } from './columns.js';
import { inColorOf } from './phrases.js';
import { clearStatus, isInteractive, print, showStatus, styleOf } from './terminal.js';

export interface Progress {
  show(activity: string, percent?: number): void;
  found(finding: FindingMessage): void;
  end(): void;
}

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const BAR_WIDTH = 20;
const LOGGED_STEP = 25;
const LOGGED_FINDINGS = 20;

export const startProgress = (stream: NodeJS.WriteStream): Progress =>
  isInteractive(stream) ? liveProgress(stream) : loggedProgress(stream);

/** One line that is drawn again and again, and leaves nothing behind. */
function liveProgress(stream: NodeJS.WriteStream): Progress {
  const { colors } = styleOf(stream);
  const startedAt = performance.now();
  let text = 'Starting';
  let latest = '';
  let findings = 0;
  let frame = 0;

  const timer = setInterval(() => {
    const spinner = colors.cyan(FRAMES.charAt(frame++ % FRAMES.length));
    const elapsed = colors.dim(asClock((performance.now() - startedAt) / 1000));
    // A line that wraps cannot be erased.
    showStatus(cutTo(`${spinner} ${text} ${elapsed}${latest}`, styleOf(stream).width - 1), stream);
  }, FRAME_MS);

  return {
    show(activity, percent) {
      text = toPlainLine(activity);
      if (percent === undefined) return;
      const done = Math.floor((percent / 100) * BAR_WIDTH);
      text += ` ${colors.cyan('━'.repeat(done))}${colors.dim('─'.repeat(BAR_WIDTH - done))} ${Math.floor(percent)}%`;
    },
    found({ severity, title }) {
      const finding = `${inColorOf(severity, severity, colors)} ${toPlainLine(title)}`;
      latest = `  ${counted(++findings, 'finding')}, latest: ${finding}`;
    },
    end() {
      clearInterval(timer);
      clearStatus();
    },
  };
}

/** A line for each change that is worth one in a log. */
function loggedProgress(stream: NodeJS.WriteStream): Progress {
  let shown = '';
  let findings = 0;
  return {
    show(activity, percent = 0) {
      const done = percent - (percent % LOGGED_STEP);
      const line = `  ${toPlainLine(activity)}${done > 0 ? `, ${done}%` : ''}`;
      if (line !== shown) print(line, stream);
      shown = line;
    },
    found({ severity, title }) {
      // Whatever reads results from standard output must not meet a finding twice.
      if (stream === process.stdout) return;
      findings++;
      if (findings <= LOGGED_FINDINGS) print(`  Found (${severity}): ${toPlainLine(title)}`, stream);
      else if (findings === LOGGED_FINDINGS + 1) print('  Found more, which are not listed here', stream);
    },
    end: () => undefined,
  };
}

const asClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
