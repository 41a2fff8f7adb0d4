import './form.css';
import type { ErrorDetail, Scope } from '@sortie/contracts';
import { ApiError } from '@sortie/sdk';
import { useMutation } from '@tanstack/react-query';
import { createContext, type ReactNode, type SubmitEvent, use, useEffect, useRef } from 'react';
import { explain } from '../api/explain';
import { refreshAll } from '../api/query-client';
import { Button } from './button';
import { Callout } from './callout';
import { FormValues } from './form-values';
import { toast } from './toasts';

export interface FormProps {
  submitLabel: string;
  cancelLabel?: string;
  /** A sentence that it returns is shown as a toast. */
  onSubmit: (values: FormValues) => Promise<unknown>;
  needs?: Scope;
  isDangerous?: boolean;
  isBlocked?: boolean;
  onDone?: () => void;
  onCancel?: () => void;
  children?: ReactNode;
}

interface Submission {
  values: FormValues;
  /** Of the fields that can show a problem. */
  names: string[];
}

const Problems = createContext<readonly ErrorDetail[]>([]);

const concerns = ({ path }: ErrorDetail, name: string): boolean => `${path}.`.startsWith(`${name}.`);

/** What the server said of a field. Fields are named by their paths in the request. */
export function useProblem(name: string): string | undefined {
  const problem = use(Problems).find((detail) => concerns(detail, name));
  if (!problem) return undefined;
  const index = /^\.(\d+)/.exec(problem.path.slice(name.length))?.[1];
  return `${index === undefined ? '' : `Entry ${Number(index) + 1}: `}${problem.message}.`;
}

/** The buttons stay in view while a long form scrolls, so a problem may be far from them, or behind them. */
function showProblem(form: HTMLFormElement): void {
  const ofField = form.querySelector('[data-field] > [role=alert]');
  const ofForm = form.querySelector(':scope > [role=alert]:has(+ .form-actions)');
  ofField?.parentElement
    ?.querySelector<HTMLElement>('input, select, textarea, button')
    ?.focus({ preventScroll: true });
  (ofField ?? ofForm)?.scrollIntoView({ block: 'center' });
}

/** The server validates. Its refusals show beside their fields, and what was typed stays. */
export function Form(props: FormProps) {
  const { submitLabel, onSubmit, needs, isDangerous, isBlocked, onDone, onCancel, children } = props;
  const { cancelLabel = isDangerous ? 'Go back' : 'Cancel' } = props;
  const ref = useRef<HTMLFormElement>(null);
  const { mutate, error, isPending, variables, reset } = useMutation({
    mutationFn: (submission: Submission) => onSubmit(submission.values),
    onSuccess: (outcome) => {
      if (typeof outcome === 'string') toast(outcome);
      refreshAll();
    },
    // What was sent may hold a secret.
    gcTime: 0,
  });

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    event.stopPropagation();
    if (isPending) return;
    const form = event.currentTarget;
    const names = [...form.querySelectorAll<HTMLElement>('[data-field]')].map(
      ({ dataset }) => dataset.field ?? '',
    );
    mutate({ values: new FormValues(new FormData(form)), names }, { onSuccess: () => onDone?.() });
  }

  function cancel(): void {
    reset();
    onCancel?.();
  }

  useEffect(() => {
    if (error && ref.current) showProblem(ref.current);
  }, [error]);

  const details = error instanceof ApiError ? error.details : [];
  const hasField = (detail: ErrorDetail) => variables?.names.some((name) => concerns(detail, name));
  const isShownByFields = details.length > 0 && details.every(hasField);
  return (
    <form ref={ref} className="stack" onSubmit={submit}>
      <Problems value={details}>{children}</Problems>
      {error && !isShownByFields && <Callout tone="bad">{explain(error)}</Callout>}
      <div className="row form-actions">
        {onCancel && <Button onClick={cancel}>{cancelLabel}</Button>}
        <Button
          type="submit"
          look={isDangerous ? 'danger' : 'primary'}
          needs={needs}
          isBusy={isPending}
          disabled={isBlocked}
        >
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}
