import type { Target, TargetDetail, TargetKind } from '@sortie/contracts';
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

export const KIND_LABELS: Record<TargetKind, string> = {
  web: 'Web application',
  repository: 'Repository',
  image: 'Container image',
  other: 'Other asset',
};

/** Two targets may share a domain, and differ in their path. */
export function nameOf({ kind, domain, scanUrl }: Pick<Target, 'kind' | 'domain' | 'scanUrl'>): string {
  return kind !== 'web' ? domain : domain + new URL(scanUrl).pathname.replace(/\/$/, '');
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
