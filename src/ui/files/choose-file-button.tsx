import { Button, FileButton, type ButtonProps } from '@mantine/core';
import { IconUpload, type Icon } from '@tabler/icons-react';
import { useRef, type ReactElement } from 'react';

interface Props extends ButtonProps {
  /** The file, for a screen reader. */
  what: string;
  accept: string;
  icon?: Icon;
  onChoose: (file: File) => Promise<void> | void;
}

export function ChooseFileButton({ what, accept, icon: Picture = IconUpload, onChoose, ...look }: Props): ReactElement {
  const reset = useRef<() => void>(null);

  async function choose(file: File | null): Promise<void> {
    if (file) await onChoose(file);
    // Or choosing the same file again, once it is corrected, would do nothing.
    reset.current?.();
  }

  return (
    <FileButton
      accept={accept}
      resetRef={reset}
      inputProps={{ 'aria-label': what }}
      onChange={(file) => void choose(file)}
    >
      {(button) => <Button {...button} variant="default" leftSection={<Picture size={18} />} {...look} />}
    </FileButton>
  );
}
