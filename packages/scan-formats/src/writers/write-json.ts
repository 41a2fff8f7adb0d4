import type { ExportedFinding, ExportSubject } from '@sortie/contracts';

/** The format's name comes first, where a reader that detects formats looks for it. */
export async function* writeJson(
  subject: ExportSubject,
  findings: AsyncIterable<ExportedFinding>,
): AsyncGenerator<string> {
  const heading = JSON.stringify({ format: 'sortie-findings', version: 1, ...subject });
  yield `${heading.slice(0, -1)},"findings":[`;

  let separator = '';
  for await (const finding of findings) {
    yield `${separator}\n${JSON.stringify(finding)}`;
    separator = ',';
  }
  yield '\n]}\n';
}
