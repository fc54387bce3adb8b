import type { ImportKindName } from './import-calls';
import type { ImportKind } from './kind';
import { cases } from './records/cases';
import { immunizations } from './records/immunizations';
import { labs } from './records/labs';
import { observations } from './records/observations';
import { outbreaks } from './records/outbreaks';
import { staff } from './records/staff';
import { treatments } from './records/treatments';
import { residents } from './residents/residents';

export const importKinds: Record<ImportKindName, ImportKind> = {
  residents,
  staff,
  cases,
  labs,
  treatments,
  immunizations,
  observations,
  outbreaks,
};
