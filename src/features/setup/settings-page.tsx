import { Button, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { updateSettings } from '../../domain/settings/update-settings';
import { useDialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Page, Section } from '../../ui/layout/page';
import { useWorkplace } from '../../ui/workplace';
import { NeedsServer } from '../notices';
import { FieldInput, showField } from './field';
import { settingsGroups, type SettingsGroup } from './settings-groups';
import classes from './setup.module.css';

function Group({ title, about, fields }: SettingsGroup): ReactElement {
  const { settings } = useWorkplace();
  const update = useServerAction(updateSettings);
  // Its subject is the values it opened with, so that a colleague's change since then is noticed, not overwritten.
  const dialog = useDialog<Record<string, unknown>>(`settings/${title}`);
  const current = Object.fromEntries(Object.entries(settings).filter(([name]) => name in fields));
  const from = dialog.subject;
  return (
    <Section
      title={title}
      actions={
        <Button variant="default" aria-label={`Edit ${title}`} onClick={() => dialog.open(current)}>
          Edit
        </Button>
      }
    >
      {about && <Text c="dimmed">{about}</Text>}
      <dl className={classes.settings}>
        {Object.entries(fields).map(([name, field]) => (
          <div key={name}>
            <dt>{field.label}</dt>
            <dd>{showField(field, current[name])}</dd>
          </div>
        ))}
      </dl>
      {from && (
        <FormDialog
          title={title}
          initialValues={from}
          dialog={dialog}
          onSave={(values) => update({ ...values, from }).then(() => 'Settings saved')}
        >
          {(form) =>
            Object.entries(fields).map(([name, field]) => (
              <FieldInput key={name} name={name} field={field} form={form} />
            ))
          }
        </FormDialog>
      )}
    </Section>
  );
}

export function SettingsPage(): ReactElement {
  return (
    <Page title="Settings">
      <NeedsServer />
      {settingsGroups.map((group) => (
        <Group key={group.title} {...group} />
      ))}
    </Page>
  );
}
