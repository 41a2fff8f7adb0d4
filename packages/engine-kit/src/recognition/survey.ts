import type { EngineJob, KnownApp, KnownFinding } from '@sortie/contracts';
import { type Observation, whatWasSeen } from './observation.js';
import { OwnReplies } from './own-replies.js';
import { distinctPages, type Profile, profile as profileSchema, profileOf } from './profile.js';
import { compare, type Route } from './recognise.js';
import { controlIn, follow, isCatchAll, type Site } from './site.js';

/** Either an app is answering, or `doubt` says what is. */
export type Recognition = { app: OwnReplies; doubt?: undefined } | { app?: undefined; doubt: string };

/** What a scan, under one login, has made of the site. */
export interface Survey {
  /** Of the target's app as it was last seen. */
  current: Recognition;
  /** Whether there was an earlier view of it to compare with. */
  wasKnown: boolean;
  /** For later scans. Undefined where nothing answered that could be an app. */
  profile: Profile | undefined;
  /** Of the app that showed a known finding. */
  recognitionFor: (finding: KnownFinding) => Recognition;
}

export interface SurveyPlan {
  job: Pick<EngineJob, 'target' | 'apps'>;
  login: string | undefined;
  /** The known findings of this login. */
  findings: readonly KnownFinding[];
  /** The replies so far, those that matter most first. */
  replies: Iterable<Observation>;
  /** Stands in for a comparison, where this login has no earlier view. */
  earlierDoubt?: string;
}

const WAYS_OUT =
  'If the app was rewritten, confirm that on this scan. If it has no start page, add a URL that answers 200 to seedUrls.';

export const appNotSeenMessage = (doubt: string): string => `${doubt} ${WAYS_OUT}`;

/** Compares what answers with each earlier view of the app that the job gives. */
export async function survey(site: Site, plan: SurveyPlan): Promise<Survey> {
  const { job, login, findings, replies, earlierDoubt } = plan;
  const weakPaths = new Set(
    findings
      .filter(({ scope }) => scope === 'page')
      .flatMap(({ locations }) => locations.flatMap((url) => URL.parse(url)?.pathname ?? [])),
  );
  const views = new Map<string, View>();
  const answering: Observation[] = [];
  for (const known of (job.apps ?? []).filter((app) => (app.login ?? '') === (login ?? ''))) {
    const profile = profileSchema.safeParse(known.profile).data;
    if (!profile || profile.routes.length === 0) continue;
    const comparison = await compare(site, profile, weakPaths);
    const { doubt, routes } = comparison;
    answering.push(...routes.flatMap(({ now }) => now ?? []));
    const recognition = doubt ? { doubt } : { app: new OwnReplies(site, comparison, profile) };
    views.set(known.scanId, { known, profile, recognition, canRuleOut: canRuleOut(routes) });
  }

  const pages = await distinctPages(site, [...replies, ...answering]);
  const asItIs = await recogniseByItself(site, pages, new URL(job.target.scanUrl));
  // A view with no shapes is from a scan that counted as the app's, and what replaced it may have been a front.
  const all = [...views.values()];
  const recognised = all.find(
    (view) => view.recognition.app && (view.known.isCurrent || !hasShapes(view.profile)),
  );
  const best = recognised ?? all.find((view) => view.known.isCurrent && view.canRuleOut);
  const current = best?.recognition ?? (earlierDoubt ? { doubt: earlierDoubt } : asItIs);
  const withoutProfile = (await doubtAboutLonePage(site, pages)) ?? current;

  return {
    current,
    wasKnown: best !== undefined,
    profile: pages.length > 0 ? await profileOf(site, pages) : undefined,
    recognitionFor({ appScanId, scope }) {
      const view = views.get(appScanId ?? '');
      if (!current.app) return current;
      if (!view) return withoutProfile;
      // A site-wide finding that was seen on a placeholder page can be verified by the real app.
      const wasOnStandIn = scope === 'site' && !view.known.isCurrent && view.profile.routes.length === 1;
      return wasOnStandIn && !view.recognition.app ? current : view.recognition;
    },
  };
}

interface View {
  known: KnownApp;
  profile: Profile;
  recognition: Recognition;
  canRuleOut: boolean;
}

/** Routes that the rules now exclude, or one with no shape, are too little to say that something else answers. */
const canRuleOut = (routes: Route[]): boolean => routes.length > 1 || routes[0]?.before !== undefined;

const hasShapes = ({ routes }: Profile): boolean => routes.some(({ kind }) => kind !== undefined);

/** With no earlier view, whatever serves a page is the app. */
async function recogniseByItself(site: Site, pages: Observation[], start: URL): Promise<Recognition> {
  if (pages.length > 0) return { app: new OwnReplies(site, { routes: [], pages }) };
  const seen = await follow(site, start);
  return { doubt: `No page of an app was served${seen ? `: ${whatWasSeen({ ...seen, url: start })}` : ''}.` };
}

/** One page for every path, or one beside the web server's own 404, is what a front looks like too. */
async function doubtAboutLonePage(
  site: Site,
  [page, ...others]: Observation[],
): Promise<Recognition | undefined> {
  if (!page || others.length > 0) return undefined;
  const mayBeFront = (await isCatchAll(site, page)) || (await site.look(controlIn(site.root)))?.isFromServer;
  if (!mayBeFront) return undefined;
  return {
    doubt: `The site has one page, ${page.summary}, and nothing was kept of the app that showed the finding to compare that with.`,
  };
}
