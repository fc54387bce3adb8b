import { z } from 'zod';
import { addDays } from '../../domain/core/calendar';
import type { ResidentValues } from '../../domain/imports/residents/fields';

/** The parts of FHIR R4 resources that are used. Any part that has another shape is taken as absent. */

const text = z.string().optional().catch(undefined);
const number = z.number().optional().catch(undefined);
function maybe<Shape extends z.ZodRawShape>(shape: Shape): z.ZodCatch<z.ZodOptional<z.ZodObject<Shape>>> {
  return z.object(shape).optional().catch(undefined);
}
function many<Shape extends z.ZodRawShape>(shape: Shape): z.ZodCatch<z.ZodArray<z.ZodObject<Shape>>> {
  return z.array(z.object(shape)).catch([]);
}
const texts = z.array(z.string()).catch([]);

const conceptShape = { text, coding: many({ system: text, code: text, display: text }) };
const concept = maybe(conceptShape);
const reference = maybe({ reference: text, display: text });
const period = maybe({ start: text, end: text });
const duration = maybe({ value: number, code: text, unit: text });

type Concept = z.infer<typeof concept>;

export const wordsIn = (coded: Concept): string | undefined =>
  coded?.text ?? coded?.coding.find(({ display }) => display)?.display;

/** The day as the clinician's own clock had it. A year or a month alone is no day. */
const dayOf = (value: string | undefined): string | undefined => /^\d{4}-\d\d-\d\d/.exec(value ?? '')?.[0];

const isCurrent = ({
  use,
  period: when,
}: {
  use?: string | undefined;
  period?: { end?: string | undefined } | undefined;
}): boolean => use !== 'old' && use !== 'maiden' && !when?.end;

export const patientSchema = z
  .object({
    id: z.string(),
    identifier: many({ type: concept, value: text, use: text }),
    active: z.boolean().optional().catch(undefined),
    name: many({ use: text, family: text, given: texts, period }),
    gender: text,
    birthDate: text,
    deceasedDateTime: text,
    deceasedBoolean: z.boolean().optional().catch(undefined),
    address: many({ use: text, line: texts, city: text, state: text, postalCode: text, period }),
  })
  .transform((patient): ResidentValues & { externalId: string } => {
    const names = patient.name.filter((each) => each.family && isCurrent(each));
    const name = names.find(({ use }) => use === 'official') ?? names[0] ?? patient.name[0];
    const address = patient.address.find(isCurrent);
    const hasLeft = patient.active === false || patient.deceasedBoolean || patient.deceasedDateTime;
    return {
      externalId: patient.id,
      patientId: patient.identifier.find(
        (each) => isCurrent(each) && each.type?.coding.some(({ code }) => code === 'MR'),
      )?.value,
      firstName: name?.given[0],
      middleName: name?.given.slice(1).join(' ') || undefined,
      lastName: name?.family,
      gender: patient.gender,
      dateOfBirth: dayOf(patient.birthDate),
      dateOfDeath: dayOf(patient.deceasedDateTime),
      // An active record is no proof that they are here now.
      status: hasLeft ? 'D' : undefined,
      address1: address?.line[0],
      address2: address?.line[1],
      city: address?.city,
      state: address?.state,
      postalCode: address?.postalCode,
    };
  });

export const immunizationSchema = z
  .object({
    id: z.string(),
    patient: reference,
    status: text,
    statusReason: concept,
    vaccineCode: concept,
    occurrenceDateTime: text,
    recorded: text,
    lotNumber: text,
    site: concept,
    isSubpotent: z.boolean().optional().catch(undefined),
  })
  .transform(
    ({
      id,
      patient,
      status,
      statusReason,
      vaccineCode,
      occurrenceDateTime,
      recorded,
      lotNumber,
      site,
      isSubpotent,
    }) => ({
      id,
      about: patient?.reference,
      withdrawn: status === 'entered-in-error',
      declined: status === 'not-done',
      declinedReason: wordsIn(statusReason),
      vaccine: wordsIn(vaccineCode),
      cvx: vaccineCode?.coding.find(({ system }) => system === 'http://hl7.org/fhir/sid/cvx')?.code,
      date: dayOf(occurrenceDateTime) ?? (status === 'not-done' ? dayOf(recorded) : undefined),
      lotNumber,
      location: wordsIn(site),
      note: isSubpotent ? 'The records system marks this dose as subpotent.' : undefined,
    }),
  );

export const medicationSchema = z.object({ id: text, code: concept });

const DAYS_IN: Record<string, number | undefined> = { d: 1, day: 1, days: 1, wk: 7, mo: 30, h: 1 / 24 };
const TIMES_A_DAY = ['Once daily', 'Twice daily', 'Three times daily', 'Four times daily'];

export const requestSchema = z
  .object({
    id: z.string(),
    subject: reference,
    status: text,
    intent: text,
    doNotPerform: z.boolean().optional().catch(undefined),
    medicationCodeableConcept: concept,
    medicationReference: reference,
    contained: many(medicationSchema.shape),
    authoredOn: text,
    requester: reference,
    dosageInstruction: many({
      route: concept,
      timing: maybe({
        code: concept,
        repeat: maybe({
          boundsPeriod: period,
          boundsDuration: duration,
          frequency: number,
          period: number,
          periodUnit: text,
        }),
      }),
      doseAndRate: many({ doseQuantity: duration }),
    }),
    dispenseRequest: maybe({ expectedSupplyDuration: duration }),
  })
  .transform(({ id, status = '', intent = '', medicationReference: named, dosageInstruction: steps, ...request }) => {
    const [dosage] = steps;
    const [repeat, dose] = [dosage?.timing?.repeat, dosage?.doseAndRate[0]?.doseQuantity];
    const startDate = dayOf(repeat?.boundsPeriod?.start) ?? dayOf(request.authoredOn);
    const length = repeat?.boundsDuration ?? request.dispenseRequest?.expectedSupplyDuration;
    const days = Math.ceil((length?.value ?? 0) * (DAYS_IN[length?.code ?? length?.unit ?? ''] ?? 0));
    const byLength = startDate && days > 0 && days < 10_000 ? addDays(startDate, days - 1) : undefined;
    const times = repeat?.frequency ?? 1;
    const every = repeat?.periodUnit === 'h' && times === 1 ? `Every ${repeat.period} hours` : undefined;
    const contained = request.contained.find((each) => `#${each.id}` === named?.reference);
    return {
      id,
      about: request.subject?.reference,
      withdrawn:
        /^(cancelled|entered-in-error|draft)$/.test(status) ||
        /^(proposal|option)$/.test(intent) ||
        Boolean(request.doNotPerform),
      isOver: /^(completed|stopped)$/.test(status),
      drug: wordsIn(request.medicationCodeableConcept) ?? wordsIn(contained?.code),
      drugReference: named,
      startDate,
      endDate: dayOf(steps.at(-1)?.timing?.repeat?.boundsPeriod?.end) ?? byLength,
      dosage: dose?.value ? `${dose.value} ${dose.unit ?? dose.code ?? ''}`.trim() : undefined,
      frequency:
        (repeat?.periodUnit === 'd' && repeat.period === 1 ? TIMES_A_DAY[times - 1] : every) ??
        wordsIn(dosage?.timing?.code),
      route: wordsIn(dosage?.route),
      provider: request.requester?.display,
    };
  });
