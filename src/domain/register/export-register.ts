import { flagFacts } from '../people/describe-flag';
import { flagLabel, isDevice, standingFlags, type Flag } from '../people/flags';
import { fullName, shownId } from '../people/person';
import { caseRights } from '../people/rights';
import { readReference } from '../reference/reference';
import { reportHeading } from '../reference/report-heading';
import { defineReport } from '../reports/define-report';
import { orSay } from '../reports/for-readers';
import { stacked, tableOf } from '../reports/report';
import { INDICATED } from './enhanced-barrier';
import { groupLabels, GROUPS, isOrganism, isWound, sinceAndWhy, type RegisterRow } from './entry';
import { listRegister, registerFilter } from './list-register';

const NOTE = 'Everyone who lives or works here today, including residents on leave. A person can be in several groups.';
const US_NOTE =
  'Enhanced Barrier is indicated for a resident who is not on Contact precautions and has a device, a chronic wound, an organism that CDC targets, or one that this organisation has added.';

export const registerExport = defineReport({
  name: 'register.report',
  summary: 'The register, as the tables that its workbook and its PDF hold',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/register/export' },
  input: registerFilter,
  async run(filter, context) {
    const reference = await readReference(context.store);
    const { dateFormat, patientIdField, region } = reference.settings;
    const { content, counts } = await listRegister.run({ ...filter, page: 1, size: Number.MAX_SAFE_INTEGER }, context);
    const flagsThat =
      (fit: (flag: Flag) => boolean) =>
      ({ person }: RegisterRow): string =>
        stacked(
          ...standingFlags(person.flags)
            .filter(fit)
            .map((flag) => `${flagLabel(flag)}: ${flagFacts(flag, dateFormat).join('; ')}`),
        );
    const people = tableOf<RegisterRow>(
      'Register',
      [
        ['Name', ({ person }) => fullName(person)],
        ['ID', ({ person }) => shownId(person, patientIdField)],
        ['Facility', ({ person }) => person.facility],
        [
          'Location',
          ({ person }) =>
            stacked(person.personType === 'Staff' && 'Staff', person.location, person.onLeave && 'On leave'),
        ],
        [
          'Precautions',
          ({ precautions }) =>
            stacked(...precautions.map((each) => `${each.displayText}: ${sinceAndWhy(each, dateFormat)}`)),
        ],
        ['Organisms', flagsThat(isOrganism)],
        ['Devices', flagsThat(isDevice)],
        ['Chronic Wounds', flagsThat(isWound)],
        region === 'US' && [INDICATED, ({ barrierIndicatedBy }) => barrierIndicatedBy.join(', ')],
      ],
      content,
    );
    const counted = GROUPS.filter(
      (group) => (filter.group ?? group) === group && (group !== 'indicated' || region === 'US'),
    );
    return {
      title: 'Register',
      landscape: true,
      ...(await reportHeading(reference, context, filter, {
        Showing: filter.group && [groupLabels[filter.group]],
        Organism: filter.organisms,
        Search: filter.name ? [filter.name] : [],
      })),
      tables: [
        orSay(people, 'Nobody is on the register.'),
        {
          title: 'Counts',
          columns: ['Group', 'People'],
          rows: counted.map((group) => [groupLabels[group], counts[group]]),
        },
      ],
      notes: region === 'US' ? [NOTE, US_NOTE] : [NOTE],
    };
  },
});
