import { useState, type ReactElement } from 'react';
import { can, setupRights } from '../../domain/core/rights';
import { Page, Section } from '../../ui/layout/page';
import { useWorkplace } from '../../ui/workplace';
import { NeedsServer } from '../notices';
import { RecordsSystemSection } from './records-system-section';
import { RecordsToCheck } from './records-to-check';
import { SetAsideMessages } from './set-aside-messages';
import { WaitingMessages } from './waiting-messages';

export function IntegrationPage(): ReactElement {
  const [{ user, settings }, [pulls, setPulls]] = [useWorkplace(), useState(0)];
  return (
    <Page title="Integrations">
      <NeedsServer />
      {can(user, setupRights.manage) && <RecordsSystemSection onPulled={() => setPulls((count) => count + 1)} />}
      {settings.recordsIntegrationEnabled && (
        <Section title="Records to check">
          <RecordsToCheck key={pulls} />
        </Section>
      )}
      <WaitingMessages />
      <SetAsideMessages />
    </Page>
  );
}
