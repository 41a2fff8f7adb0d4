import type { ExportedFinding, ExportSubject } from '@sortie/contracts';
import { routeOf } from '@sortie/domain';

/** GitHub wants a whole region even where there is no file. */
export function toLocation(finding: ExportedFinding, subject: ExportSubject) {
  const line = finding.line ?? 1;
  return {
    physicalLocation: {
      artifactLocation: { uri: toRelativeUri(segmentsOf(finding, subject)) },
      region: { startLine: line, startColumn: 1, endLine: line, endColumn: 1 },
    },
  };
}

/**
 * A page is given as `host/path`, because one `https:` URI makes GitHub refuse the whole upload.
 * The path is part of an alert's identity there, so it leaves out what differs between scans,
 * and a preview's host gives way to its target's.
 */
function segmentsOf(
  { scope, affectedUrl }: ExportedFinding,
  { target, previewUrl }: ExportSubject,
): string[] {
  if (scope === 'code') return affectedUrl.replace(/^file:/i, '').split(/[/\\]/);

  const url = URL.parse(affectedUrl, affectedUrl.startsWith('/') ? target.scanUrl : undefined);
  if (!url?.host) return affectedUrl.split('/');
  const { host } = url.origin === URL.parse(previewUrl ?? '')?.origin ? new URL(target.scanUrl) : url;
  return scope === 'site' ? [host] : [host, ...routeOf(url).split('/').map(decoded)];
}

/** Every colon is encoded, or `host:8080/path` would be read as having the scheme `host`. */
function toRelativeUri(segments: string[]): string {
  const names = segments.filter((segment) => !/^\.{0,2}$/.test(segment));
  return names.map((name) => encodeURIComponent(name.toWellFormed())).join('/') || 'unknown';
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
