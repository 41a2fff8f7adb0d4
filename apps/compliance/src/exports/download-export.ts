import { COMPLIANCE_EXPORT_TYPES, routes, stillGenerating } from '@sortie/contracts';
import { notFound, putFile, ServiceError } from '@sortie/service-kit';
import { operation } from '../context.js';

export const downloadExport = operation(
  routes.compliance.downloadExport,
  async ({ input: { exportId }, caller: { accountId } }, { db, bus, clock, projector }) => {
    await projector.maskOldCopies({ accountId });
    const stored = await db.export.findFirst({
      where: { id: exportId, accountId, expiresAt: { gt: clock.now() } },
      omit: { document: true },
    });
    if (!stored) throw notFound('export', exportId);

    const { format, fileName, content, failure } = stored;
    if (failure !== null) throw new ServiceError('export_failed', `This export failed. ${failure}`);
    if (content === null) return stillGenerating('The export');
    const type = COMPLIANCE_EXPORT_TYPES[format];
    return {
      file: await putFile(bus, [content]),
      contentType: format === 'pdf' ? type : `${type}; charset=utf-8`,
      fileName,
    };
  },
);
