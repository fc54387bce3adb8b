import { Select, type SelectProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import type { CaseRow } from '../../domain/cases/case-row';
import { symptomNames } from '../../domain/cases/describe-case';
import { changeSite } from '../../domain/cases/update-case';
import { offered } from '../../domain/lists/pick-lists';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { entryOptions, spelledOut } from '../../ui/fields/options';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Facts } from '../../ui/layout/facts';
import { useWorkplace } from '../../ui/workplace';
import { useOptionsFor } from '../lists';
import { SymptomFields } from './symptom-fields';
import { secondCaseAnyway } from './use-case-actions';

type Values = {
  infectionSite: number | null;
  infectionType: string | null;
  symptomIds: number[];
  otherSymptoms: string[];
  allowDuplicate?: boolean;
};

function TypeSelect({ subTypes, ...select }: SelectProps & { subTypes: string[] }): ReactElement {
  const types = useOptionsFor('infectionTypes', subTypes);
  return <Select label="New infection type" placeholder="Not Selected" data={spelledOut(types)} {...select} />;
}

export function ChangeSiteDialog({ infection, dialog }: { infection: CaseRow; dialog: Dialog }): ReactElement {
  const { sites, symptoms } = useWorkplace();
  const change = useCommand(changeSite);
  const names = symptomNames(infection);
  const carriedTo = (siteId: number): number[] =>
    offered(symptoms).flatMap((symptom) =>
      symptom.siteId === siteId && names.includes(symptom.displayText) ? symptom.id : [],
    );
  return (
    <FormDialog<Values>
      title="Change Infection Site"
      initialValues={{ infectionSite: null, infectionType: null, symptomIds: [], otherSymptoms: [] }}
      dialog={dialog}
      remedies={{ 'duplicate-case': [secondCaseAnyway] }}
      onSave={async (values) => {
        await change({ ...values, id: infection.id, seenRevision: infection.revision });
        return 'Infection site changed';
      }}
    >
      {(form) => {
        const site = sites.find(({ id }) => id === form.values.infectionSite);
        return (
          <>
            <Facts
              facts={[
                ['Current site', infection.infectionSite],
                ['Current type', infection.infectionType ?? 'Not Selected'],
                ['Current symptoms', names.join(', ') || 'None'],
              ]}
            />
            <ChoiceButtons
              label="New infection site"
              required
              options={entryOptions(offered(sites).filter(({ id }) => id !== infection.siteId))}
              chosen={[form.values.infectionSite]}
              error={form.errors.infectionSite}
              onTap={(id) =>
                form.setValues({ infectionSite: id, infectionType: null, symptomIds: carriedTo(id), otherSymptoms: [] })
              }
            />
            {site && site.subTypes.length > 0 && (
              <TypeSelect subTypes={site.subTypes} {...form.getInputProps('infectionType')} />
            )}
            {site && <SymptomFields site={site} inputProps={form.getInputProps} />}
          </>
        );
      }}
    </FormDialog>
  );
}
