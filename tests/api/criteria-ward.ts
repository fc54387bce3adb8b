import { accepted, openWard } from './ward';

export const difficile = { source: 'Stool', organism: 'Clostridioides difficile', colonyCount: null };

export async function openCriteriaWard() {
  const ward = await openWard();
  const listOf = (list) => accepted(ward.admin.get(`/api/lists/${list}`));
  const [sites, symptoms] = [await listOf('sites'), await listOf('symptoms')];
  let admitted = 0;

  /** A new resident's case, with these of the site's symptoms and these lab results. */
  async function judge(site, names, fields = {}, labs = []) {
    const person = await ward.admit({ patientId: String(++admitted) });
    const infectionSite = sites.find(({ displayText }) => displayText === site).id;
    const symptomIds = symptoms
      .filter(({ siteId, displayText }) => siteId === infectionSite && names.includes(displayText))
      .map(({ id }) => id);
    const { id } = await ward.openCase(person, { infectionSite, symptomIds, ...fields });
    for (const lab of labs) await ward.addLab(person, { ...lab, caseId: id });
    return ward.readCase(id);
  }

  return { ...ward, listOf, judge };
}
