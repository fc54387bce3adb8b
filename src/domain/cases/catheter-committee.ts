import { scopeOf } from '../analysis/analysis';
import { showInterval } from '../analysis/summary-tables';
import { counted } from '../reports/chart';
import { orSay, withoutAdvice } from '../reports/for-readers';
import { stacked } from '../reports/report';
import type { DateRange } from '../time/date-range';
import { NO_DATA, type Committee, type CommitteeMeasure, type CommitteeSection } from '../views/committee-report';
import { catheterUse, catheterUseInput, type CatheterUse } from './catheter-use';
import { byPlace, CATHETER_METHOD, figuresTable, isEmpty, showRate, showUtilisation } from './catheter-tables';

const worked = new WeakMap<DateRange, Promise<CatheterUse>>();

/** Two rows and a section ask about one period, and share the answer. */
function catheters(range: DateRange, committee: Committee): Promise<CatheterUse> {
  const dates = { onsetDateFrom: range.from, onsetDateTo: range.to };
  const asked = catheterUseInput.parse({ ...committee.place, ...dates, groupBy: 'unit' });
  const use = worked.get(range) ?? scopeOf(asked, committee).then((scope) => catheterUse(asked, scope));
  worked.set(range, use);
  return use;
}

export const cautiMeasure: CommitteeMeasure = {
  label: 'Catheter-associated UTIs per 1,000 catheter days (95% interval)',
  method: CATHETER_METHOD.join(' '),
  async of(range, committee) {
    const { total } = (await catheters(range, committee)).totals;
    if (total.rate === null && total.infections === 0) return NO_DATA;
    return stacked(
      `${showRate(total)}${total.interval ? ` (${showInterval(total)})` : ''}`,
      counted(total.infections, 'case'),
    );
  },
};

export const utilisationMeasure: CommitteeMeasure = {
  label: 'Catheter utilisation',
  async of(range, committee) {
    const { total } = (await catheters(range, committee)).totals;
    if (total.utilisation === null) return NO_DATA;
    return stacked(showUtilisation(total), counted(total.catheterDays, 'catheter day'));
  },
};

export const catheterSection: CommitteeSection = async (committee) => {
  const use = await catheters(committee.range, committee);
  const table = figuresTable('Urinary catheters by unit', 'Unit', byPlace(use), use);
  return {
    tables: [orSay(table, 'No indwelling urethral catheter was recorded in this period.', isEmpty(use))],
    notes: isEmpty(use) ? [] : use.notices.map(withoutAdvice),
  };
};
