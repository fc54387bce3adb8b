import { Switch } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';

export function ArchivedSwitch(input: GetInputPropsReturnType & { label?: string }): ReactElement {
  return <Switch label="Archived" description="Forms stop offering it. Old records and reports keep it." {...input} />;
}
