import { wordsOf } from '../core/labels';
import { defineList, listsUnder, type CodeIn } from '../lists/define-list';
import { DENIAL, firstToFit, onlyOneToFit } from '../lists/patterns';
import { organismWords } from './codes/organism-words';
import { organisms } from './codes/organisms';
import { procedureWords, resultWords, sourceWords } from './codes/test-words';
import { labProcedures, labResults, labSources } from './codes/tests';

declare module '../lists/define-list' {
  interface ListCodes {
    organisms: CodeIn<typeof organisms>;
    labProcedures: CodeIn<typeof labProcedures>;
    labSources: CodeIn<typeof labSources>;
    labResults: CodeIn<typeof labResults>;
  }
}

export const organismList = defineList({
  name: 'organisms',
  title: 'Organisms',
  one: 'an organism',
  codes: organisms,
  readName(text) {
    const words = wordsOf(text);
    return DENIAL.test(words) || words.includes('rule out') ? undefined : onlyOneToFit(organismWords, text);
  },
  lastBuiltIn: 40,
});

export const labProcedureList = defineList({
  name: 'labProcedures',
  title: 'Lab procedures',
  one: 'a lab procedure',
  codes: labProcedures,
  readName: (text) => firstToFit(procedureWords, text),
  lastBuiltIn: 10,
});

export const labSourceList = defineList({
  name: 'labSources',
  title: 'Lab sources',
  one: 'a lab source',
  codes: labSources,
  readName: (text) => firstToFit(sourceWords, text),
  lastBuiltIn: 14,
});

export const labResultList = defineList({
  name: 'labResults',
  title: 'Lab results',
  one: 'a lab result',
  codes: labResults,
  readName: (text) => firstToFit(resultWords, text),
  lastBuiltIn: 10,
});

export const contributions = listsUnder('Labs', 20, [organismList, labProcedureList, labSourceList, labResultList]);
