import { expect, test } from 'vitest';
import { openImports } from '../api/importing';
import { readAs } from './sample-files';

const roster =
  'N° de dossier;Nom;Prénom;Sexe;Né(e) le;Date d’admission;Statut\n7;Fablé;Zoé;Femme;1er avril 1938;lundi 13 janv. 2025;Présente';

test('imports all eight kinds in French', async () => {
  const { load, records } = await openImports();
  const saved = async (kind, record, text) => {
    const { tally, problems, refusals = [] } = await load(kind, text);
    expect([tally, problems, refusals]).toEqual(['1 created', [], []]);
    return (await records(record)).at(-1);
  };
  const named = async (record, id) => (await records(record)).find((each) => each.id === id).displayText;

  expect(await saved('residents', 'person', roster)).toMatchObject({
    patientId: '7',
    lastName: 'Fablé',
    gender: 'FEMALE',
    dateOfBirth: '1938-04-01',
  });
  expect(await records('stay')).toMatchObject([{ date: '2025-01-13' }]);

  await saved(
    'staff',
    'person',
    "Matricule;Nom de famille;Prénom;Titre d'emploi;Date d'embauche;Prescripteur\nE1;Mock;Abel;Infirmier;2024-05-06;FAUX",
  );
  expect((await records('person')).find((each) => each.staffId === 'E1')).toMatchObject({
    employeeType: 'Registered Nurse',
  });
  expect(JSON.stringify(await records('employment'))).toContain('2024-05-06');

  const infection = await saved(
    'cases',
    'case',
    "Dossier;Début des symptômes;Heure de début;Type d'infection;Toux;Fièvre;Évolution;Date de guérison\n7;2026-02-03;14 h 30;Respiratoire;O;38,6;Guérie;2026-02-09",
  );
  expect(infection).toMatchObject({
    onsetTime: '14:30',
    outcome: 'Resolved',
    resolutionDate: '2026-02-09',
    otherSymptoms: [],
  });
  expect(await Promise.all(infection.symptomIds.map((id) => named('symptom', id)))).toEqual([
    'Fever',
    'New or increased cough',
  ]);

  expect(
    await saved('labs', 'lab', 'Dossier;Date du prélèvement;Prélèvement;Résultat\n7;2026-02-03;Selles;Négatif'),
  ).toMatchObject({ source: 'Stool', result: 'Negative' });

  const course = await saved(
    'treatments',
    'treatment',
    'Dossier;Médicament;Date de début;Durée;Voie\n7;Amoxicilline 500 mg;2026-02-03;7 jours;Orale',
  );
  expect(course).toMatchObject({ medicationId: 2, endDate: '2026-02-09', route: 'Oral' });

  expect(
    await saved(
      'immunizations',
      'immunization',
      'Dossier;Vaccin;Date de vaccination;Statut\n7;Grippe;2025-10-20;Non administré',
    ),
  ).toMatchObject({ description: 'Influenza', declined: true });

  const observation = await saved(
    'observations',
    'observation',
    'Date;Travailleur;Indication;Geste\n3 février 2026 à 9 h;Infirmière;Avant une intervention aseptique;Lavage',
  );
  // Toronto is five hours behind in February.
  expect(observation).toMatchObject({
    collectionDate: Date.UTC(2026, 1, 3, 14),
    workerTypeId: 1,
    momentId: 2,
    outcome: { outcome: 'Wash' },
  });

  expect(
    await saved(
      'outbreaks',
      'outbreak',
      "Type d'éclosion;Agent causal;Date de déclaration;Date de levée\nRespiratoire;Grippe B;2026-01-05;2026-01-19",
    ),
  ).toMatchObject({ organism: ['Influenza B'], resolvedDate: '2026-01-19' });
});

test("leaves a French word that is on the home's own list", async () => {
  const list = 'Date;Travailleur;Geste\n2026-02-03;Infirmière;Friction';
  const { rows } = await readAs('observations', list, {}, { workerType: new Set(['infirmiere']) });
  expect(rows[0].values).toMatchObject({ workerType: 'Infirmière', outcome: 'Rub' });
});

test('refuses a number whose point may group thousands', async () => {
  const { load } = await openImports();
  const list = 'Date;Geste;Durée\n2026-02-03;Friction;1.000\n2026-02-03;Friction;12,5';
  expect(await load('observations', list, {}, true)).toMatchObject({ problems: [{ line: 2, field: 'seconds' }] });
});
