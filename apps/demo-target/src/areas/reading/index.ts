import { page } from '../../layout.js';
import { json, reply, type Routes, type Visit } from '../../route.js';
import type { Area } from '../area.js';
import * as files from './files.js';
import { answerQuery } from './graphql.js';

const LINKS = {
  'tasters.json': 'Our tasters',
  'server.php': 'Our server',
  'config.php.dist': 'Our settings',
  'de.json': 'In German',
  'openapi.json': 'Our API',
  debugging: 'How we debug',
  graphql: 'Tasting notes',
};

const script = (source: string) => reply('text/javascript', source);

/** As in a real build, an upgrade gives the script a new name. */
const widgetsVersion = ({ has }: Visit) => (has('vulnerable-library') ? '1.2.0' : '1.4.2');

const scriptsOf = (visit: Visit): Record<string, string> => ({
  [`/reading/widgets-${widgetsVersion(visit)}.js`]: files.widgetsScript(widgetsVersion(visit)),
  '/reading/settings.js': files.settingsScript(visit.has('exposed-secret')),
});

const ROUTES: Routes = {
  '/reading/': (visit) => {
    const links = Object.entries(LINKS).map(([href, text]) => `<p><a href="${href}">${text}</a></p>`);
    const scripts = Object.keys(scriptsOf(visit)).map((path) => `<script src="${path}"></script>`);
    const toolbar = visit.has('debug-toolbar') ? files.TOOLBAR : '';
    return page('The tasting room', [...links, ...scripts, toolbar].join(''));
  },
  '/reading/tasters.json': ({ has }) =>
    json(
      ['ada', 'grace'].map((username, index) => ({
        id: index + 1,
        username,
        password: has('password-in-reply') ? files.MADE_UP_PASSWORD : '********',
      })),
    ),
  '/reading/server.php': ({ has }) =>
    has('exposed-debug-page') ? reply('text/html', files.PHP_INFO) : undefined,
  '/reading/config.php.dist': ({ has }) =>
    reply('text/plain', files.configuration(has('exposed-configuration'))),
  '/reading/de.json': () => json(files.TRANSLATIONS),
  '/reading/openapi.json': () => json(files.API_DESCRIPTION),
  '/reading/debugging': () => page('phpinfo()', files.ARTICLE),
};

export const reading: Area = {
  title: 'The tasting room',
  open: () => (visit) => {
    const { method, url, has } = visit;
    if (url.pathname === '/reading/graphql') return answerQuery(visit, has('graphql-introspection'));
    if (method !== 'GET') return undefined;
    const source = scriptsOf(visit)[url.pathname];
    return source ? script(source) : ROUTES[url.pathname]?.(visit);
  },
};
