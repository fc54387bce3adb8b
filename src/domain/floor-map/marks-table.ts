import { flagKindLabels, isDevice } from '../people/flags';
import type { Places, Unit } from '../places/places';
import { dateCell, tableOf, type Table } from '../reports/report';
import { compareNaturally } from '../text/matching';
import type { FloorResident } from './read-floor';

interface Mark {
  kind: string;
  label: string;
  first: string;
  last: string | null;
}

function marksOf({ precautions, flags }: FloorResident): Mark[] {
  return [
    ...precautions.map(({ displayText, caseId, firstDay, lastDay }) => ({
      kind: caseId ? 'Precaution for a case' : 'Precaution with no case',
      label: displayText,
      first: firstDay,
      last: lastDay,
    })),
    ...flags.map((flag) => ({
      kind: isDevice(flag) ? 'Device' : flagKindLabels[flag.kind],
      label: flag.label,
      first: flag.startDate,
      last: flag.endDate,
    })),
  ];
}

/** What the map marks besides cases, up to `lastDay`, each with the beds that its resident had here meanwhile. */
export function marksTable(residents: readonly FloorResident[], unit: Unit, lastDay: string, places: Places): Table {
  const rows = residents.flatMap((resident) =>
    marksOf(resident).flatMap((mark) => {
      const stays = resident.stays.filter(
        ({ date, until }) => (until === null || mark.first < until) && (mark.last ?? date) >= date,
      );
      const beds = new Set(
        stays.map(({ bedId }) => places.location({ facilityId: unit.facilityId, unitId: unit.id, bedId })),
      );
      return stays.length > 0 && mark.first <= lastDay
        ? { ...mark, name: resident.name, beds: [...beds].join('; ') }
        : [];
    }),
  );
  return tableOf(
    'Precautions and Flags',
    [
      ['Name', ({ name }) => name],
      ['Location', ({ beds }) => beds],
      ['Kind', ({ kind }) => kind],
      ['What', ({ label }) => label],
      ['Start Date', ({ first }) => dateCell(first)],
      ['End Date', ({ last }) => dateCell(last)],
    ],
    rows.toSorted((a, b) => compareNaturally(a.beds, b.beds) || compareNaturally(a.name, b.name)),
  );
}
