import { Button, Group, SimpleGrid, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconTrash } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import {
  countedLabels,
  defaultConfig,
  templateOf,
  unitSizeLabels,
  type OutbreakConfig,
} from '../../domain/outbreaks/config';
import { listOutbreakConfigs, saveOutbreakConfig } from '../../domain/outbreaks/config-calls';
import { REGIONS } from '../../domain/settings/regions';
import { EntrySelect, LabelSelect } from '../../ui/fields/entry-select';
import { NumberField } from '../../ui/fields/number-field';
import { FieldGroup } from '../../ui/fields/text-fields';
import { EditForm } from '../../ui/forms/edit-form';
import { startEdit, type Edit } from '../../ui/forms/edits';
import { useDraftState } from '../../ui/forms/use-draft-state';
import { IconButton } from '../../ui/layout/icon-button';
import { Page, Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { AddButton } from '../../ui/tables/row-buttons';
import { useWorkplace } from '../../ui/workplace';
import { ItemList } from './item-list';

type Form = UseFormReturnType<Edit<Omit<OutbreakConfig, 'id'>>>;

const waitLabels = {
  overAfterResident: "Over, after a resident's onset",
  overAfterStaff: 'Over, after a staff onset',
  returnAfterOnset: 'Staff return, after onset',
  returnAfterRecovery: 'Staff return, after recovery',
};

interface RowsProps {
  form: Form;
  list: 'thresholds' | 'waits';
  /** One of them, such as "threshold". */
  what: string;
  children: (path: string) => ReactNode;
}

function Rows({ form, list, what, children }: RowsProps): ReactElement {
  const { sites } = useWorkplace();
  return (
    <>
      {form.values[list].map((_, row) => (
        <FieldGroup key={row} aria-label={`${what} ${row + 1}`}>
          <Group wrap="nowrap" align="flex-end" gap="xs">
            <SimpleGrid flex={1} cols={{ base: 2, xs: 3, md: 5 }} spacing="xs" style={{ alignItems: 'end' }}>
              <EntrySelect label="Infection Site" entries={sites} {...form.getInputProps(`${list}.${row}.siteId`)} />
              {children(`${list}.${row}`)}
            </SimpleGrid>
            <IconButton
              icon={IconTrash}
              label={`Delete ${what} ${row + 1}`}
              onClick={() => form.removeListItem(list, row)}
            />
          </Group>
        </FieldGroup>
      ))}
      <Group gap="xs">
        <AddButton
          variant="default"
          onClick={() =>
            form.setValues({ [list]: [...form.values[list], { ...defaultConfig()[list][0], siteId: null }] })
          }
        >
          Add {what}
        </AddButton>
        {REGIONS.map((region) => (
          <Button key={region} variant="subtle" onClick={() => form.setValues({ [list]: defaultConfig(region)[list] })}>
            Use {region} defaults
          </Button>
        ))}
      </Group>
    </>
  );
}

function SetupFields({ form }: { form: Form }): ReactElement {
  const choice = (path: string, label: string, labels: Record<string, string>): ReactElement => (
    <LabelSelect label={label} labels={labels} {...form.getInputProps(path)} />
  );
  return (
    <>
      <Section title="Outbreak Checklist" note="Each new outbreak starts with a copy">
        <ItemList
          items={templateOf(form.values)}
          blank={() => ({ text: '', repeat: undefined })}
          onChange={(items) =>
            form.setValues({
              checkList: items.map(({ text }) => text),
              repeats: items.flatMap(({ text, repeat }) => (repeat ? { text, repeat } : [])),
            })
          }
        />
      </Section>
      <Section title="Early Warning Thresholds">
        <Text c="dimmed">
          Nurses are warned when this many residents of one unit fall ill within these hours. Guidance changes and
          differs by place, so check these with your public health unit.
        </Text>
        <Rows form={form} list="thresholds" what="threshold">
          {(path) => (
            <>
              <NumberField label="Residents" {...form.getInputProps(`${path}.cases`)} />
              <NumberField label="Within hours" {...form.getInputProps(`${path}.hours`)} />
              {choice(`${path}.counts`, 'Counting', countedLabels)}
              {choice(`${path}.unitSize`, 'On', unitSizeLabels)}
            </>
          )}
        </Rows>
      </Section>
      <Section title="Waiting Periods" note="In days">
        <Text c="dimmed">They give the earliest date that an outbreak could be over, and when ill staff may work.</Text>
        <Rows form={form} list="waits" what="site">
          {(path) =>
            Object.entries(waitLabels).map(([field, label]) => (
              <NumberField key={field} label={label} {...form.getInputProps(`${path}.${field}`)} />
            ))
          }
        </Rows>
      </Section>
    </>
  );
}

export function OutbreakSetupPage(): ReactElement {
  const [configs, save] = [useQuery(listOutbreakConfigs, {}), useCommand(saveOutbreakConfig)];
  const draft = useDraftState<{ entered?: object }>('outbreak-setup', {});
  return (
    <Page title="Outbreak Setup">
      <Loaded query={configs} what="the outbreak setup">
        {([config]) =>
          config && (
            <EditForm
              record={startEdit(config, ['checkList', 'repeats', 'thresholds', 'waits'])}
              draft={{ entered: () => draft.latest().entered, remember: (entered) => draft.change({ entered }) }}
              saveLabel="Save"
              buttons={null}
              onSave={(changes) => save({ ...changes, id: config.id }).then(() => 'Outbreak setup saved')}
            >
              {(form) => <SetupFields form={form} />}
            </EditForm>
          )
        }
      </Loaded>
    </Page>
  );
}
