import { Button } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { labRecord } from '../../domain/labs/lab';
import { latestResults } from '../../domain/labs/latest-results';
import { listLabs } from '../../domain/labs/list-labs';
import { labResultList } from '../../domain/labs/lists';
import { testedFor } from '../../domain/labs/rapid-tests';
import { describeResistance } from '../../domain/lists/resistance';
import type { PersonRow } from '../../domain/people/person-row';
import { LoadedLines, RecordLine, RecordLines } from '../../ui/layout/record-lines';
import { showDate, useWorkplace } from '../../ui/workplace';
import { useList } from '../lists';
import { useRecordMark } from '../notices';
import { ResultTag, useLabActions } from './use-lab-actions';

export function LatestResultsPanel({ person }: { person: PersonRow }): ReactElement {
  const [workplace, results, mark] = [useWorkplace(), useList(labResultList), useRecordMark(labRecord)];
  const labs = useQuery(listLabs, { personId: person.id, sort: 'collectionDate' });
  const { open, dialogs } = useLabActions(`of ${person.id}`);
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <LoadedLines query={labs} what="lab results">
        {({ content }) => {
          const shown = showsAll ? content : latestResults(content, results);
          return (
            <>
              <RecordLines none="None recorded">
                {shown.map((lab) => (
                  <RecordLine
                    key={lab.id}
                    onOpen={() => open({ mode: 'edit', lab, person })}
                    facts={[
                      testedFor(lab.notes),
                      describeResistance(lab.resistance),
                      lab.organism && lab.procedure,
                      lab.source,
                      showDate(workplace, lab.collectionDate),
                    ]}
                  >
                    <ResultTag lab={lab} />
                    <b>{lab.organism ?? lab.procedure}</b>
                    {mark(lab)}
                  </RecordLine>
                ))}
              </RecordLines>
              {shown.length < content.length && (
                <Button variant="transparent" px={0} fz="sm" onClick={() => setShowsAll(true)}>
                  Show all {content.length} results
                </Button>
              )}
            </>
          );
        }}
      </LoadedLines>
      {dialogs}
    </>
  );
}
