import { useInfiniteQuery } from '@tanstack/react-query';
import { api } from '../api/client';

/** Newest first, a hundred at a time. */
export function useSnapshots(ids: { targetId: string; reportId: string }) {
  const { data, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ['snapshots', ids],
    queryFn: ({ pageParam: page, signal }) =>
      api.reports.listSnapshots({ ...ids, page, limit: 100 }, { signal }),
    initialPageParam: 1,
    getNextPageParam: ({ page, totalPages }) => (page < totalPages ? page + 1 : null),
  });
  return {
    snapshots: data?.pages.flatMap(({ snapshots }) => snapshots) ?? [],
    hasOlder: hasNextPage,
    loadOlder: () => void fetchNextPage(),
  };
}
