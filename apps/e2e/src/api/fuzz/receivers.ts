import { randomBytes } from 'node:crypto';
import { Endpoint } from '@sortie/harness/stand-ins/https-service';

/** Takes whatever it is sent, with a reply that will do for Jira too. */
class Sink extends Endpoint {
  answer() {
    return [200, { key: 'SEC-1', issues: [] }];
  }
}

/**
 * Integrations are all that connects out: only scripted runners take scans, and they connect to nothing. So
 * generated addresses are harmless anywhere else, and an integration gets only those of the test's own servers.
 */
export class Receivers {
  constructor({ https }) {
    this.url = https.add('sink', new Sink()).url;
  }

  /** Mail and pages go where the platform's settings say, which is to stand-ins too. */
  fieldsFor(provider) {
    const { url } = this;
    return {
      chat: { credentials: { webhookUrl: url }, config: { channel: 'alerts' } },
      webhook: { credentials: { url, secret: 'secret' }, config: { headers: { 'x-team': 'red' } } },
      issue_tracker: {
        credentials: { baseUrl: url, email: 'bot@acme.example', apiToken: 'token' },
        config: { projectKey: 'SEC', issueType: 'Bug' },
      },
      incident_alert: { credentials: { routingKey: randomBytes(16).toString('hex') }, config: {} },
      email: { credentials: { recipients: ['team@acme.example'] }, config: { digestMode: true } },
    }[provider];
  }

  /** Puts back any address that was spoiled into naming another server. */
  confine(body) {
    const credentials = body?.credentials ?? {};
    for (const [name, value] of Object.entries(credentials)) {
      const mayBeAddress = /url$/i.test(name) && typeof value === 'string';
      if (mayBeAddress && !value.startsWith(this.url)) credentials[name] = this.url;
    }
  }
}
