import { Button, Center, Group, Loader, Modal, NativeSelect } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useEffect, useState, type ReactElement } from 'react';
import { Offer } from '../../ui/layout/offer';
import { whyNotSaved } from '../../ui/notify';
import { BLANK_PAGE, pageOfPdf } from './plan-file';
import classes from './choose-page-dialog.module.css';

type Drawn = { number: number } & ({ picture: Blob; address: string } | { failure: string });

export interface ManyPages {
  file: File;
  total: number;
  first: Blob | null;
}

/** Undefined while it is being drawn. */
function usePage({ file, first }: ManyPages, number: number): Drawn | undefined {
  const [drawn, setDrawn] = useState<Drawn>();
  useEffect(() => {
    const stopped = new AbortController();
    let address = '';
    async function draw(): Promise<void> {
      const picture = number === 1 ? first : (await pageOfPdf(file, number, stopped.signal)).picture;
      if (stopped.signal.aborted) return;
      if (picture) address = URL.createObjectURL(picture);
      setDrawn(picture ? { number, picture, address } : { number, failure: BLANK_PAGE });
    }
    draw().catch((error: unknown) => stopped.signal.aborted || setDrawn({ number, failure: whyNotSaved(error) }));
    return () => {
      stopped.abort();
      URL.revokeObjectURL(address);
    };
  }, [file, first, number]);
  return drawn?.number === number ? drawn : undefined;
}

interface Props {
  pages: ManyPages;
  saving: boolean;
  onChoose: (picture: Blob) => void;
  onClose: () => void;
}

/** One page at a time and large, because the floors of a building look alike until their room numbers can be read. */
export function ChoosePageDialog({ pages, saving, onChoose, onClose }: Props): ReactElement {
  const [number, setNumber] = useState(1);
  const drawn = usePage(pages, number);
  const shown = drawn && 'picture' in drawn ? drawn : undefined;
  const numbers = Array.from({ length: pages.total }, (_, at) => at + 1);
  return (
    <Modal
      opened
      title="Which page is this unit’s plan?"
      size="xl"
      fullScreen={useMediaQuery('(max-width: 36em)')}
      closeOnClickOutside={false}
      onClose={onClose}
    >
      <Group justify="center" gap="xs">
        <Button variant="default" data-repeats disabled={number === 1} onClick={() => setNumber(number - 1)}>
          Previous
        </Button>
        <NativeSelect
          aria-label="Page"
          size="md"
          data={numbers.map((each) => ({ value: String(each), label: `Page ${each} of ${pages.total}` }))}
          value={number}
          onChange={({ currentTarget }) => setNumber(Number(currentTarget.value))}
        />
        <Button variant="default" data-repeats disabled={number === pages.total} onClick={() => setNumber(number + 1)}>
          Next
        </Button>
      </Group>
      <Center className={classes.page} aria-live="polite">
        {!drawn && <Loader role="progressbar" aria-label={`Drawing page ${number}`} />}
        {drawn && 'failure' in drawn && <Offer urgent>{drawn.failure}</Offer>}
        {shown && <img src={shown.address} alt={`Page ${number} of ${pages.file.name}`} />}
      </Center>
      <Group justify="flex-end" gap="xs" className="dialog-footer">
        <Button variant="default" onClick={onClose}>
          Cancel
        </Button>
        <Button disabled={!shown} loading={saving} onClick={() => shown && onChoose(shown.picture)}>
          Use this page
        </Button>
      </Group>
    </Modal>
  );
}
