export interface Setting {
  name: string;
  value: string;
  /** False when the name could be a line of some value, and so must not be shown. */
  isSurelyName: boolean;
}

export interface EnvFile {
  settings: Setting[];
  /** Lines that are neither settings, parts of their values, comments nor blank. */
  otherLines: number;
}

const MAX_LENGTH = 65_536;
const ASSIGNMENT = /^(?:export )?([A-Za-z_][\w.]{0,99}) ?=(.*)/;
const QUOTE = /["'`]/;
/** An open bracket, a heredoc, a PEM block or a continued line. */
const RUNS_ON = /[[{(]|<<|-----BEGIN |\\$/;

/**
 * Dialects disagree about where a value of several lines ends, so no name after the first such value is
 * sure. Nor is a name without a value, which is how the last line of base64 reads.
 */
export function readEnvFile(text: string): EnvFile {
  const file: EnvFile = { settings: [], otherLines: 0 };
  let isSure = true;
  let closer: string | undefined;

  for (const untrimmed of text.slice(0, MAX_LENGTH).split(/[\r\n]/)) {
    const line = untrimmed.trim();
    const last = file.settings.at(-1);
    if (closer !== undefined) {
      if (last) last.value += line;
      if (line.includes(closer)) closer = undefined;
    } else if (line !== '' && !line.startsWith('#')) {
      const [, name, rest = ''] = ASSIGNMENT.exec(line) ?? [];
      const value = rest.trim();
      if (name) file.settings.push({ name, value, isSurelyName: isSure && !/^=|^$/.test(value) });
      else if (!line.startsWith('-----BEGIN ')) file.otherLines++;
      closer = closerOf(name ? value : line.replace(QUOTE, ''));
      isSure &&= name !== undefined && endsOnItsLine(value);
    }
  }
  return file;
}

/** What most dialects would take for the end of a value that goes on. */
function closerOf(value: string): string | undefined {
  const quote = value.charAt(0);
  if (QUOTE.test(quote)) return value.includes(quote, 1) ? undefined : quote;
  return value.startsWith('-----BEGIN ') && !value.includes('-----END ') ? '-----END ' : undefined;
}

function endsOnItsLine(value: string): boolean {
  const quote = value.charAt(0);
  if (!QUOTE.test(quote)) return !QUOTE.test(value) && !RUNS_ON.test(value.replace(/\$\{\w{1,100}\}/g, ''));
  return value.indexOf(quote, 1) === value.length - 1 && !value.endsWith(`\\${quote}`);
}
