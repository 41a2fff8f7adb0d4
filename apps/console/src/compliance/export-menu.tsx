import { type ComplianceExportFormat, complianceExportFormat, type FrameworkId } from '@sortie/contracts';
import { api } from '../api/client';
import { useTarget } from '../targets/use-targets';
import { DownloadMenu } from '../ui/download-menu';

export function ComplianceExportMenu({ frameworkId }: { frameworkId?: FrameworkId }) {
  const { id: targetId, domain } = useTarget();

  async function download(format: ComplianceExportFormat): Promise<Blob> {
    const { exportId } = await api.compliance.createExport({ targetId, format, frameworkId });
    return api.compliance.downloadExport({ exportId });
  }

  return (
    <DownloadMenu
      formats={complianceExportFormat.options}
      fileName={`${frameworkId ?? 'compliance'}-${domain}`}
      download={download}
    />
  );
}
