import type { PageQuery } from '@sortie/contracts';

export const rowsOfPage = ({ page, limit }: PageQuery) => ({ skip: (page - 1) * limit, take: limit });

export const pageSummary = ({ page, limit }: PageQuery, total: number) => ({
  total,
  page,
  limit,
  totalPages: Math.ceil(total / limit),
});

export const NEWEST_FIRST = [{ createdAt: 'desc' as const }, { id: 'desc' as const }];
