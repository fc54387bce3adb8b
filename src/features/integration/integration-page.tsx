import type { ReactElement } from 'react';
import { can } from '../../domain/core/permissions';
import { Page } from '../../ui/page';
import { useWorkplace } from '../../ui/workplace';
import { NeedsServer } from '../notices';
import { RecordsSystemSection } from './records-system-section';
import { SetAsideMessages } from './set-aside-messages';
import { WaitingMessages } from './waiting-messages';

export function IntegrationPage(): ReactElement {
  return (
    <Page title="Integrations">
      <NeedsServer />
      {can(useWorkplace().user, 'setup.manage') && <RecordsSystemSection />}
      <WaitingMessages />
      <SetAsideMessages />
    </Page>
  );
}
