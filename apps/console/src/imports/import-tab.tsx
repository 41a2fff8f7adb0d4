import { FORMAT_LABELS, MAX_CATEGORY_LENGTH, MAX_IMPORT_BYTES, MEBIBYTE } from '@sortie/contracts';
import { isRefusal } from '@sortie/sdk';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { explain } from '../api/explain';
import { api } from '../api/client';
import { useTarget } from '../targets/use-targets';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { TextField } from '../ui/fields';
import { Body } from '../ui/page';
import { Loading } from '../ui/states';
import { DropZone } from './drop-zone';
import { ImportPreview, type Previewed, type Upload } from './import-preview';

const SIZE_LIMIT = `${MAX_IMPORT_BYTES / MEBIBYTE} MiB`;

/** Every file is previewed first. */
export function ImportTab() {
  const targetId = useTarget().id;
  const [typedCategory, setTypedCategory] = useState('');
  const preview = useMutation({
    async mutationFn({
      files: [file, ...others],
      closeMissing,
      force,
      category,
    }: Upload): Promise<Previewed> {
      if (!file || others.length > 0) throw new Error('Drop one file at a time.');
      if (file.size > MAX_IMPORT_BYTES) throw new Error(`${file.name} is over the limit of ${SIZE_LIMIT}.`);
      const request = { targetId, file, closeMissing, force, category };
      return { request, ...(await api.imports.create({ ...request, dryRun: true })) };
    },
  });

  return (
    <Body>
      {preview.isPending && (
        <>
          <p role="status">Reading {preview.variables.files[0]?.name}…</p>
          <Loading />
        </>
      )}
      {preview.isSuccess && preview.variables.isRenewed && (
        <Callout tone="warn">
          Nothing was imported, because the target’s findings changed after the preview. This is what the file
          would do now.
        </Callout>
      )}
      {preview.isSuccess && (
        <ImportPreview {...preview.data} onChange={preview.mutate} onCancel={preview.reset} />
      )}
      {preview.isError && (
        <Callout
          tone="bad"
          action={
            asksForForce(preview.error) && (
              <Button onClick={() => preview.mutate({ ...preview.variables, force: true })}>
                Preview it with force
              </Button>
            )
          }
        >
          {explain(preview.error)}
        </Callout>
      )}
      {(preview.isIdle || preview.isError) && (
        <>
          <TextField
            name="category"
            label="Category"
            hint="Optional. It tells this analysis from the tool’s others, so that the file can close only its own findings. By default, it is what the file says it scanned."
            maxLength={MAX_CATEGORY_LENGTH}
            value={typedCategory}
            onChange={({ target }) => setTypedCategory(target.value)}
          />
          <DropZone
            onFiles={(files) =>
              files.length > 0 &&
              preview.mutate({
                files,
                closeMissing: false,
                force: false,
                category: typedCategory.trim() || undefined,
              })
            }
          >
            {FORMAT_LABELS}, up to {SIZE_LIMIT}. You see what it would change first.
          </DropZone>
        </>
      )}
    </Body>
  );
}

const asksForForce = (error: Error): boolean =>
  isRefusal(error, 'validation_failed') && error.message.includes('force');
