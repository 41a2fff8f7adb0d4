import { DEFAULT_MAX_MINUTES } from '@sortie/contracts';
import { useState } from 'react';
import { api } from '../api/client.js';
import { useCan } from '../session/session.js';
import { useTarget } from '../targets/use-targets.js';
import { Card } from '../ui/card.js';
import { Check, FieldRow, TextAreaField, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { type FormValues, toLocalInput } from '../ui/form-values.js';
import { Body } from '../ui/page.js';
import { useEdit } from '../ui/use-edit.js';
import { readRules } from './read-rules.js';
import { WindowsField } from './windows-field.js';

export function RulesTab() {
  const target = useTarget();
  const edit = useEdit(target.rules);
  const rules = edit.shown;
  const [windows, setWindows] = useState(rules.testingWindows ?? []);

  async function save(values: FormValues): Promise<string> {
    await edit.save(readRules(values, windows, rules), (changes) =>
      api.targets.update({ id: target.id, rules: changes }),
    );
    return 'The rules are saved. A scan that is running keeps its own.';
  }

  return (
    <Body look="readable">
      <p className="muted">
        These are the rules of engagement for {target.scanUrl}. Every scan of it is held to them.
      </p>
      <Form submitLabel="Save the rules" needs="manage" onSubmit={save}>
        <fieldset className="stack" disabled={!useCan('manage')}>
          <Card title="Authorization">
            <FieldRow>
              <TextField
                name="rules.authorization.by"
                label="Authorized by"
                defaultValue={rules.authorization?.by}
              />
              <TextField
                name="rules.authorization.reference"
                label="Reference"
                hint="A ticket or a contract."
                defaultValue={rules.authorization?.reference}
              />
              <TextField
                name="rules.authorization.expiresAt"
                label="Until"
                type="datetime-local"
                max="9999-01-01T00:00"
                hint="In your time zone. No scan runs after it."
                defaultValue={toLocalInput(rules.authorization?.expiresAt)}
              />
            </FieldRow>
          </Card>
          <Card title="Scope">
            <TextAreaField
              name="rules.excludePaths"
              label="Excluded paths"
              hint="One to a line, such as /admin. They get no request. * stands for any text."
              defaultValue={rules.excludePaths?.join('\n')}
            />
            <TextAreaField
              name="rules.seedUrls"
              label="More places to start from"
              hint="One URL or path to a line."
              defaultValue={rules.seedUrls?.join('\n')}
            />
            <FieldRow>
              <TextField
                name="rules.openApiUrl"
                label="OpenAPI document"
                hint="Its GET operations are tested."
                defaultValue={rules.openApiUrl}
              />
              <TextField
                name="rules.previewHosts"
                label="Preview hosts"
                hint="Such as pr-*.example.com, with commas between them."
                defaultValue={rules.previewHosts?.join(', ')}
              />
            </FieldRow>
            <Check name="rules.requireLogin" defaultChecked={rules.requireLogin}>
              Fail rather than scan without a login. Logins stay on the runner.
            </Check>
          </Card>
          <Card title="Pace and time">
            <FieldRow>
              <TextField
                name="rules.maxRequestsPerSecond"
                label="Requests a second"
                type="number"
                step="any"
                hint="By default the scan’s depth sets it."
                defaultValue={rules.maxRequestsPerSecond}
              />
              <TextField
                name="rules.maxMinutes"
                label="Time limit in minutes"
                type="number"
                hint={`${DEFAULT_MAX_MINUTES} by default.`}
                defaultValue={rules.maxMinutes}
              />
            </FieldRow>
            <WindowsField windows={windows} onChange={setWindows} />
          </Card>
        </fieldset>
      </Form>
    </Body>
  );
}
