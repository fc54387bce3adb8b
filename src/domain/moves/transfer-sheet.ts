import { z } from 'zod';
import { readStays } from '../census/stay';
import { recordId } from '../core/fields';
import { check } from '../core/problem';
import { defineQuery } from '../core/query';
import { readLists } from '../lists/storage';
import { genderLabels, shownId } from '../people/person';
import { readPersonRow } from '../people/person-row';
import { caseRights } from '../people/rights';
import { readReference } from '../reference/reference';
import { reportHeading } from '../reference/report-heading';
import type { Report } from '../reports/report';
import { dateIn } from '../time/calendar';
import { clinicalSections, entry, section, sectionSchema, show, type Section, type Sending } from './sheet-sections';

const TO_WRITE_IN = '_'.repeat(24);

function identity({ person, reference, departure }: Sending): Section {
  const { firstName, middleName, lastName, dateOfBirth, dateOfDeath, gender } = person;
  const id = shownId(person, reference.settings.patientIdField);
  const left = departure && show(departure.date);
  return section('Resident', [
    entry(
      [firstName, middleName, lastName].filter(Boolean).join(' '),
      dateOfBirth ? `Born ${show(dateOfBirth)}` : 'Date of birth not recorded',
      gender && genderLabels[gender],
      id && `ID ${id}`,
      left && `Left the home on ${left}`,
      dateOfDeath && `Died ${show(dateOfDeath)}`,
    ),
  ]);
}

function sender({ person, reference, user }: Sending): Section {
  const phone = reference.facilities.find(({ id }) => id === person.facilityId)?.phone;
  return section('Sent from', [
    entry(person.facility, person.location),
    entry('Call', phone ?? TO_WRITE_IN, `Ask for ${user.name}, or the nurse in charge`),
  ]);
}

const ofResident = { right: caseRights.read, input: z.object({ id: recordId }) };
const shows = ({ personId }: { personId: string }): string[] => [personId];

export const transferSheet = defineQuery({
  ...ofResident,
  name: 'moves.transferSheet',
  summary: "What a hospital or another home should know of a resident's infections",
  route: { method: 'GET', path: '/api/clients/:id/transfer-sheet' },
  output: z.object({ personId: recordId, facilityId: z.int(), sections: z.array(sectionSchema) }),
  shows,
  async run(input, context) {
    const { store, now } = context;
    const resident = await readPersonRow(input, context);
    check({ id: resident.personType === 'Staff' && 'Only a resident has a transfer sheet' });
    const [reference, stays] = [await readReference(store), await readStays(store, resident.id)];
    const departure = stays.slice(stays.findLastIndex(({ presence }) => presence !== 'gone') + 1).at(0);
    const sending = {
      ...context,
      person: resident,
      reference,
      lists: await readLists(store, 'labResults', 'organisms', 'immunizationTypes', 'medications'),
      departure,
      day: departure?.date ?? dateIn(now, reference.places.timeZone(resident.facilityId)),
    };
    return {
      personId: resident.id,
      facilityId: resident.facilityId,
      sections: [identity(sending), sender(sending), ...(await clinicalSections(sending))],
    };
  },
});

export const transferSheetExport = defineQuery({
  ...ofResident,
  name: 'moves.transferSheetExport',
  summary: "A resident's transfer sheet, as a one-page report",
  route: { method: 'GET', path: '/api/clients/:id/transfer-sheet/export' },
  output: z.custom<Report & { personId: string }>(),
  shows,
  async run(input, context) {
    const { personId, facilityId, sections } = await transferSheet.run(input, context);
    const reference = await readReference(context.store);
    const yearFirst = { ...reference, settings: { ...reference.settings, dateFormat: 'YYYY-MM-DD' as const } };
    return {
      personId,
      title: 'Infection Control Transfer Sheet',
      filedAs: 'Transfer Sheet',
      ...(await reportHeading(yearFirst, context, { facilityIds: [facilityId] }, {})),
      onePage: true,
      charts: [],
      tables: sections.map(({ title, entries, instead }) => ({
        title,
        columns: ['What', 'Details'],
        rows: entries.map(({ name, detail }) => [name, detail]),
        ...(instead && { saidInstead: instead }),
      })),
      notes: ['Allergies, other medications and the time of the last dose are not on this sheet.'],
    };
  },
});
