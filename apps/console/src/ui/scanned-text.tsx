import { withLineFeeds } from '@sortie/domain';

// React keeps markup as text. These also keep a scanned control character from reordering what is around it.

export const Prose = ({ text }: { text: string }) => (
  <p style={{ whiteSpace: 'pre-wrap' }}>{withLineFeeds(text)}</p>
);

export const Verbatim = ({ text }: { text: string }) => <pre>{withLineFeeds(text)}</pre>;

/** A link to another site, for a URL that came from one. Anything but a web address stays text. */
export const OutsideLink = ({ url, children }: { url: string | null; children: string }) =>
  url !== null && /^https?:\/\//i.test(url) ? (
    <a className="link" href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    children
  );
