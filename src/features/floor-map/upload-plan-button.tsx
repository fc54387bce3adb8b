import { IconPhotoUp } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { fromDataUrl } from '../../device/data-url';
import { useCommand } from '../../device/hooks/use-command';
import { invalid } from '../../domain/core/problem';
import { setPlan } from '../../domain/floor-map/plan-commands';
import { MAX_FILE_BYTES } from '../../domain/sync/files';
import { ChooseFileButton } from '../../ui/files/choose-file-button';
import { notifyNotSaved, notifySaved } from '../../ui/notify';

const LONGEST_SIDE = 2000;

/** Every tablet downloads it, so it is shrunk. Redrawing it also drops the place and time that a camera records. */
async function redraw(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw invalid({ image: 'Use a plan of at most 20 MB.' });
  const picture = await createImageBitmap(file).catch(() => {
    throw invalid({ image: 'This file is not an image that this device can read. Use a JPEG, PNG or WebP.' });
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('No canvas');
  // JPEG would turn a transparent background black.
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  return canvas.toDataURL('image/jpeg', 0.88);
}

interface Props {
  unitId: number;
  /** The plan that it replaces. */
  current: string | null;
  onSaved?: () => void;
}

export function UploadPlanButton({ unitId, current, onSaved }: Props): ReactElement {
  const save = useCommand(setPlan);
  const [busy, setBusy] = useState(false);

  async function upload(chosen: File): Promise<void> {
    setBusy(true);
    try {
      const file = await fromDataUrl(await redraw(chosen));
      await save({ id: unitId, image: file.hash, from: { image: current } }, [file]);
      notifySaved('Floor plan saved');
      onSaved?.();
    } catch (error) {
      notifyNotSaved(error);
    }
    setBusy(false);
  }

  return (
    <ChooseFileButton
      what="Plan file"
      accept="image/jpeg,image/png,image/webp"
      icon={IconPhotoUp}
      loading={busy}
      onChoose={upload}
    >
      {current ? 'Replace Plan' : 'Upload Plan'}
    </ChooseFileButton>
  );
}
