import { Avatar, Button, FileButton, Group, Input } from '@mantine/core';
import { IconCamera } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { MAX_FILE_BYTES } from '../../domain/sync/files';

const SIDE = 384;

/** The middle square of the picture. Redrawing it also drops the place and time that a camera records. */
async function shrink(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const side = Math.min(picture.width, picture.height);
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  canvas
    .getContext('2d')
    ?.drawImage(picture, (picture.width - side) / 2, (picture.height - side) / 2, side, side, 0, 0, SIDE, SIDE);
  picture.close();
  return canvas.toDataURL('image/jpeg', 0.82);
}

interface Props {
  /** A data URL. */
  value?: string | null;
  onChange: (value: string | null) => void;
  disabled?: boolean;
}

export function PhotoField({ value, onChange, disabled }: Props): ReactElement {
  const [error, setError] = useState<string>();

  function take(file: File | null): void {
    setError(undefined);
    if (file && file.size > MAX_FILE_BYTES) setError('Use a photo of at most 20 MB');
    else if (file) shrink(file).then(onChange, () => setError('This file is not an image that this device can read'));
  }

  return (
    <Input.Wrapper label="Photo" labelElement="div" error={error}>
      <Group gap="xs" wrap="nowrap">
        <Avatar src={value} size={44} alt="The chosen photo" />
        <FileButton accept="image/*" onChange={take} inputProps={{ 'aria-label': 'Photo file' }}>
          {(button) => (
            <Button {...button} disabled={disabled} variant="default" leftSection={<IconCamera size={18} />}>
              {value ? 'Change' : 'Add photo'}
            </Button>
          )}
        </FileButton>
        {value && !disabled && (
          <Button variant="subtle" onClick={() => onChange(null)}>
            Remove
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}
