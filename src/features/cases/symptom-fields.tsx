import { Divider, TagsInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { siteCode } from '../../domain/cases/case-evidence';
import { otherFindingsAt } from '../../domain/criteria/other-findings';
import type { Finding } from '../../domain/lists/findings';
import { offered, type InfectionSite } from '../../domain/lists/pick-lists';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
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
  const [chosen, typed] = [ids.value as number[], others.value as string[]];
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
        <ChoiceButtons
          label="Other symptoms"
          options={textOptions(custom)}
          chosen={typed}
          onTap={(name) => others.onChange(toggled(typed, name))}
        />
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

export function OtherFindings({
  site,
  value,
  onChange,
}: GetInputPropsReturnType & { site: InfectionSite }): ReactElement | null {
  const [ticks, chosen] = [otherFindingsAt(siteCode(site)) as Record<Finding, string> | undefined, value as Finding[]];
  return ticks ? (
    <ChoiceButtons
      label="Other findings"
      options={labelOptions(ticks)}
      chosen={chosen}
      onTap={(finding) => onChange(toggled(chosen, finding))}
    />
  ) : null;
}
