/** What each query that needs an input is asked, about the records that a frozen tablet holds. */
export function queryInputs(records) {
  const first = (kind, wanted = () => true) => records[kind].find((each) => each.active !== false && wanted(each));
  const residents = records.person.filter(({ personType, mergedInto }) => personType === 'Client' && !mergedInto);
  const staff = first('person', ({ personType }) => personType === 'Staff');
  const [resident, infection] = [{ id: residents[0].id }, first('case')];
  const twin = first('case', ({ id, personId }) => personId === infection.personId && id !== infection.id);
  const people = [resident, { id: staff.id }];
  const outbreaks = records.outbreak.filter(({ active }) => active).map(({ id }) => ({ id }));
  const plans = [{ id: first('actionPlan').id }];
  const season = [{ description: 'Influenza', season: 2025 }];
  return {
    'list.get': [{ list: 'routes' }],
    'people.get': people,
    'people.notes': people,
    'people.timeline': people,
    'people.merges': people,
    'people.mergePreview': [{ ...resident, otherId: residents[1].id }],
    'stays.list': [resident],
    'census.openRecords': people,
    'census.onDay': [{ date: '2026-03-05' }],
    'analysis.deviceDays': [{ start: '2026-03-01', end: '2026-03-10' }],
    'census.residentDays': [{ start: '2026-03-01', end: '2026-03-10' }],
    'employment.list': [{ id: staff.id }],
    'immunizations.campaign': season,
    'immunizations.ofPerson': people,
    'immunizations.seasonDoses': season,
    'cases.get': [{ id: infection.id }],
    'shift.at': [{ facilityId: 1 }],
    'cases.offers': people,
    'cases.entries': [{ personId: resident.id }],
    'cases.course': records.case.map(({ id }) => ({ id })),
    'cases.precautionEnd': records.case.map(({ id }) => ({ id })),
    'cases.merges': [{ id: infection.id }],
    'cases.mergePreview': [{ id: infection.id, otherId: twin.id }],
    'labReport.get': (records.labReport ?? []).map(({ id }) => ({ id })),
    'alertOrganisms.list': [{ id: 1 }],
    'outbreaks.get': outbreaks,
    'antivirals.roster': outbreaks,
    'antivirals.rosterReport': outbreaks,
    'antivirals.unvaccinatedStaff': outbreaks,
    'antivirals.unvaccinatedStaffReport': outbreaks,
    'outbreaks.figures': outbreaks,
    'outbreaks.firstSignals': outbreaks,
    'outbreaks.lineList': outbreaks,
    'outbreaks.record': outbreaks,
    'outbreaks.lineListReport': outbreaks,
    'outbreaks.closingSummary': outbreaks,
    'outbreaks.log': outbreaks,
    'contact.ofSource': outbreaks.map(({ id }) => ({ sourceKind: 'outbreak', sourceId: id })),
    'contact.ofPerson': people,
    'offWork.absences': people,
    'sickCalls.ofOutbreak': outbreaks,
    'plans.get': plans,
    'plans.report': plans,
    'plans.draft': [{ facilityIds: [1], deficiencies: records.deficiency }],
    'charts.view': [{ chartId: first('chart').id }],
    'charts.draw': [first('chart').description],
    'moves.bedRisks': [{ id: 1, personId: resident.id }],
    'moves.transferSheet': [resident],
    'moves.transferSheetExport': [resident],
    'shift.sheet': [{ unitId: 1 }],
    'shifts.plan': [{ id: 1 }],
    'shifts.review': [{ unitId: 1 }],
    'shifts.monthReport': [{ unitId: 1, date: '2026-03-05' }],
    'floorMap.read': [{ unitId: 1 }],
    'floorMap.workbook': [{ unitId: 1 }],
  };
}
