import { aside, LONGEST_VALUE, type AskedLine, type LineReading } from './asked-line';
import { valueText, type Finding } from './order';
import { wholeCount } from './read-count';
import { readCountLine, readDrugLine, readMarker } from './read-detail-line';
import { findingOf, findingsIn, withAttributes } from './read-findings';
import { has, sentencesOf } from './scan';
import { readSentence, type Claim } from './statement';

const NOTE: LineReading = { as: 'note' };

/** By the name of its test alone. A name that has an organism in it is a result, unless it plainly is not. */
function byName(asked: AskedLine): LineReading | undefined {
  const { line, test, setting } = asked;
  const isNamed = test.targets.length > 0;
  const isTelling = isNamed || test.is('identifies');
  if (line.type === 'document') return aside('document');
  if (line.type === 'question' || (line.status === 'not-asked' && !isNamed)) return aside('question');
  if (test.is('control')) return aside('control');
  if (test.is('asksOfThePast') || (test.is('question') && (!isTelling || asked.yesOrNo !== undefined)))
    return aside('question');
  const isAbout = test.is('about') && !(isNamed && asked.claims()?.[0]?.outcome);
  if (line.type === 'fact' || isAbout || test.is('sought')) return NOTE;
  if (test.is('stain') && !isNamed) return aside('stain');
  const isSeenInUrine = test.is('microscopy') && !test.is('identifies') && setting.order.is('otherTest');
  return isSeenInUrine || (!isTelling && (test.is('otherTest') || test.words === 'bacteria'))
    ? aside('other-test')
    : undefined;
}

/** Where the status is all that matters. */
function byStatus(asked: AskedLine): LineReading | undefined {
  const { line, text, question } = asked;
  const { status } = line;
  const isSilent = !text && asked.flagged.length === 0;
  const isResult = question.targets.length > 0 || question.identifies || asked.isGeneric;
  if (status === 'withdrawn' || (status === 'final-as-it-was' && isSilent && isResult))
    return asked.found([findingOf({})]);
  if (status !== 'not-performed' && !isSilent) return undefined;
  const outcome = status === 'not-performed' ? status : status === 'awaited' ? 'pending' : undefined;
  const findings = outcome && isResult ? findingsIn([{ outcome }], question) : undefined;
  if (findings) return asked.found(findings);
  // A correction that empties a result may mean to take it back.
  return !text && isResult && (asked.isAbnormal || status === 'corrected') ? asked.unread() : aside('empty');
}

/** A line whose test is not known, and whose value names no organism. */
function stray(asked: AskedLine): LineReading {
  const { test, text, setting } = asked;
  if (setting.discipline === 'other') return aside('other-test');
  if (asked.yesOrNo !== undefined && test.words.includes(' ')) return aside('question');
  if (test.is('aboutUnlessNamed') || test.is('source')) return /^(none|nil)$/i.test(text) ? aside('empty') : NOTE;
  if (asked.claims()?.length === 0 && !asked.isAbnormal) return NOTE;
  const terms = asked.termsOf(text);
  const isProse = terms.length > 3 && !has(terms, 'outcome', 'count', 'growth') && !asked.isAbnormal;
  return setting.discipline === 'unknown' && isProse ? aside('other-test') : asked.unread();
}

/** After "See note", the sentences of the note that give a result in so many words. */
function claimsInNote(asked: AskedLine): Claim[] | undefined {
  const points = asked.termsOf(asked.text).every(({ kind }) => ['pointer', 'filler', 'stop'].includes(kind));
  if (!points || !/\b(note|comment)/i.test(asked.text)) return undefined;
  const sentences = sentencesOf(asked.termsOf(asked.line.note.replaceAll('\n', ' ')));
  const claims = sentences.flatMap((sentence) => readSentence(sentence) ?? []);
  return claims.length > 0 && claims.every(({ outcome }) => outcome) ? claims : undefined;
}

const isNumber = ({ line, text }: AskedLine): boolean =>
  !line.values[0]?.snomed && /^([<>=.,:/ -]*\d[<>=\d.,:/ -]*)?$/.test(text);

function claimsOf(asked: AskedLine): Claim[] | undefined {
  const said = valueText(asked.line);
  const { count, hasUnit } = wholeCount(said.slice(0, 250)) ?? {};
  if (count && hasUnit && /cfu|ufc/i.test(said)) return [{ count }];
  if (isNumber(asked)) return asked.flagged.length === 1 ? [{ outcome: asked.flagged[0] }] : undefined;
  return asked.claims() ?? claimsInNote(asked);
}

/** Whether its flags, or the kind of test, leave room for these results. */
function isBorneOut(findings: readonly Finding[], asked: AskedLine): boolean {
  const [flagged, another] = asked.flagged;
  const outcomes = new Set(findings.map(({ outcome, isFlora }) => (isFlora ? 'flora' : outcome)));
  // An antibody may show only that someone is immune.
  if (another || asked.test.isConfused || (outcomes.has('positive') && asked.test.is('antibody'))) return false;
  const isOnlySeen =
    /\b(seen|observed)\b/i.test(asked.text) && findings.some(({ organism }) => organism?.name.startsWith('Gram '));
  if (outcomes.has('positive') && (isOnlySeen || asked.test.is('drugResistance'))) return false;
  if (flagged) return outcomes.has(flagged) || outcomes.has('flora');
  return !(asked.isAbnormal && outcomes.size === 1 && outcomes.has('negative'));
}

function result(asked: AskedLine): LineReading {
  const { test, text, question, setting } = asked;
  const claims = claimsOf(asked);
  const isOther = setting.discipline === 'other';
  const names = claims
    ? claims.some(({ subject }) => subject)
    : !isOther && has(asked.termsOf(text), 'organism', 'resistance');
  const isResult =
    question.targets.length > 0 ||
    question.identifies ||
    names ||
    (asked.isGeneric && setting.discipline === 'microbiology');
  // A lone 1 may be a code for "detected".
  const isMeasure = !claims && isNumber(asked) && (Boolean(asked.line.unit) || !/^[01]$/.test(text) || isOther);
  if (!isResult) return isMeasure ? aside('measurement') : stray(asked);
  if (isMeasure && asked.line.unit && test.targets.length > 0 && test.targets.every(({ standsFor }) => standsFor))
    return aside('measurement');
  if (isOther && !claims && !question.identifies && test.targets.every(({ standsFor }) => standsFor))
    return aside('other-test');
  if (
    test.is('aboutUnlessNamed') &&
    test.targets.length === 0 &&
    !(names && question.identifies) &&
    !claims?.[0]?.outcome
  )
    return NOTE;
  if (!claims) return asked.unread();
  if (claims.length === 0) return test.targets.length > 0 ? asked.unread() : NOTE;

  const identifies =
    question.identifies || asked.flagged[0] === 'positive' || (asked.isAbnormal && test.targets.length > 0);
  const findings = findingsIn(withAttributes(claims), { ...question, identifies });
  // "Positive", or "Heavy growth", in a culture whose organism is on another line.
  if (!findings) return !names && question.targets.length === 0 ? NOTE : asked.unread();
  if (!isBorneOut(findings, asked)) return asked.unread();
  const flagged = asked.flaggedResistance;
  return asked.found(
    findings.map((each) =>
      each.outcome === 'positive' ? { ...each, resistance: { ...each.resistance, ...flagged } } : each,
    ),
  );
}

export function readLine(asked: AskedLine): LineReading {
  if (asked.line.status === 'unknown' || asked.text.length > LONGEST_VALUE) return asked.unread();
  return (
    byName(asked) ??
    readMarker(asked) ??
    readCountLine(asked) ??
    readDrugLine(asked) ??
    byStatus(asked) ??
    result(asked)
  );
}
