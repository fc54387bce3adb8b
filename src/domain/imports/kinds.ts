import type { ImportKind } from './kind';
import { residents } from './residents/residents';

export const importKinds = new Map<string, ImportKind>([['residents', residents]]);
