import { Button, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { CRITERIA_LABELS, notificationLabels, NOTIFICATIONS } from '../../domain/case-record/case';
import { outcomeDetails, OUTCOMES } from '../../domain/case-record/outcomes';
import { can } from '../../domain/core/rights';
import { textOf } from '../../domain/lists/pick-lists';
import { statusLabels } from '../../domain/people/person';
import { staffRights } from '../../domain/people/rights';
import { isAmong } from '../../domain/text/matching';
import { isCalendarDate } from '../../domain/time/calendar';
import { LabelSelect } from '../../ui/fields/entry-select';
import { entryOptions, labelOptions, outcomeDetailOptions, textOptions } from '../../ui/fields/options';
import { choiceFilters, yesOrNoOptions, type ChoiceFilter } from '../../ui/filters/choice-filters';
import { ALL_DATES, DateRangeFilter } from '../../ui/filters/date-range-filter';
import { FilterBar, SearchField, SwitchFilter } from '../../ui/filters/filter-bar';
import type { UrlFilters } from '../../ui/filters/use-url-filters';
import { showDate, showInstant, useWorkplace } from '../../ui/workplace';
import { useEntries, useNameOptions, useOptionsFor } from '../lists';
import { usePersonTypeFilter } from '../person-controls';
import { confirmedOptions, dateTypeLabels, OUTCOME_CHOICES, type FilterValues } from './filter-values';

const dateNames = { onset: 'Onset', create: 'Created', update: 'Updated' };

const WHOLE_HISTORY: Partial<FilterValues> = { outcomes: [], dates: ALL_DATES, since: null };

export function useCaseChoices(infectionSites: number[]): ChoiceFilter<FilterValues>[] {
  const { sites, symptoms, precautionTypes, settings, user } = useWorkplace();
  const chosenSites = sites.filter(({ id }) => isAmong(infectionSites, id));
  const details = OUTCOMES.flatMap((outcome) => sites.flatMap((site) => outcomeDetails(outcome, site)));
  const symptomOptions = symptoms
    .filter(({ siteId }) => isAmong(infectionSites, siteId))
    .map(({ id, displayText, siteId }) => ({ value: id, label: `${displayText} (${textOf(sites, siteId)})` }));
  const noStaff = !can(user, staffRights.read);
  return [
    { name: 'infectionSites', label: 'Infection Site', options: entryOptions(sites) },
    {
      name: 'infectionSiteSubTypes',
      label: 'Infection Type',
      options: useOptionsFor('infectionTypes', [...new Set(chosenSites.flatMap((site) => site.subTypes))]),
    },
    { name: 'symptoms', label: 'Symptom', options: symptomOptions },
    { name: 'outcomes', label: 'Outcome', options: textOptions(OUTCOME_CHOICES) },
    { name: 'outcomeSubTypes', label: 'Outcome Detail', options: outcomeDetailOptions(details) },
    { name: 'caseStatus', label: 'Case Status', options: confirmedOptions },
    {
      name: 'criteria',
      label: 'Criteria',
      options: labelOptions(CRITERIA_LABELS),
      hidden: !settings.rulesEngineEnabled,
    },
    {
      name: 'origins',
      label: 'Origin',
      options: useOptionsFor('caseOrigins', settings.caseOrigins.toSorted()),
      namedOnChip: true,
    },
    { name: 'precautions', label: 'Precaution', options: entryOptions(precautionTypes) },
    { name: 'primaryOrganisms', label: 'Primary Organism', options: useNameOptions('organisms') },
    { name: 'results', label: 'Result', options: useNameOptions('labResults') },
    { name: 'medications', label: 'Treatment', options: entryOptions(useEntries('medications')) },
    usePersonTypeFilter(),
    { name: 'clientStatus', label: 'Individual Status', options: labelOptions(statusLabels), namedOnChip: true },
    ...NOTIFICATIONS.map((name) => ({
      name,
      label: notificationLabels[name],
      options: yesOrNoOptions,
      namedOnChip: true as const,
      hidden: name === 'staffCaseNotified' && noStaff,
    })),
  ];
}

export function CaseFilters({ filters }: { filters: UrlFilters<FilterValues> }): ReactElement {
  const workplace = useWorkplace();
  const { values, set, bind, reset, typed, setTyped } = filters;
  const { location, dateType, dates, since, useCurrentLocation, deleted, criteriaChanged } = values;
  const {
    fields: [sites, ...fields],
    chips,
  } = choiceFilters(useCaseChoices(values.infectionSites), values, set);
  const basicSites = workplace.sites.filter((site) => site.requireSymptoms).map(({ id }) => id);
  const sinceText =
    since !== null &&
    (isCalendarDate(since) ? showDate(workplace, since) : showInstant(workplace, since, location.facilityId));
  const toggles = [
    sinceText
      ? { label: `${dateNames[dateType]} since ${sinceText}`, remove: () => set({ since: null }) }
      : dateType !== 'onset' && { label: dateTypeLabels[dateType], remove: () => set({ dateType: 'onset' }) },
    useCurrentLocation && { label: 'By current location', remove: () => set({ useCurrentLocation: false }) },
    Boolean(criteriaChanged) && { label: 'Criteria changed', remove: () => set({ criteriaChanged: null }) },
    deleted && { label: 'Deleted cases', remove: () => set({ deleted: false }) },
  ].filter((chip) => chip !== false);

  return (
    <FilterBar
      onReset={reset}
      location={bind('location')}
      chips={[...toggles, ...chips]}
      more={
        <>
          <LabelSelect label="Dates" labels={dateTypeLabels} {...bind('dateType')} />
          <SwitchFilter label="Use current location" {...bind('useCurrentLocation')} />
          <Stack gap={0} align="stretch">
            {sites}
            <Button
              variant="subtle"
              fz="sm"
              px={4}
              mr="auto"
              title="The basic infection sites"
              onClick={() => set({ infectionSites: basicSites })}
            >
              Select All
            </Button>
          </Stack>
          {fields}
          {workplace.settings.rulesEngineEnabled && (
            <SwitchFilter
              label="Only changed criteria"
              value={Boolean(criteriaChanged)}
              onChange={(checked) =>
                set(checked ? { criteriaChanged: true, ...WHOLE_HISTORY } : { criteriaChanged: null })
              }
            />
          )}
          <SwitchFilter
            label="Show deleted cases"
            value={deleted}
            onChange={(checked) => set(checked ? { deleted: true, ...WHOLE_HISTORY } : { deleted: false })}
          />
        </>
      }
    >
      <SearchField label="Search by name, ID or room" value={typed} onChange={setTyped} />
      <DateRangeFilter
        label={`${dateNames[dateType]} date`}
        value={dates}
        facilityId={location.facilityId}
        onChange={(choice) => set({ dates: choice, since: null })}
      />
    </FilterBar>
  );
}
