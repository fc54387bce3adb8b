import { Alert, Group, Modal } from '@mantine/core';
import {
  IconDoor,
  IconDroplet,
  IconEyeglass2,
  IconFaceMask,
  IconHandSanitizer,
  IconHandStop,
  IconRefresh,
  IconShirt,
  IconStethoscope,
  type Icon,
} from '@tabler/icons-react';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { precautionTypeList } from '../../domain/case-record/lists';
import { listPrecautions } from '../../domain/cases/list-precautions';
import type { PrecautionRow } from '../../domain/cases/precaution';
import { searchCases } from '../../domain/cases/search-cases';
import { signHeading, signSteps, type SignStep } from '../../domain/cases/sign-steps';
import type { Extra } from '../../domain/cases/suggestions';
import { List } from '../../domain/lists/list';
import { standingFlags } from '../../domain/people/flags';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { labelOptions, toggled } from '../../ui/fields/options';
import { OnPaper, PrintButton } from '../../ui/layout/on-paper';
import { Hint } from '../../ui/layout/page';
import { useWorkplace } from '../../ui/workplace';
import { usePrecautionAdvice } from './suggestions';
import classes from './door-sign.module.css';

const steps: Record<SignStep, [Icon, words: string]> = {
  hands: [IconHandSanitizer, 'Clean your hands as you enter and as you leave'],
  soap: [IconDroplet, 'Wash with soap and water as you leave'],
  gown: [IconShirt, 'Wear a gown and gloves'],
  mask: [IconFaceMask, 'Wear a medical mask within 2 metres'],
  eyes: [IconEyeglass2, 'Wear eye protection within 2 metres'],
  respirator: [IconFaceMask, 'Wear a fit-tested N95 respirator'],
  door: [IconDoor, 'Keep the door closed'],
  gownForCloseCare: [
    IconShirt,
    'Wear a gown and gloves for close care: dressing, bathing, hygiene, transfers, toileting, linen, devices and wounds',
  ],
  freshGown: [IconRefresh, 'Change gown and gloves before you care for anyone else'],
  equipment: [IconStethoscope, 'Use dedicated equipment, or disinfect it after use'],
};

/** Airborne, droplet and contact, each by the step that only it asks for. */
const colors: [SignStep, string][] = [
  ['door', '#1864ab'],
  ['eyes', '#237334'],
  ['gown', '#b35900'],
];

/** It is given only the precaution, so it cannot show who or why. */
function Sign({ precaution, asked }: { precaution: string; asked: SignStep[] }): ReactElement {
  const color = colors.find(([step]) => asked.includes(step))?.[1] ?? '#5f3dc4';
  const isolates = !asked.includes('gownForCloseCare') || asked.some((step) => colors.some(([each]) => each === step));
  return (
    <article className={classes.sign} style={{ '--sign-color': color } as CSSProperties} aria-label="Door sign">
      <header>
        <IconHandStop />
        <p>Stop</p>
        <h3>{precaution} precautions</h3>
      </header>
      <ul>
        {asked
          .map((step) => steps[step])
          .map(([Picture, words]) => (
            <li key={words}>
              <Picture /> {words}
            </li>
          ))}
      </ul>
      <footer>
        {isolates
          ? 'Visitors: please speak to a nurse before you go in'
          : 'Visitors: ask a nurse before you help with care'}
      </footer>
    </article>
  );
}

const extraLabels = { n95: 'N95 respirator', soap: 'Soap and water' };

interface Props {
  personId: string;
  /** One that it covers even if it has not begun. */
  precaution?: PrecautionRow;
  onClose: () => void;
}

/** A door has one sign, so it covers every precaution that the person is on now, with a case or without. */
export function DoorSign({ personId, precaution, onClose }: Props): ReactElement | null {
  const theirs = useQuery(listPrecautions, { personId, size: 1000 }, { shown: false }).data?.content;
  const cases = useQuery(searchCases, { personId, size: 1000 }, { shown: false }).data?.content;
  const kinds = new List(precautionTypeList, useWorkplace().precautionTypes);
  const adviceFor = usePrecautionAdvice();
  const [chosen, setExtras] = useState<Extra[]>();
  if (!theirs || !cases) return null;
  const inForce = [...(precaution ? [precaution] : []), ...theirs.filter(({ state }) => state === 'active')];
  if (inForce.length === 0)
    return (
      <Modal opened title="Door sign" size={520} onClose={onClose}>
        <Hint>They are on no precautions now, so their door needs no sign.</Hint>
      </Modal>
    );
  const causes = [
    { site: null, infectionType: null, organisms: standingFlags(theirs[0]?.person?.flags ?? []) },
    ...cases
      .filter(({ id }) => inForce.some(({ caseId }) => caseId === id))
      .map((each) => ({ site: each.siteId, infectionType: each.infectionType, organisms: [each.primaryOrganism] })),
  ];
  const extras = chosen ?? [...new Set(causes.flatMap((cause) => adviceFor(cause)?.extras ?? []))];
  const ids = inForce.map(({ precautionId }) => precautionId);
  const uncoded = new Set(inForce.flatMap((each) => (kinds.codeOf(each.precautionId) ? [] : each.displayText)));
  const sign = <Sign precaution={signHeading(ids, kinds)} asked={signSteps(ids, kinds, extras)} />;
  return (
    <Modal opened title="Door sign" size={520} onClose={onClose}>
      {[...uncoded].map((name) => (
        <Alert key={name} color="orange" role="note" title="Check this sign before you post it" mb="md">
          Wardlight does not know what “{name}” requires, so steps may be missing or wrong. An administrator can set
          what it counts as, under Setup, Pick Lists.
        </Alert>
      ))}
      {sign}
      <Group justify="space-between" align="flex-end" mt="md">
        <ChoiceButtons
          label="Also ask for"
          options={labelOptions(extraLabels)}
          chosen={extras}
          onTap={(word) => setExtras(toggled(extras, word))}
        />
        <PrintButton variant="filled" />
      </Group>
      {/* Nothing else is printed, because the screen behind it names the resident. */}
      <OnPaper>{sign}</OnPaper>
    </Modal>
  );
}
