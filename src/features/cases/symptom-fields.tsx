import { Divider, TagsInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement, ReactNode } from 'react';
import { siteCode } from '../../domain/cases/case-evidence';
import { otherFindingsAt } from '../../domain/criteria/other-findings';
import type { Finding } from '../../domain/lists/findings';
import { offered, type InfectionSite } from '../../domain/lists/pick-lists';
import { ChoiceButtons, ChoiceField } from '../../ui/fields/choice-buttons';
import { labelOptions, textOptions, toggled } from '../../ui/fields/options';
import { useWorkplace } from '../../ui/workplace';
import { useEntries } from '../lists';

interface Props {
  site: InfectionSite;
  inputProps: (field: 'symptomIds' | 'otherSymptoms') => GetInputPropsReturnType;
  /** Sets apart the symptoms that count toward a definition, and takes typed ones. */
  inFull?: boolean;
}

export function SymptomFields({ site, inputProps, inFull }: Props): ReactElement {
  const [ids, others] = [inputProps('symptomIds'), inputProps('otherSymptoms')];
  const chosen = ids.value as number[];
  const symptoms = useWorkplace().symptoms.filter(
    ({ id, siteId, archived }) => siteId === site.id && (!archived || chosen.includes(id)),
  );
  const custom = offered(useEntries('customSymptoms'))
    .filter(({ siteId }) => siteId === site.id)
    .map((entry) => entry.displayText);
  const apart = inFull && symptoms.some(({ finding }) => !finding) ? symptoms.filter(({ finding }) => finding) : [];
  const buttons = (label: string, shown: typeof symptoms, first: boolean): ReactElement => (
    <ChoiceButtons
      label={label}
      required={first}
      options={shown.map(({ id, displayText, archived }) => ({
        value: id,
        label: archived ? `${displayText} (OLD)` : displayText,
      }))}
      chosen={chosen}
      error={first && ids.error}
      onTap={(id) => ids.onChange(toggled(chosen, id))}
    />
  );
  return (
    <>
      {site.requireSymptoms &&
        buttons(
          'Symptoms',
          symptoms.filter((symptom) => !apart.includes(symptom)),
          true,
        )}
      {site.requireSymptoms && apart.length > 0 && (
        <>
          <Divider />
          {buttons('Criteria symptoms', apart, false)}
        </>
      )}
      {custom.length > 0 && (
        <ChoiceField label="Other symptoms" options={textOptions(custom)} {...others} error={undefined} />
      )}
      {inFull && site.requireSymptoms && (
        <TagsInput
          label="Custom symptoms"
          size="md"
          placeholder="Type one, then Enter"
          splitChars={[]}
          maxTags={20}
          {...others}
        />
      )}
    </>
  );
}

export function OtherFindings({ site, ...input }: GetInputPropsReturnType & { site: InfectionSite }): ReactNode {
  const ticks = otherFindingsAt(siteCode(site)) as Record<Finding, string> | undefined;
  return ticks && <ChoiceField label="Other findings" options={labelOptions(ticks)} {...input} />;
}
