import { Button, Group, Input } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { IconCheck } from '@tabler/icons-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import classes from './choice-buttons.module.css';
import { toggled, type Option } from './options';

interface Props<Value> {
  label: string;
  options: readonly Option<Value>[];
  chosen: readonly (Value | null)[];
  onTap: (value: Value) => void;
  error?: ReactNode;
  required?: boolean;
}

/** A short list shown whole, one tap a choice: quicker than a drop-down for someone standing in gloves. */
export function ChoiceButtons<Value extends string | number>(props: Props<Value>): ReactElement {
  const { label, options, chosen, onTap, error, required } = props;
  const id = useId();
  return (
    <Input.Wrapper id={id} label={label} labelElement="div" error={error} withAsterisk={required}>
      <Group
        gap={6}
        my={4}
        align="stretch"
        component="fieldset"
        className={options.some(({ meaning }) => meaning) ? `bare ${classes.tiles}` : 'bare'}
        aria-labelledby={`${id}-label`}
        aria-invalid={Boolean(error)}
      >
        {options.map((option, index) => {
          const pressed = chosen.includes(option.value);
          const meaningId = option.meaning && `${id}-meaning-${index}`;
          return (
            <Button
              key={option.value}
              classNames={{ root: classes.choice, label: classes.words }}
              fz="sm"
              px="sm"
              fw={500}
              variant={pressed ? 'filled' : 'default'}
              aria-pressed={pressed}
              aria-label={meaningId && option.label}
              aria-describedby={meaningId}
              leftSection={pressed && <IconCheck size={16} />}
              onClick={() => onTap(option.value)}
            >
              {option.label}
              {meaningId && <span id={meaningId} className={classes.meaning}>{` ${option.meaning}`}</span>}
            </Button>
          );
        })}
      </Group>
    </Input.Wrapper>
  );
}

type FieldProps<Value> = Omit<Props<Value>, 'chosen' | 'onTap'> & GetInputPropsReturnType;

/** The same for a form's field. A value that is a list takes several choices. */
export function ChoiceField<Value extends string | number>(props: FieldProps<Value>): ReactElement {
  const value = props.value as Value[] | Value | null;
  const onTap = (tapped: Value): void => props.onChange(Array.isArray(value) ? toggled(value, tapped) : tapped);
  return <ChoiceButtons {...props} chosen={Array.isArray(value) ? value : [value]} onTap={onTap} />;
}
