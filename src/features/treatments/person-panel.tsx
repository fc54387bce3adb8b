import { Badge } from '@mantine/core';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { daysBetween } from '../../domain/time/calendar';
import { listTreatments } from '../../domain/treatments/list-treatments';
import { treatmentRights } from '../../domain/treatments/rights';
import { isOwed, lastDayOf, timeOutLabels, treatmentRecord } from '../../domain/treatments/treatment';
import type { TreatmentRow } from '../../domain/treatments/treatment-row';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { EndedLines, LoadedLines, RecordLine, RecordLines } from '../../ui/layout/record-lines';
import { RowMenu } from '../../ui/tables/row-buttons';
import { mayAt, showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { TreatmentDialog } from './treatment-dialog';
import { useCourseDialogs } from './use-course-dialogs';

const ALL = 1000;

/** It has no case, unless the nurse chooses one. */
export function NewTreatmentFor({ person, dialog }: { person: PersonRow; dialog: Dialog }): ReactElement {
  return <TreatmentDialog of={{ personId: person.id, person }} treatment={{}} readOnly={false} dialog={dialog} />;
}

/** With a case or without. */
export function TreatmentsPanel({ person }: { person: PersonRow }): ReactElement {
  const workplace = useWorkplace();
  const courses = useQuery(listTreatments, { personId: person.id, size: ALL });
  const [opened, mark] = [useDialog<TreatmentRow>(`treatment of ${person.id}`), useRecordMark(treatmentRecord)];
  const today = todayAt(workplace, person.facilityId);
  const { review, menuOf, dialogs } = useCourseDialogs(
    `of ${person.id}`,
    fullName(person),
    courses.data?.content ?? [],
  );
  const mayEdit = ({ facilityId }: TreatmentRow): boolean => mayAt(workplace, treatmentRights.modify, facilityId);
  const hasEnded = (course: TreatmentRow): boolean => (lastDayOf(course) ?? today) < today;

  function line(course: TreatmentRow): ReactElement {
    const { id, medication, dosage, route, frequency, prophylactic, startDate, timeOut, resistant } = course;
    const last = lastDayOf(course);
    const actions = [
      ...(!course.decision && timeOut !== 'none' ? [{ label: 'Time-out', onClick: () => review(course) }] : []),
      ...menuOf(course, false),
    ];
    const begun = hasEnded(course)
      ? `From ${showDate(workplace, startDate)}`
      : `Day ${daysBetween(startDate, today) + 1}`;
    return (
      <RecordLine
        key={id}
        onOpen={() => opened.open(course)}
        menu={mayEdit(course) && <RowMenu label={`Actions for ${medication}`} actions={actions} />}
        facts={[
          [dosage, route, frequency, prophylactic && 'prophylactic'].filter(Boolean).join(', '),
          startDate > today ? `Starts ${showDate(workplace, startDate)}` : begun,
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
          <>
            <RecordLines none="None running">{content.filter((course) => !hasEnded(course)).map(line)}</RecordLines>
            <EndedLines what="treatments">{content.filter(hasEnded).map(line)}</EndedLines>
          </>
        )}
      </LoadedLines>
      {opened.subject && (
        <TreatmentDialog
          of={{ personId: person.id, person }}
          treatment={opened.subject}
          readOnly={!mayEdit(opened.subject)}
          dialog={opened}
        />
      )}
      {dialogs}
    </>
  );
}
