import { Problem } from '../../../domain/core/problem';
import { shownRow, type ShownRow } from '../../../domain/imports/report';
import { setAside, type FeedContext, type Part } from '../message/feed-context';
import { Message } from '../message/message';
import { NeedsReview, numbersOf, readPatient } from '../message/patient';
import { applyEvent, PLANNED, type Subject } from './apply-event';
import { actionOf } from './events';
import { readIdChange } from './id-event';
import { readEventDate, readVisit } from './visit';

function rowOf(event: string, { patient, visit, change }: Subject): ShownRow {
  const { date: eventDate, unreadDates: _, ...stay } = visit;
  const mergedPatientId = numbersOf(change.former).ids[0];
  return shownRow({ event, patientId: patient.ids[0], ...patient.details, ...stay, eventDate, mergedPatientId });
}

export function readAdmissions(message: Message, context: FeedContext): Part[] {
  const [event, action] = [message.type.slice('ADT^'.length), actionOf(message.type)];
  const [eventDate, none] = [readEventDate(message, context.zone), new Message('').first('PV1')];
  const subjects = message.patients.map(({ pid, rest }, at): Subject => {
    const [pv1 = at === 0 ? message.first('PV1') : none, mrg] = ['PV1', 'MRG'].map((wanted) =>
      rest.find(({ name }) => name === wanted),
    );
    const visit = readVisit(pid, pv1, eventDate, context.zone);
    // PV1-44 may be when the outpatient's visit began, and they were not a resident then.
    if (action === 'becomeInpatient') visit.admissionDate = visit.date ?? visit.admissionDate;
    return { patient: readPatient(pid), visit, change: readIdChange(pid, mrg) };
  });

  if (action === 'plan' || action === 'other') {
    const rows = subjects.length > 0 ? subjects.map((subject) => rowOf(event, subject)) : [{ event }];
    const outcome = setAside(action === 'plan' ? PLANNED : 'This kind of event changes no stay and no ID.');
    return [{ rows, apply: () => Promise.resolve(rows.map(() => outcome)) }];
  }
  const isJoint = action === 'swap' || action === 'link';
  return (isJoint && subjects.length > 0 ? [subjects] : subjects.map((subject) => [subject])).map((together) => ({
    rows: together.map((subject) => rowOf(event, subject)),
    apply: (ledger, review) =>
      applyEvent(action, together, { context, ledger, review }).catch((error: unknown) => {
        if (!(error instanceof Problem) || error.code !== 'bed-occupied') throw error;
        throw new NeedsReview(`${Object.values(error.details.errors ?? {})[0]}.`, 'bed');
      }),
  }));
}
