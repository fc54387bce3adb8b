import { defineRights, every, modifier, nurse } from '../core/rights';

export const caseRights = defineRights('case', { read: nurse, modify: every(nurse, modifier) });
