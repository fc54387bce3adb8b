import { Badge } from '@mantine/core';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { searchCases } from '../../domain/cases/search-cases';
import type { PersonRow } from '../../domain/people/person-row';
import { daysBetween } from '../../domain/time/calendar';
import { listTreatments } from '../../domain/treatments/list-treatments';
import { treatmentRights } from '../../domain/treatments/rights';
import { isOwed, lastDayOf, timeOutLabels, treatmentRecord } from '../../domain/treatments/treatment';
import type { TreatmentRow } from '../../domain/treatments/treatment-row';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { LoadedDialog } from '../../ui/forms/tabbed-dialog';
import { LoadedLines, RecordLine, RecordLines } from '../../ui/layout/record-lines';
import { mayAt, showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { TreatmentDialog } from './treatment-dialog';

const ALL = 1000;

interface CourseProps {
  person: PersonRow;
  course: TreatmentRow;
  dialog: Dialog;
}

/** Its case's cultures warn of resistance. A course may have no case, or one at a facility that this device lacks. */
function CourseDialog({ person, course, dialog }: CourseProps): ReactElement {
  const readOnly = !mayAt(useWorkplace(), treatmentRights.modify, course.facilityId);
  const cases = useQuery(searchCases, { personId: person.id, size: ALL });
  const noCase = { id: null, personId: person.id, person, labRecords: [] };
  return (
    <LoadedDialog query={cases} what="this treatment" onClose={dialog.close}>
      {({ content }) => (
        <TreatmentDialog
          infection={content.find(({ id }) => id === course.caseId) ?? noCase}
          treatment={course}
          readOnly={readOnly}
          dialog={dialog}
        />
      )}
    </LoadedDialog>
  );
}

/** The courses that have not ended. */
export function TreatmentsPanel({ person }: { person: PersonRow }): ReactElement {
  const workplace = useWorkplace();
  const courses = useQuery(listTreatments, { personId: person.id, size: ALL });
  const [opened, mark] = [useDialog<TreatmentRow>(`treatment of ${person.id}`), useRecordMark(treatmentRecord)];
  const today = todayAt(workplace, person.facilityId);

  function line(course: TreatmentRow): ReactElement {
    const { id, medication, dosage, route, frequency, prophylactic, startDate, timeOut, resistant } = course;
    const last = lastDayOf(course);
    return (
      <RecordLine
        key={id}
        onOpen={() => opened.open(course)}
        facts={[
          [dosage, route, frequency, prophylactic && 'prophylactic'].filter(Boolean).join(', '),
          startDate > today ? `Starts ${showDate(workplace, startDate)}` : `Day ${daysBetween(startDate, today) + 1}`,
          last ? `Until ${showDate(workplace, last)}` : 'No end date',
        ]}
      >
        <b>{medication}</b>
        {mark(course)}
        {resistant.length > 0 && (
          <Badge color="red" variant="filled">
            Culture is resistant
          </Badge>
        )}
        {isOwed(timeOut) && (
          <Badge color={timeOut === 'due' ? 'yellow' : 'red'}>Time-out {timeOutLabels[timeOut].toLowerCase()}</Badge>
        )}
      </RecordLine>
    );
  }

  return (
    <>
      <LoadedLines query={courses} what="treatments">
        {({ content }) => (
          <RecordLines none="None running">
            {content.filter((course) => (lastDayOf(course) ?? today) >= today).map(line)}
          </RecordLines>
        )}
      </LoadedLines>
      {opened.subject && <CourseDialog person={person} course={opened.subject} dialog={opened} />}
    </>
  );
}
