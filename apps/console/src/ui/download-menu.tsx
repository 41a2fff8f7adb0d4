import { Download } from 'lucide-react';
import { saveFile } from '../api/save-file';
import { useAction } from '../api/use-action';
import { Button } from './button';
import { Menu } from './menu';

interface Props<Format> {
  formats: readonly Format[];
  /** Without its extension. */
  fileName: string;
  download: (format: Format) => Promise<Blob>;
  isCompact?: boolean;
}

export function DownloadMenu<Format extends string>({
  formats,
  fileName,
  download,
  isCompact,
}: Props<Format>) {
  const { mutate, isPending } = useAction(async (format: Format) =>
    saveFile(await download(format), fileName, format),
  );
  return (
    <Menu
      icon={Download}
      isBusy={isPending}
      {...(isCompact ? { look: 'quiet', label: 'Export' } : { text: 'Export' })}
    >
      {formats.map((format) => (
        <Button key={format} onClick={() => mutate(format)}>
          Export as {format.toUpperCase()}
        </Button>
      ))}
    </Menu>
  );
}
