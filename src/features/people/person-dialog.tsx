import { Badge, Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { fullName, personTypeLabels } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { personRights } from '../../domain/people/rights';
import { getPerson } from '../../domain/people/search-people';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { LoadedDialog, TabbedDialog } from '../../ui/forms/tabbed-dialog';
import { useFeatures } from '../../ui/screens/feature';
import { useWorkplace } from '../../ui/workplace';
import { noteDraftKey, PersonSummary } from '../person-controls';
import { EmploymentTab } from './employment-tab';
import { FlagsTab } from './flags-tab';
import { InfoTab } from './info-tab';
import { MergeDialog } from './merge-dialog';
import { NowTab } from './now-tab';
import { PersonNotes } from './person-notes';
import { StaysTab } from './stays-tab';
import { TimelineTab } from './timeline-tab';

function PersonTabs({ person, dialog }: { person: PersonRow; dialog: Dialog }): ReactElement {
  const { user } = useWorkplace();
  const addedTabs = useFeatures().flatMap(({ personTabs = [] }) => personTabs);
  const merging = useDialog(`merge ${person.id}`);
  const [placeTab, Place] = person.personType === 'Staff' ? ['Employment', EmploymentTab] : ['Location', StaysTab];
  return (
    <>
      <TabbedDialog
        title={fullName(person)}
        dialog={dialog}
        summary={
          <PersonSummary person={person}>
            {person.duplicateOf && <Badge color="orange">Same ID as another: merge them, or correct the ID</Badge>}
            {person.bedClashWith && <Badge color="red">Bed was taken: reassign</Badge>}
          </PersonSummary>
        }
        buttons={
          <Button
            variant="subtle"
            mr="auto"
            disabled={!can(user, personRights.modify)}
            onClick={() => merging.open(true)}
          >
            Merge…
          </Button>
        }
        tabs={[
          { label: 'Now', content: (show) => <NowTab person={person} onOpenPlace={() => show(placeTab)} /> },
          {
            label: `${personTypeLabels[person.personType]} Info`,
            form: (draft, buttons) => <InfoTab person={person} draft={draft} buttons={buttons} />,
          },
          { label: placeTab, content: <Place person={person} /> },
          ...addedTabs.map(({ label, shown, Content }) => ({
            label,
            hidden: shown?.(person, user) === false,
            content: <Content person={person} />,
          })),
          { label: 'Flags', content: <FlagsTab person={person} /> },
          { label: 'Notes', draftKey: noteDraftKey(person.id), content: <PersonNotes personId={person.id} /> },
          { label: 'Timeline', content: <TimelineTab personId={person.id} onLeave={dialog.close} /> },
        ]}
      />
      {merging.subject && <MergeDialog person={person} dialog={merging} />}
    </>
  );
}

export function PersonDialog({ personId, dialog }: { personId: string; dialog: Dialog }): ReactElement {
  return (
    <LoadedDialog query={useQuery(getPerson, { id: personId })} what="this person" onClose={dialog.close}>
      {(person) => <PersonTabs key={person.id} person={person} dialog={dialog} />}
    </LoadedDialog>
  );
}
