import { caseRecord } from '../case-record/case';
import { NOT_RESOLVED, outcomeDetails } from '../case-record/outcomes';
import { createCase } from '../cases/create-case';
import { precautionRecord } from '../cases/precaution';
import { resolveCase } from '../cases/resolve-case';
import { updateCase } from '../cases/update-case';
import { derivedId } from '../core/fields';
import { wordsOf } from '../core/labels';
import { codeReader, timeIn, yesOrNoIn } from '../imports/cells';
import { CREATED } from '../imports/corrections/ledger';
import type { ImportKind } from '../imports/kind';
import { organismIn } from '../lab-reading/organism-named';
import { offered, textOf } from '../lists/pick-lists';
import { readLists } from '../lists/storage';
import { readConfirmed } from '../outbreaks/import-columns';
import { outbreakRecord } from '../outbreaks/outbreak';
import { linkCase } from '../outbreaks/outbreak-commands';
import { undeleted } from '../people/about-person';
import { draftingAboutPeople } from '../people-in-files/subjects';
import { caseColumns } from './import-columns';
import { caseChanges, correctCase, likenessToCase, type CaseRow, type Signs } from './import-corrections';
import { lineList } from './line-list';
import { symptomIn } from './symptom-names';

const readOutcome = codeReader({
  [NOT_RESOLVED]: ['notresolved', 'open', 'ongoing', 'active'],
  Chronic: ['chronic'],
  Deceased: ['deceased', 'died', 'death', 'dead'],
  Discharged: ['discharged'],
  Hospitalized: ['hospitalized', 'hospitalised', 'hospital'],
  Resolved: ['resolved', 'recovered', 'recover', 'recovery'],
});

const NO_SIGNS = { symptomIds: undefined, otherSymptoms: undefined };
const sameWords = (a: string[], b: string[]): boolean =>
  String(a.map(wordsOf).toSorted()) === String(b.map(wordsOf).toSorted());

export const importKind: ImportKind<keyof typeof caseColumns> = {
  fields: caseColumns,
  needs: [['onsetDate']],
  spread: lineList,
  saves: { record: caseRecord, listedBy: 'onsetDate' },
  reads: { shared: [caseRecord, precautionRecord] },
  calledBy: ['patientId', 'infectionSite'],
  changes: caseChanges,
  async start(context, store, rows) {
    const { symptoms } = context.reference;
    const [firstOnset] = rows.flatMap(({ values }) => values.onsetDate ?? []).toSorted();
    const lists = await readLists(store, 'sites', 'infectionTypes', 'caseOrigins', 'organisms');
    const { sites, infectionTypes, caseOrigins, organisms } = lists;
    const outbreaks = undeleted(await store.all(outbreakRecord));
    return draftingAboutPeople({ context, store, listName: firstOnset }, (cells) => {
      const { values } = cells.row;
      const { hospitalizedDate, resolutionDate } = values;
      const onsetDate = cells.required('onsetDate') ?? '';
      const site = cells.required('infectionSite') ? cells.entry('infectionSite', sites.entries) : undefined;
      const types = offered(infectionTypes.entries).filter(({ siteId }) => siteId === site?.id);
      const details = {
        onsetTime: cells.read('onsetTime', timeIn, 'a time', true),
        infectionType: cells.entry('infectionType', types, true)?.displayText,
        confirmed: cells.read('confirmed', readConfirmed, 'Confirmed or Suspected', true),
        origin: cells.entry('origin', offered(caseOrigins.entries), true)?.displayText,
        hospitalizedDate,
      };
      const said = cells.read('outcome', readOutcome, 'an outcome');
      const outcome = said === NOT_RESOLVED ? undefined : (said ?? (resolutionDate ? 'Resolved' : undefined));
      if (outcome) cells.required('resolutionDate');
      const outcomeSubType = outcome && cells.choice('outcomeSubType', outcomeDetails(outcome, site), true);
      const organism = values.organism && (organismIn(organisms, values.organism) ?? values.organism);
      const numbered = (text: string): string | undefined => outbreaks.find((each) => each.caseNumber === text)?.id;
      const outbreakId = cells.read('outbreak', numbered, 'the number of an outbreak here');

      const ofSite = symptoms.filter(({ siteId, archived }) => siteId === site?.id && !archived);
      const symptomOf = (text: string): number | undefined => symptomIn(ofSite, text)?.id;
      const typed = cells.list(
        'symptoms',
        values.symptoms?.includes(';') || symptomOf(values.symptoms ?? '') ? /;/ : /,/,
      );
      const signsIn = (texts: string[]): Signs => ({
        symptomIds: [...new Set(texts.flatMap((text) => symptomOf(text) ?? []))],
        otherSymptoms: [...new Set(texts.filter((text) => !symptomOf(text)))],
      });
      const signs = typed.length > 0 ? signsIn(typed) : undefined;
      const ill = yesOrNoIn(values.ill);
      if (ill === false && onsetDate)
        cells.notes.push({ field: 'ill', message: 'It has an onset date, so it is a case.' });

      return {
        shown: {
          onsetDate: values.onsetDate,
          ill,
          infectionSite: site?.displayText,
          ...details,
          symptoms: values.symptoms,
          organism,
          outcome,
          outcomeSubType,
          resolutionDate,
        },
        skip: ill === false && !onsetDate && 'People who were not ill are left out.',
        async save(personId, ledger, review) {
          const siteId = site?.id ?? 0;
          const wanted: CaseRow = {
            siteId,
            onsetDate,
            ...details,
            ...signs,
            primaryOrganism: organism,
            outcome: said === NOT_RESOLVED ? null : outcome,
            outcomeSubType,
            resolutionDate: outcome && resolutionDate,
          };
          const theirs = await ledger.store.find(caseRecord, 'personId', personId);
          const existing = review.match(theirs, wanted, (infection) => likenessToCase(wanted, infection));
          if (existing) {
            const names = [...existing.symptomIds.map((id) => textOf(symptoms, id)), ...existing.otherSymptoms];
            const corrected = {
              ...wanted,
              // A date alone does not say how it ended, and a symptom that has been archived is still itself.
              ...(!said && existing.outcome && { outcome: undefined }),
              ...(existing.siteId === siteId && sameWords(names, typed) && NO_SIGNS),
            };
            return correctCase(existing, { ...corrected, outbreakId, carriedOver: signsIn(names) }, ledger, review);
          }

          const id = derivedId(personId, `${siteId} ${onsetDate} ${theirs.length}`);
          const opened = { id, personId, infectionSite: siteId, onsetDate, ...details, ...signs };
          await ledger.perform(createCase, { ...opened, allowDuplicate: true });
          if (organism) await ledger.perform(updateCase, { id, organismDetails: [{ type: 'Primary', organism }] });
          if (outcome && resolutionDate)
            await ledger.perform(resolveCase, { id, outcome, outcomeSubType, resolutionDate });
          if (outbreakId) await ledger.perform(linkCase, { id: outbreakId, caseId: id });
          return CREATED;
        },
      };
    });
  },
};
