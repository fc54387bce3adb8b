import { defineRights } from '../core/rights';
import { feedRights } from '../labs/rights';

// An infection-control lead's, as reviewing a feed is.
export const alertOrganismRights = defineRights('alertOrganisms', { manage: feedRights.send.rule });
