import { SegmentedControl, SimpleGrid, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { vaccineCampaign, type Coverage } from '../../domain/immunizations/campaign';
import { immunizationTypeList, vaccineList } from '../../domain/immunizations/lists';
import { seasonLabel, seasonOf } from '../../domain/immunizations/seasons';
import { fitsType } from '../../domain/immunizations/vaccine-types';
import { formatPercent } from '../../domain/numbers/percent';
import { namesOf } from '../../domain/people/people-filter';
import { personType as personTypes } from '../../domain/people/person';
import { personRights } from '../../domain/people/rights';
import { containsWords } from '../../domain/text/matching';
import { InlineSelect } from '../../ui/fields/inline-select';
import { labelOptions } from '../../ui/fields/options';
import { FieldGrid, TextField } from '../../ui/fields/text-fields';
import { FilterBar, SearchField } from '../../ui/filters/filter-bar';
import { locationChoice, placesIn } from '../../ui/filters/location-choice';
import { binding, useUrlFilters } from '../../ui/filters/use-url-filters';
import { useDialog } from '../../ui/forms/drafts';
import { Figure } from '../../ui/layout/figure';
import { Hint, Page, Section } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { ListSelect, useList } from '../lists';
import { ReportNotices } from '../notices';
import { CampaignList, stateLabels } from './campaign-list';
import type { ImmunizationValues } from './immunization-fields';

const SEASONS_OFFERED = 6;

const filterSchema = z.object({
  location: locationChoice,
  description: z.string().min(1).nullable().catch(null),
  season: z.int().min(1900).max(2198).nullable().catch(null),
  personType: personTypes.catch('Client'),
  state: z.enum(['due', 'done', 'declined', 'all']).catch('due'),
});

/** What is being given today. Another day, or another immunization, starts empty. */
type Tray = Pick<ImmunizationValues, 'description' | 'date' | 'vaccineType' | 'location' | 'lotNumber'>;

function CoverageFigure({ label, of }: { label: string; of: Coverage }): ReactElement {
  return (
    <Figure
      label={label}
      value={formatPercent(of.coverage)}
      note={`${of.done} of ${of.total} done · ${of.declined} declined · ${of.due} due`}
    />
  );
}

export function CampaignPage(): ReactElement {
  const workplace = useWorkplace();
  const { values, set, reset, typed, setTyped } = useUrlFilters(filterSchema);
  const { location, personType, state } = values;
  const lists = { vaccines: useList(vaccineList), immunizationTypes: useList(immunizationTypeList) };
  const description =
    lists.immunizationTypes.entryOf(values.description)?.displayText ??
    values.description ??
    lists.immunizationTypes.labelFor('influenza');
  const tray = useDialog<Tray>('campaign-tray');
  const today = todayAt(workplace, location.facilityId);
  const empty = { description, date: today, vaccineType: null, location: null, lotNumber: null };
  const dose = tray.subject?.description === description && tray.subject.date === today ? tray.subject : empty;
  // Someone just ticked stays in the list, so that the next row does not slide under the thumb.
  const [ticked, setTicked] = useState<string[]>([]);
  const thisSeason = seasonOf(today);
  const season = values.season ?? thisSeason;
  const places = placesIn(location, workplace);
  const campaign = useQuery(vaccineCampaign, { ...places, description, season });
  const types = [description, ...lists.immunizationTypes.entries.map((entry) => entry.displayText)].toSorted();
  const seasons = Array.from({ length: SEASONS_OFFERED }, (_, back) => thisSeason - back);
  const ticking = season === thisSeason && can(workplace.user, personRights.modify);

  function choose(changes: Partial<typeof values>): void {
    setTicked([]);
    set(changes);
  }
  const bind = binding(values, choose);

  return (
    <Page
      title="Vaccine Campaign"
      toolbar={
        <>
          <InlineSelect
            label="Immunization"
            labels={Object.fromEntries(types.map((type) => [type, type]))}
            value={description}
            onChange={(picked) => choose({ description: picked })}
          />
          <InlineSelect
            label="Season"
            labels={Object.fromEntries(seasons.map((year) => [String(year), seasonLabel(year)]))}
            value={String(season)}
            onChange={(picked) => choose({ season: Number(picked) })}
          />
        </>
      }
    >
      <div className="on-paper">
        {description}, season {seasonLabel(season)}
      </div>
      <FilterBar onReset={reset} location={bind('location')}>
        <SearchField label="Search by name, ID or room" value={typed} onChange={setTyped} />
      </FilterBar>
      <ReportNotices facilityIds={places.facilityIds} />
      <Loaded query={campaign} what="the campaign">
        {({ residents, staff, rows }) => {
          const listed = rows.filter(
            ({ person, ...row }) =>
              person.personType === personType &&
              (state === 'all' || row.state === state || ticked.includes(person.id)) &&
              containsWords(typed, ...namesOf(person), person.location),
          );
          return (
            <Stack>
              <SimpleGrid cols={staff ? 2 : 1} spacing="sm">
                <CoverageFigure label="Resident coverage" of={residents} />
                {staff && <CoverageFigure label="Staff coverage" of={staff} />}
              </SimpleGrid>
              <Section
                title={personType === 'Staff' ? 'Staff' : 'Residents'}
                actions={
                  <>
                    {staff && (
                      <SegmentedControl
                        aria-label="Individual type"
                        data={labelOptions({ Client: 'Residents', Staff: 'Staff' })}
                        {...bind('personType')}
                      />
                    )}
                    <SegmentedControl
                      aria-label="Show"
                      data={labelOptions({ ...stateLabels, all: 'All' })}
                      {...bind('state')}
                    />
                  </>
                }
              >
                {ticking && (
                  <div className="no-print">
                    <FieldGrid columns={3}>
                      <ListSelect
                        label="Vaccine being given"
                        list="vaccines"
                        only={(name) => fitsType(name, description, lists)}
                        value={dose.vaccineType}
                        // A lot belongs to its vaccine.
                        onChange={(vaccineType) =>
                          tray.open({ ...dose, vaccineType, ...(dose.vaccineType && { lotNumber: null }) })
                        }
                      />
                      <ListSelect
                        label="Injection site"
                        list="immunizationLocations"
                        value={dose.location}
                        onChange={(site) => tray.open({ ...dose, location: site })}
                      />
                      <TextField
                        label="Lot"
                        maxLength={250}
                        value={dose.lotNumber}
                        onChange={(event) => tray.open({ ...dose, lotNumber: event.currentTarget.value })}
                      />
                    </FieldGrid>
                    <Text size="sm" c="dimmed" mt={4}>
                      With a vaccine chosen, one tap on Given records today’s dose.
                    </Text>
                  </div>
                )}
                {listed.length === 0 ? (
                  <Empty title="Nobody to show">Choose another status, or widen the search and filters.</Empty>
                ) : (
                  <CampaignList
                    key={`${description} ${season}`}
                    rows={listed}
                    current={ticking}
                    dose={dose}
                    onTicked={(id) => setTicked([...ticked, id])}
                  />
                )}
              </Section>
              <Hint>
                A season runs from 1 July to 30 June. Coverage is those with a dose in it, over everyone here now, those
                who declined included. For a past season, it counts the residents and staff of its last day.
              </Hint>
            </Stack>
          );
        }}
      </Loaded>
    </Page>
  );
}
