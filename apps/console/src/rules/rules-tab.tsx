import { hashKey } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useCan } from '../session/session';
import { useTarget } from '../targets/use-targets';
import { Form } from '../ui/form';
import { FormValues } from '../ui/form-values';
import { Body } from '../ui/page';
import { changesOf } from '../ui/use-edit';
import { type Draft, resetDraft, saveDraft, setDraft, useDraft, useResetCount } from './drafts';
import { readRules } from './read-rules';
import { RuleFields } from './rule-fields';
import { WindowsField } from './windows-field';

export function RulesTab() {
  const { id, scanUrl, rules } = useTarget();
  const draft = useDraft(id);
  const fieldset = useRef<HTMLFieldSetElement>(null);
  // An untouched form is refilled from the server. An edited one is not, so no typing is lost.
  const [followed, setFollowed] = useState(rules);
  if (!draft && followed !== rules) setFollowed(rules);
  const read = draft?.read ?? rules;
  const shown = { ...read, ...draft?.changes };
  const windows = shown.testingWindows ?? [];
  const filling = hashKey([useResetCount(), followed]);

  function entered(newWindows = windows): Draft {
    const values = new FormValues(new FormData(fieldset.current?.form ?? undefined));
    return { read, changes: changesOf(read, readRules(values, newWindows, read)) };
  }

  async function save(): Promise<string> {
    await saveDraft(id, entered());
    return 'The rules are saved. A scan that is running keeps its own.';
  }

  return (
    <Body look="readable">
      <p className="muted">
        These are the rules of engagement for {scanUrl}. Every scan of it is held to them.
      </p>
      <Form
        submitLabel="Save the rules"
        cancelLabel="Discard the changes"
        needs="manage"
        onSubmit={save}
        onCancel={draft && (() => resetDraft(id))}
      >
        <fieldset
          ref={fieldset}
          className="stack"
          disabled={!useCan('manage')}
          onInput={() => setDraft(id, entered())}
        >
          <RuleFields key={filling} initial={shown}>
            <WindowsField windows={windows} onChange={(changed) => setDraft(id, entered(changed))} />
          </RuleFields>
        </fieldset>
      </Form>
    </Body>
  );
}
