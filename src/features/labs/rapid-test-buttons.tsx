import { Button, Stack, Text } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { siteList } from '../../domain/case-record/lists';
import { NOT_RESOLVED } from '../../domain/case-record/outcomes';
import { symptomNames } from '../../domain/cases/describe-case';
import { searchCases } from '../../domain/cases/search-cases';
import { labProcedureList, labResultList, labSourceList, organismList } from '../../domain/labs/lists';
import { notesWith, RAPID_TESTS, rapidFields, type RapidFields, type RapidResult } from '../../domain/labs/rapid-tests';
import { FieldGroup } from '../../ui/fields/text-fields';
import { Hint } from '../../ui/layout/page';
import { showDate, useWorkplace } from '../../ui/workplace';
import { useList } from '../lists';
import type { TestValues } from './lab-fields';
import classes from './rapid-test-buttons.module.css';

type Values = TestValues & { caseId: string | null; automaticLabId: boolean };

interface Props {
  personId: string;
  values: Values;
  today: string;
  onFill: (values: Partial<Values>) => void;
}

/** A tap fills the form, and saves nothing: the nurse sees every value first. */
export function RapidTestButtons({ personId, values, today, onFill }: Props): ReactElement | null {
  const workplace = useWorkplace();
  const sites = useList(siteList);
  const lists = {
    labProcedures: useList(labProcedureList),
    labSources: useList(labSourceList),
    labResults: useList(labResultList),
    organisms: useList(organismList),
  };
  const search = useQuery(searchCases, { personId, outcomes: [NOT_RESOLVED], size: 20 }, { shown: false });
  const open = search.data?.content.filter((each) => each.personId === personId) ?? [];
  const respiratory = open.filter(({ siteId }) => sites.is(siteId, 'respiratory'));
  const caseId = values.caseId ?? (respiratory.length === 1 ? respiratory[0]?.id : null) ?? null;
  const infection = open.find(({ id }) => id === caseId);

  const isChosen = (result: RapidResult, fields: RapidFields): boolean =>
    (['procedure', 'result', 'organism'] as const).every((name) => values[name] === fields[name]) &&
    (values.notes ?? '').includes(result.note ?? '');

  function fill(result: RapidResult, fields: RapidFields): void {
    onFill({
      ...fields,
      source: values.source ?? fields.source,
      cultureDate: values.collectionDate ?? today,
      reason: values.reason ?? (infection && symptomNames(infection).length > 0 ? 'Symptomatic' : null),
      notes: notesWith(result, values.notes),
      automaticLabId: values.automaticLabId || !values.labId,
      caseId,
    });
  }

  const tests = RAPID_TESTS.map(({ name, results }) => ({
    name,
    offers: results.flatMap((result) => {
      const fields = rapidFields(result, lists);
      return fields ? { result, fields, chosen: isChosen(result, fields) } : [];
    }),
  })).filter(({ offers }) => offers.length > 0);
  if (tests.length === 0) return null;
  const [picked] = tests.flatMap(({ name, offers }) =>
    offers.filter(({ chosen }) => chosen).map(({ result }) => ({ name, label: `${name} ${result.label}` })),
  );
  const filled = [
    picked?.label,
    values.procedure,
    values.source,
    values.reason,
    `collected ${showDate(workplace, values.collectionDate)}`,
    values.caseId && `linked to the ${infection?.infectionSite ?? ''} case`,
  ];
  return (
    <FieldGroup aria-label="Rapid test">
      <Stack gap={6}>
        <Text fw={600} size="sm">
          Rapid test
        </Text>
        {tests.map(({ name, offers }) => (
          <div key={name} className={classes.test}>
            <Text size="sm">{name}</Text>
            {offers.map(({ result, fields, chosen }) => (
              <Button
                key={result.label}
                w="8.25rem"
                px={0}
                fz="sm"
                fw={500}
                variant={chosen ? 'filled' : 'default'}
                aria-label={`${name} ${result.label}`}
                aria-pressed={chosen}
                leftSection={chosen && <IconCheck size={16} />}
                // A form holds one result, so a second virus would replace the first.
                disabled={(search.data === undefined && search.loading) || (picked && picked.name !== name)}
                onClick={() =>
                  chosen
                    ? onFill({ result: null, organism: null, notes: notesWith({}, values.notes) })
                    : fill(result, fields)
                }
              >
                {result.label}
              </Button>
            ))}
          </div>
        ))}
        <Hint>
          {picked
            ? filled.filter(Boolean).join(' · ')
            : 'One tap fills the form below. For any other test, fill it yourself.'}
        </Hint>
        {picked && <Hint>For a combined test, save this, then add the next virus. Tap it again to clear it.</Hint>}
      </Stack>
    </FieldGroup>
  );
}
