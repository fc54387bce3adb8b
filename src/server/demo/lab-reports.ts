import { derivedId } from '../../domain/core/fields';
import { READING_LISTS, type Line, type Order } from '../../domain/lab-reading/order';
import { orderReader } from '../../domain/lab-reading/read-order';
import { asReport } from '../../domain/lab-reports/as-report';
import { receiveReport } from '../../domain/lab-reports/receive-report';
import { FINAL } from '../../domain/labs/slot';
import { readLists } from '../../domain/lists/storage';
import { personRecord } from '../../domain/people/person';
import { addDays } from '../../domain/time/calendar';
import { demoAdmin } from './accounts';
import type { Strand } from './story';

const testCalled = (name: string): Order['test'] => ({ code: name, loinc: undefined, name });

const line = (name: string, value: string, more: Partial<Line> = {}): Line => ({
  test: testCalled(name),
  values: [{ texts: [value] }],
  isolate: '',
  type: 'words',
  unit: undefined,
  flags: [],
  status: 'final',
  note: '',
  ...more,
});

const orders: [test: string, source: string, lines: Line[]][] = [
  [
    'Respiratory virus PCR',
    'Nasopharyngeal swab',
    [
      line('Influenza A RNA', 'Not detected'),
      line('Influenza B RNA', 'Not detected'),
      line('SARS-CoV-2 RNA', 'Presumptive positive', { flags: ['A'] }),
    ],
  ],
  [
    'Urine culture',
    'Urine, midstream',
    [
      line('Organism', 'Escherichia coli', { note: 'ESBL confirmed by disk diffusion.' }),
      line('Colony count', '>100', { unit: 'x10^6 CFU/L' }),
      line('Ciprofloxacin', 'Resistant'),
      line('Nitrofurantoin', 'Susceptible'),
    ],
  ],
];

/** Two reports from a made-up laboratory, whose words wait for a person. */
export const labReports: Strand =
  ({ store, today, at, act }) =>
  async (day) => {
    if (day !== today) return;
    const lists = await readLists(store, ...READING_LISTS);
    const readOrder = orderReader(lists, () => undefined);
    const residents = (await store.find(personRecord, 'facilityId', 1)).filter(
      ({ personType, status }) => personType === 'Client' && status === 'C',
    );
    for (const [number, [test, source, lines]] of orders.entries()) {
      const reading = readOrder({ test: testCalled(test), section: 'MB', status: 'final', note: '', lines });
      const labId = `NL-${4100 + number}`;
      await act(demoAdmin, at(day, number), receiveReport, {
        ...asReport(reading, lists),
        id: derivedId(labId, 'demo report'),
        personId: residents[number]?.id ?? '',
        sender: 'Northside Lab (fictional)',
        test,
        order: test,
        labId,
        accession: labId,
        rank: FINAL,
        issued: '',
        collectionDate: addDays(day, -2),
        cultureDate: day,
        source,
        attachments: [],
      });
    }
  };
