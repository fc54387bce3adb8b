/** A finding read from an inspection report, for a person to review. */
export interface Proposal {
  /** Such as "F880", or "CO #001: O. Reg. 246/22, s. 102 (2) (b)". */
  deficiencyType: string;
  /** The subject, then the finding's text. Each paragraph is one line. */
  description: string;
  severityLevel: 'Low' | 'Medium' | 'High';
  /** The CMS letter, A to L. */
  scopeSeverity: string | null;
  /** The date by which an Ontario order must be complied with. */
  dueDate: string | null;
}

const MAX_TYPE_LENGTH = 250;
const MAX_DESCRIPTION_LENGTH = 5000;

function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  // Half of a surrogate pair is not text.
  return `${text
    .slice(0, length - 1)
    .replace(/[\ud800-\udbff]$/, '')
    .trimEnd()}…`;
}

export function withinLimits(proposal: Proposal): Proposal {
  return {
    ...proposal,
    deficiencyType: cut(proposal.deficiencyType, MAX_TYPE_LENGTH),
    description: cut(proposal.description, MAX_DESCRIPTION_LENGTH),
  };
}
