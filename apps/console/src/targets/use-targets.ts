import type { Target, TargetDetail } from '@sortie/contracts';
import { collect, eachItem } from '@sortie/sdk';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useOutletContext } from 'react-router';
import { api, POLL } from '../api/client';

const allTargets = ({ signal }: { signal: AbortSignal }): Promise<Target[]> =>
  collect(eachItem('targets', (page) => api.targets.list(page, { signal })));

/** Every target, newest first. That is a request for each hundred, so it is not polled. */
export const useTargets = () =>
  useQuery({ queryKey: ['all targets'], queryFn: allTargets, staleTime: POLL.calm, refetchInterval: false });

/** Two targets may share a domain, and differ in their path. */
export function nameOf({ domain, scanUrl }: Pick<Target, 'domain' | 'scanUrl'>): string {
  return domain + new URL(scanUrl).pathname.replace(/\/$/, '');
}

export function useTargetNames(): (id: string) => string {
  const { data } = useTargets();
  const names = useMemo(() => new Map(data?.map((target) => [target.id, nameOf(target)])), [data]);
  return (id) => names.get(id) ?? '…';
}

export const toOptions = (targets: Target[] = []) =>
  targets
    .map((target) => ({ value: target.id, label: nameOf(target) }))
    .sort((a, b) => a.label.localeCompare(b.label));

/** The target whose page this is. */
export const useTarget = () => useOutletContext<TargetDetail>();
