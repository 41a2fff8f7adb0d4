import { isRefusal } from '@sortie/sdk';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { Form } from '../ui/form';
import { namesOf, resetDraft, saveDraft, useDraft } from './drafts';

interface Props {
  targetId: string;
  onCancel?: () => void;
  children: ReactNode;
}

/** There is no field here for a refusal to stand beside. */
function nameTheRule(error: unknown): never {
  const [problem] = isRefusal(error, 'validation_failed') ? error.details : [];
  if (!problem) throw error;
  throw new Error(`Correct ${namesOf(problem.path.split('.'))} on the Rules tab. ${problem.message}.`);
}

/** Holds back its children until the target's unsaved rules have been saved or discarded. */
export function RulesFirst({ targetId, onCancel, children }: Props) {
  const draft = useDraft(targetId);
  // Not the draft alone: a refused save may leave none, and must still be read.
  const [isAsking, setIsAsking] = useState(draft !== undefined);
  if (!isAsking) return children;

  async function save(): Promise<void> {
    if (draft) await saveDraft(targetId, draft).catch(nameTheRule);
    setIsAsking(false);
  }

  function discard(): void {
    resetDraft(targetId);
    setIsAsking(false);
  }

  return (
    <Form submitLabel={draft ? 'Save the rules' : 'Go on'} onSubmit={save} onCancel={onCancel}>
      {draft && (
        <Callout tone="warn" action={<Button onClick={discard}>Discard them</Button>}>
          You have unsaved changes to {namesOf(Object.keys(draft.changes))}. A scan obeys only the rules that
          are saved.
        </Callout>
      )}
    </Form>
  );
}
