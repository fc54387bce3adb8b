import { Button, Group, Input, Stack } from '@mantine/core';
import type { FormErrors } from '@mantine/form';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { listLabs } from '../../domain/labs/list-labs';
import { labResultList, organismList } from '../../domain/labs/lists';
import { labRights } from '../../domain/labs/rights';
import { accountsFor } from '../../domain/labs/strains';
import type { Strain } from '../../domain/lists/strain-codes';
import { swabResultLabels, type Swab } from '../../domain/people/flags';
import type { PersonRow } from '../../domain/people/person-row';
import { counted } from '../../domain/reports/chart';
import { DateField } from '../../ui/fields/date-field';
import { LabelSelect } from '../../ui/fields/entry-select';
import { FieldGrid, TextField } from '../../ui/fields/text-fields';
import { IconButton } from '../../ui/layout/icon-button';
import { Offer } from '../../ui/layout/offer';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { useList } from '../lists';

const MOST_RESULTS = 200;

interface Props {
  person: PersonRow;
  carried: Strain & { startDate: string | null; swabs: Swab[] | null };
  errors: FormErrors;
  onChange: (swabs: Swab[]) => void;
}

/** Lab results for the same organism since the first positive, so that nobody types a swab twice. */
function ResultsOnFile({ person, carried, onChange }: Props): ReactNode {
  const { data } = useQuery(listLabs, { personId: person.id, size: MOST_RESULTS });
  const [organisms, results] = [useList(organismList), useList(labResultList)];
  const swabs = carried.swabs ?? [];
  const missing = (data?.content ?? []).flatMap((lab): Swab[] => {
    const [result, date, site] = [results.codeOf(lab.result), lab.collectionDate, lab.source];
    const isOfIt = lab.organism && carried.organism && accountsFor(carried, lab, organisms);
    const isListed = swabs.some((swab) => swab.date === date && swab.result === result);
    const counts = (result === 'positive' || result === 'negative') && date > (carried.startDate ?? '9');
    return isOfIt && counts && !isListed ? [{ date, result, site }] : [];
  });
  return (
    missing.length > 0 && (
      <Offer label="Add" onTake={() => onChange([...swabs, ...missing.toReversed()])}>
        Not listed here: {counted(missing.length, 'lab result')} for this organism.
      </Offer>
    )
  );
}

export function SwabsField(props: Props): ReactElement {
  const { person, carried, errors, onChange } = props;
  const workplace = useWorkplace();
  const [swabs, today] = [carried.swabs ?? [], todayAt(workplace, person.facilityId)];
  return (
    <Input.Wrapper label="Clearance swabs" labelElement="div" error={errors.swabs}>
      <Stack gap="xs" my={4}>
        {swabs.map((swab, at) => {
          const change = (changes: Partial<Swab>): void => onChange(swabs.with(at, { ...swab, ...changes }));
          return (
            <Group
              key={at}
              component="fieldset"
              className="bare"
              aria-label={`Swab ${at + 1}`}
              align="end"
              gap={4}
              wrap="nowrap"
            >
              <div style={{ flex: 1 }}>
                <FieldGrid columns={3}>
                  <DateField
                    label="Swabbed"
                    max={today}
                    value={swab.date || null}
                    error={errors[`swabs.${at}.date`]}
                    onChange={(date) => change({ date: date ?? '' })}
                  />
                  <TextField
                    label="Where"
                    value={swab.site}
                    error={errors[`swabs.${at}.site`]}
                    onChange={({ target }) => change({ site: target.value })}
                  />
                  <LabelSelect
                    label="Result"
                    labels={swabResultLabels}
                    value={swab.result}
                    onChange={(result) => result && change({ result })}
                  />
                </FieldGrid>
              </div>
              <IconButton
                icon={IconTrash}
                label={`Remove swab ${at + 1}`}
                onClick={() => onChange(swabs.toSpliced(at, 1))}
              />
            </Group>
          );
        })}
        {can(workplace.user, labRights.read) && <ResultsOnFile {...props} />}
        <Button
          variant="subtle"
          fz="sm"
          px={4}
          mr="auto"
          leftSection={<IconPlus size={16} />}
          onClick={() => onChange([...swabs, { date: today, result: 'negative', site: swabs.at(-1)?.site ?? null }])}
        >
          Add a swab
        </Button>
      </Stack>
    </Input.Wrapper>
  );
}
