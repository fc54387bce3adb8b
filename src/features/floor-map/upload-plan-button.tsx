import { IconPhotoUp } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { invalid } from '../../domain/core/problem';
import { setPlan } from '../../domain/floor-map/plan-commands';
import { ChooseFileButton } from '../../ui/files/choose-file-button';
import { notifyNotSaved, notifySaved } from '../../ui/notify';
import { ChoosePageDialog, type ManyPages } from './choose-page-dialog';
import { asPlanFile, BLANK_PAGE, kindOfPlan, pageOfPdf } from './plan-file';

interface Props {
  unitId: number;
  /** The plan that it replaces. */
  current: string | null;
  onSaved?: () => void;
}

export function UploadPlanButton({ unitId, current, onSaved }: Props): ReactElement {
  const setImage = useCommand(setPlan);
  const [busy, setBusy] = useState(false);
  const [pages, setPages] = useState<ManyPages>();

  async function save(picture: Blob): Promise<void> {
    const file = await asPlanFile(picture);
    await setImage({ id: unitId, image: file.hash, from: { image: current } }, [file]);
    setPages(undefined);
    notifySaved('Floor plan saved');
    onSaved?.();
  }

  async function take(file: File): Promise<void> {
    if ((await kindOfPlan(file)) === 'image') return save(file);
    const { picture, total } = await pageOfPdf(file, 1);
    if (total > 1) return setPages({ file, total, first: picture });
    if (!picture) throw invalid({ image: BLANK_PAGE });
    return save(picture);
  }

  async function whileBusy(work: Promise<void>): Promise<void> {
    setBusy(true);
    await work.catch(notifyNotSaved);
    setBusy(false);
  }

  return (
    <>
      <ChooseFileButton
        what="Plan file"
        accept="application/pdf,image/jpeg,image/png,image/webp"
        icon={IconPhotoUp}
        loading={busy}
        onChoose={(file) => whileBusy(take(file))}
      >
        {current ? 'Replace Plan' : 'Upload Plan'}
      </ChooseFileButton>
      {pages && (
        <ChoosePageDialog
          pages={pages}
          saving={busy}
          onChoose={(picture) => void whileBusy(save(picture))}
          onClose={() => setPages(undefined)}
        />
      )}
    </>
  );
}
