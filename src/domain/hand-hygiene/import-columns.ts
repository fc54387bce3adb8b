import { placeColumns, UP_TO_NEXT_YEAR, yesOrNoColumn } from '../imports/columns';
import { frenchWorkers, frenchYesOrNo, glossary } from '../imports/french';
import type { FieldSpec } from '../imports/kind';
import { ACTIONS } from './observation';

export const observationColumns = {
  collectionDate: { headers: 'observation date; audit date; date; date time; timestamp', date: UP_TO_NEXT_YEAR },
  time: { headers: 'observation time; hour', french: 'heure' },
  facility: placeColumns.facility,
  unit: { ...placeColumns.unit, headers: `${placeColumns.unit.headers}; unit id` },
  observerName: { headers: 'observer; auditor', french: 'observateur; observatrice; auditeur; auditrice' },
  workerType: {
    headers: 'hcw type; hcw; worker; profession; role; staff type',
    french: "type de travailleur; travailleur; titre d'emploi; catégorie professionnelle; fonction",
    choices: 'workerTypes',
    inEnglish: glossary({
      ...frenchWorkers,
      Nurse: 'infirmiere?s?( auxiliaires?)?|soins infirmiers',
      Visitor: 'visiteu(r|se)s?',
    }),
  },
  moment: {
    headers: 'indication; opportunity',
    french: 'opportunité; occasion',
    choices: 'moments',
    inEnglish: glossary({
      'Before initial contact':
        'avant (le |un )?(premier )?contact( initial)?( avec (le resident|le patient|lusager))?',
      'Before aseptic procedure': 'avant (un |une )?(intervention|procedure|geste|technique) aseptique',
      'After body fluid exposure risk':
        'apres (un |le )?risque (dexposition|de contact) (a|aux|avec)( des| un)? liquides? (biologique|organique|corporel)s?',
      'After resident or environment contact':
        'apres (le |un )?contact( avec (le resident|le patient|lusager)( ou son environnement)?)?',
    }),
  },
  outcome: {
    headers: 'action; hand hygiene; hh; hc; hhc; compliant; complied; performed; compliance; result',
    french: 'hygiène des mains; geste; conforme; conformité; résultat',
    choices: ACTIONS,
    inEnglish: glossary({
      ...frenchYesOrNo,
      Rub: 'friction( hydro ?alcoolique)?|sha|dmba|desinfectant',
      Wash: 'lavage( des mains)?|(eau et )?savon',
      Missed: 'manquee?|omise?|omission|aucune?|non (conforme|faite?|realisee?)',
      Compliant: 'conforme|faite?|realisee?',
    }),
  },
  seconds: { headers: 'duration', french: 'durée; secondes; durée (secondes); durée (s)' },
  assignedName: {},
  customTypes: {},
  comments: { headers: 'comment; notes', french: 'commentaires; commentaire; remarques' },
  deleted: yesOrNoColumn,
} satisfies Record<string, FieldSpec>;
