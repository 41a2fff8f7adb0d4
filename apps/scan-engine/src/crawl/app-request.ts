/** How a route was found. `guess` is a usual path that a check tried. */
export type RouteSource =
  | 'start'
  | 'seed'
  | 'link'
  | 'redirect'
  | 'form'
  | 'script'
  | 'style'
  | 'header'
  | 'comment'
  | 'text'
  | 'manifest'
  | 'sitemap'
  | 'openapi'
  | 'browser'
  | 'guess';

/** A request that the app makes, or describes. */
export interface AppRequest {
  /** In upper case. */
  method: string;
  url: URL;
  /** The app's own, with names in lower case, and without the login's. */
  headers?: Record<string, string>;
  body?: { type: string; text: string };
  source: RouteSource;
  /** The page that has the form, or whose script made the request. */
  page?: URL;
  /** The words of the controls that the browser pressed to make it. */
  labels?: string[];
}
