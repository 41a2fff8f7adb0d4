import type { ExportedFinding } from '@sortie/contracts';
import { routeOf } from '@sortie/domain';

/** GitHub wants a whole region even where there is no file. */
export function toLocation(finding: ExportedFinding, scanUrl: string) {
  const line = finding.line ?? 1;
  return {
    physicalLocation: {
      artifactLocation: { uri: toRelativeUri(segmentsOf(finding, scanUrl)) },
      region: { startLine: line, startColumn: 1, endLine: line, endColumn: 1 },
    },
  };
}

/**
 * A page is given as `host/path`, because one `https:` URI makes GitHub refuse the whole upload.
 * The path is part of an alert's identity there, so it leaves out what differs between scans.
 */
function segmentsOf({ scope, affectedUrl }: ExportedFinding, scanUrl: string): string[] {
  if (scope === 'code') return affectedUrl.replace(/^file:/i, '').split(/[/\\]/);

  const url = URL.parse(affectedUrl, affectedUrl.startsWith('/') ? scanUrl : undefined);
  if (!url?.host) return affectedUrl.split('/');
  return scope === 'site' ? [url.host] : [url.host, ...routeOf(url).split('/').map(decoded)];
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
