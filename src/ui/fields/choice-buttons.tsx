import { Button, Group, Input } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import type { Option } from './options';

interface Props<Value> {
  label: string;
  options: readonly Option<Value>[];
  chosen: readonly (Value | null)[];
  onTap: (value: Value) => void;
  error?: ReactNode;
  required?: boolean;
}

/** A short list shown whole, one tap a choice: quicker than a drop-down for someone standing in gloves. */
export function ChoiceButtons<Value extends string | number>({
  label,
  options,
  chosen,
  onTap,
  error,
  required,
}: Props<Value>): ReactElement {
  const id = useId();
  return (
    <Input.Wrapper id={id} label={label} labelElement="div" error={error} withAsterisk={required}>
      <Group
        gap={6}
        my={4}
        component="fieldset"
        className="bare"
        aria-labelledby={`${id}-label`}
        aria-invalid={Boolean(error)}
      >
        {options.map((option) => {
          const pressed = chosen.includes(option.value);
          return (
            <Button
              key={option.value}
              fz="sm"
              px="sm"
              fw={500}
              variant={pressed ? 'filled' : 'default'}
              aria-pressed={pressed}
              leftSection={pressed && <IconCheck size={16} />}
              onClick={() => onTap(option.value)}
            >
              {option.label}
            </Button>
          );
        })}
      </Group>
    </Input.Wrapper>
  );
}
