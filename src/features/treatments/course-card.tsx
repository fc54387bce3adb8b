import type { ReactElement, ReactNode } from 'react';
import { lastDayOf } from '../../domain/treatments/treatment';
import type { Course } from '../../domain/treatments/stewardship';
import { CardLine, CardLines, CardNote } from '../../ui/tables/cards';
import { showDate, useWorkplace } from '../../ui/workplace';
import { treatmentColumns } from './treatment-columns';

export function CourseCard({ row, mark }: { row: Course; mark: ReactNode }): ReactElement {
  const workplace = useWorkplace();
  const [medication, timeOut] = treatmentColumns<Course>(workplace, () => mark);
  const last = lastDayOf(row);
  const dates = last
    ? `${showDate(workplace, row.startDate)} to ${showDate(workplace, last)}`
    : `Since ${showDate(workplace, row.startDate)}`;
  return (
    <CardLines>
      <div>{medication?.cell(row)}</div>
      <CardNote of={[dates, row.infectionSite, row.result && `Culture: ${row.result}`, row.provider]} />
      <CardLine>Time-out: {timeOut?.cell(row)}</CardLine>
    </CardLines>
  );
}
