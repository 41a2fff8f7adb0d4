import { useMutation } from '@tanstack/react-query';
import { toast } from '../ui/toasts';
import { explain } from './explain';
import { refreshAll } from './query-client';

/** A change that one click makes. A sentence that it returns is announced, and so is its failure. */
export const useAction = <Input = void>(act: (input: Input) => Promise<unknown>) =>
  useMutation({
    mutationFn: act,
    onSuccess: (outcome) => {
      if (typeof outcome === 'string') toast(outcome);
    },
    onError: (error) => toast(explain(error), { isError: true }),
    // After a failure too, since it often means that the page is out of date.
    onSettled: refreshAll,
  });
