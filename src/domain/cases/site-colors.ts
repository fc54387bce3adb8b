const colors = new Map([
  ['Respiratory', '#1c7ed6'],
  ['GI', '#2f9e44'],
  ['BSI', '#e03131'],
  ['UTI', '#f2b705'],
  ['Skin', '#f06595'],
  ['ARO', '#212529'],
  ['AUTI', '#f76707'],
  ['EENT', '#7048e8'],
  ['Screening', '#8d5524'],
  ['SSI', '#15aabf'],
]);

/** The one palette for infection sites. Always show the name beside the colour. */
export function siteColor(site: string): string {
  return colors.get(site) ?? '#868e96';
}
