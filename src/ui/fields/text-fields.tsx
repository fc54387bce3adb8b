import {
  Paper,
  SimpleGrid,
  Text,
  Textarea,
  TextInput,
  type PaperProps,
  type TextareaProps,
  type TextInputProps,
} from '@mantine/core';
import type { AriaAttributes, ReactElement, ReactNode } from 'react';

type Nullable<Props> = Omit<Props, 'value'> & { value?: string | null };

/** A line of a record, where null is blank. A browser must not offer another resident's details for it. */
export function TextField({ value, ...input }: Nullable<TextInputProps>): ReactElement {
  return <TextInput autoComplete="off" {...input} value={value ?? ''} />;
}

type NoteProps = Nullable<TextareaProps> & {
  limit: number;
  /** For a limit that is only a guard: the count shows once it is reached. */
  hideLimit?: boolean;
};

/** It counts instead of cutting, so that nothing pasted goes missing unseen. */
export function NoteField({ value, limit, hideLimit, ...input }: NoteProps): ReactElement {
  const { length } = value ?? '';
  return (
    <div>
      <Textarea size="md" autosize minRows={2} {...input} value={value ?? ''} />
      <Text size="xs" ta="right" mt={2} c={length >= limit ? 'var(--mantine-color-error)' : 'dimmed'}>
        {hideLimit && length < limit ? null : `${length}/${limit}`}
      </Text>
    </div>
  );
}

/** Fields side by side, and one under another on a phone. */
export function FieldGrid({ columns = 2, children }: { columns?: number; children: ReactNode }): ReactElement {
  return (
    <SimpleGrid cols={{ base: 1, xs: columns }} spacing="sm" verticalSpacing="sm">
      {children}
    </SimpleGrid>
  );
}

/** The fields of one item among several, in a frame. */
export function FieldGroup(props: PaperProps & AriaAttributes & { children: ReactNode }): ReactElement {
  return <Paper withBorder p="sm" component="fieldset" m={0} miw={0} {...props} />;
}
