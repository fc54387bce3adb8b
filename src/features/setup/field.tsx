import {
  Autocomplete,
  Button,
  Checkbox,
  Group,
  Input,
  NumberInput,
  Select,
  SimpleGrid,
  Switch,
  TagsInput,
  Text,
  TextInput,
} from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Option } from '../../ui/fields/options';

/** A setting, or a detail of a pick-list entry, described once for both its input and its summary. */
export type Field = { label: string; help?: string } & (
  | { kind: 'text'; required?: true; suggestions?: string[] }
  | { kind: 'switch' }
  | { kind: 'texts' }
  /** Shown here and edited at `to`, where a new name keeps its entry's code. */
  | { kind: 'entries'; to?: string | undefined }
  | { kind: 'number'; unit: string }
  | { kind: 'numbers'; unit: string; parts: string[] }
  | { kind: 'choice'; options: Option<string | number>[]; optional?: true }
  | { kind: 'choices'; options: Option<string>[] }
);

export function showField(field: Field, value: unknown): string {
  if (field.kind === 'switch') return value ? 'Yes' : 'No';
  if (field.kind === 'texts' || field.kind === 'entries') return (value as string[]).join(', ') || 'None';
  if (field.kind === 'number') return `${String(value)}${field.unit}`;
  if (field.kind === 'choice') return field.options.find((option) => option.value === value)?.label ?? '';
  if (field.kind === 'choices') {
    const ticked = field.options.filter((option) => (value as string[]).includes(option.value));
    return ticked.map(({ label }) => label).join(', ') || 'None';
  }
  if (field.kind === 'text') return (value as string | null) || 'Not set';
  return field.parts.map((part) => `${part} ${(value as Record<string, number>)[part]}${field.unit}`).join(', ');
}

interface Props {
  name: string;
  field: Field;
  form: UseFormReturnType<Record<string, unknown>>;
  /** Takes over the changes of a text with suggestions. */
  onText?: (text: string) => void;
}

export function FieldInput({ name, field, form, onText }: Props): ReactElement {
  const words = { label: field.label, description: field.help, size: 'md' };
  const input = form.getInputProps(name);
  if (field.kind === 'switch') return <Switch {...words} {...form.getInputProps(name, { type: 'checkbox' })} />;
  if (field.kind === 'texts')
    return <TagsInput {...words} placeholder="Type one, then Enter" splitChars={[]} {...input} />;
  if (field.kind === 'entries')
    return (
      <Input.Wrapper {...words} labelElement="div">
        <Group justify="space-between" wrap="nowrap">
          <Text>{showField(field, input.value)}</Text>
          {field.to && (
            <Button component={Link} to={field.to} variant="default" flex="none">
              Edit in Pick Lists
            </Button>
          )}
        </Group>
      </Input.Wrapper>
    );
  if (field.kind === 'choice')
    return (
      <Select<string | number>
        {...words}
        allowDeselect={false}
        clearable={field.optional}
        searchable={field.optional}
        data={field.options}
        {...input}
      />
    );
  if (field.kind === 'choices')
    return (
      <Checkbox.Group {...words} {...input}>
        {field.options.map(({ value, label }) => (
          <Checkbox key={value} value={value} label={label} />
        ))}
      </Checkbox.Group>
    );
  if (field.kind === 'text') {
    const text = {
      ...words,
      ...input,
      value: (input.value as string | null) ?? '',
      withAsterisk: field.required,
      autoComplete: 'off',
    };
    return field.suggestions ? (
      <Autocomplete {...text} data={field.suggestions} onChange={onText ?? input.onChange} />
    ) : (
      <TextInput {...text} />
    );
  }
  const number = { ...words, suffix: field.unit, hideControls: true, allowNegative: false };
  if (field.kind === 'number') return <NumberInput {...number} {...input} />;
  return (
    <SimpleGrid cols={field.parts.length}>
      {field.parts.map((part) => (
        <NumberInput
          key={part}
          {...number}
          label={`${field.label}: ${part}`}
          {...form.getInputProps(`${name}.${part}`)}
        />
      ))}
    </SimpleGrid>
  );
}
