import { Endpoint } from './https-service.js';

const PARAGRAPH_OR_LIST = ['paragraph', 'bulletList', 'codeBlock'];
const CHILDREN = {
  doc: [...PARAGRAPH_OR_LIST, 'heading'],
  listItem: PARAGRAPH_OR_LIST,
  bulletList: ['listItem'],
  paragraph: ['text', 'hardBreak'],
  heading: ['text'],
  codeBlock: ['text'],
};

function isValidNode({ type, text, content }) {
  if (type === 'text') return text?.length > 0;
  if (type === 'hardBreak') return true;
  return (
    content?.length > 0 && content.every((child) => CHILDREN[type].includes(child.type) && isValidNode(child))
  );
}

const isDocument = (document) =>
  document?.type === 'doc' &&
  document.version === 1 &&
  isValidNode(document) &&
  JSON.stringify(document).length <= 32_767;

export const textOf = ({ text, content = [] }) => text ?? content.map(textOf).join('\n');

const errors = (byField, ...errorMessages) => ({ errorMessages, errors: byField });

/** Jira Cloud's REST API v3, for one project, with a search that lags. */
export class Jira extends Endpoint {
  issues = [];
  searchLagSeconds = 0;
  #created = 0;

  constructor(clock, email, apiToken) {
    super(clock);
    Object.assign(this, { email, apiToken });
  }

  answer({ method, path, headers }, body) {
    const route = `${method} ${path.replace('/rest/api/3', '')}`;
    if (headers.authorization !== `Basic ${btoa(`${this.email}:${this.apiToken}`)}`) {
      const asAnonymous = { 'x-seraph-loginreason': 'AUTHENTICATED_FAILED' };
      return route === 'POST /search/jql'
        ? [200, { issues: [], isLast: true }, asAnonymous]
        : [401, '', asAnonymous];
    }

    if (route === 'GET /myself') return [200, { emailAddress: this.email }];
    if (route === 'POST /issue') return this.#create(body.fields);
    if (route === 'POST /search/jql') return this.#search(body);
    const [, key] = /^POST \/issue\/([^/]+)\/comment$/.exec(route) ?? [];
    return key ? this.#comment(key, body) : this.refuse(route, [404]);
  }

  #create({ project, issuetype, summary, description, labels = [], ...unknown }) {
    if (project?.key !== 'SEC') return [400, errors({ project: 'valid project is required' })];
    const problems = {
      ...(!['Bug', 'Task'].includes(issuetype?.name) && { issuetype: 'Specify a valid issue type' }),
      ...(!/^[^\r\n]{1,255}$/.test(summary) && { summary: 'Summary is invalid' }),
      ...(!isDocument(description) && { description: 'INVALID_INPUT' }),
      ...(!labels.every((label) => /^\S{1,255}$/.test(label)) && { labels: 'A label is invalid' }),
      ...Object.fromEntries(Object.keys(unknown).map((field) => [field, 'It is not on the screen'])),
    };
    if (Object.keys(problems).length > 0) return this.refuse(problems, [400, errors(problems)]);

    const key = `SEC-${++this.#created}`;
    this.issues.push({
      key,
      summary,
      description,
      labels,
      comments: [],
      createdAt: this.clock.now().getTime(),
    });
    return [201, { id: String(10_000 + this.#created), key, self: `${this.url}/rest/api/3/issue/${key}` }];
  }

  #search({ jql, fields }) {
    const [, project, label] = /^project = "(\w+)" AND labels = "([^"]+)"$/.exec(jql) ?? [];
    if (!label) return this.refuse(jql, [400, errors({}, 'Unbounded JQL queries are not allowed here.')]);
    if (project !== 'SEC') return [400, errors({}, `The value '${project}' does not exist for 'project'.`)];
    const indexedBy = this.clock.now().getTime() - this.searchLagSeconds * 1000;
    const found = this.issues.filter(
      ({ labels, createdAt }) => labels.includes(label) && createdAt <= indexedBy,
    );
    return [200, { issues: found.map(({ key }) => ({ id: '10001', ...(fields && { key }) })), isLast: true }];
  }

  #comment(key, { body }) {
    const issue = this.issues.find((each) => each.key === key);
    if (!issue) return [404, errors({}, 'Issue does not exist or you do not have permission to see it.')];
    if (!isDocument(body)) return this.refuse(body, [400, errors({ comment: 'INVALID_INPUT' })]);
    issue.comments.push(textOf(body));
    return [201, { id: '1' }];
  }
}
