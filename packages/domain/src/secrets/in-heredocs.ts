import { isSecretAt, NAME_BEHIND } from './names.js';
import { matchesOf, type Span, spanOf } from './span.js';

// A body is bounded in lines, which keeps the search linear.

const after = (opener: string): string =>
  String.raw`${opener}(?<=${NAME_BEHIND}["']?[ \t]*(?::|=>?)[ \t]*${opener})`;

const HEREDOCS = [
  // Terraform, Ruby, Perl and PHP. A snippet may end before its last line.
  String.raw`${after('<<')}[-~<]?["']?(?<end>[a-z_]\w{0,30})["']?;?\r?\n[ \t]*(?<body>(?!\k<end>\b)\S.*(?:\r?\n(?![ \t]*\k<end>\b).+){0,100})`,
  // Its opener passes for the value, and so may be masked already. Then only bare words before `EOF` show one.
  String.raw`${after(String.raw`\[redacted\]`)}\r?\n[ \t]*(?<body>[^\s=:[]+={0,2}(?:\r?\n[ \t]*[^\s=:[]+={0,2}){0,100}?)(?=\r?\n[ \t]*EO[A-Z]\b)`,
].map((source) => new RegExp(source, 'gi'));

/** The lines after `password = <<EOF`. */
export function* secretsInHeredocs(text: string): Generator<Span> {
  for (const heredoc of HEREDOCS) {
    for (const { 0: whole, groups: { name, body = '' } = {}, index } of matchesOf(text, heredoc)) {
      const start = index + whole.length - body.length;
      if (isSecretAt(text, start, name)) yield spanOf(start, body);
    }
  }
}
