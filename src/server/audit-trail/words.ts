import { commands } from '../../domain/all-handlers';
import { activityLabels } from '../../domain/audit-trail/activity';
import { receiveReport } from '../../domain/lab-reports/receive-report';
import { PUT_FILE } from '../../domain/sync/files';
import { inWords } from '../../domain/text/matching';

export const eventWords = new Map<string, string>([
  ...[...commands.values()].map(({ name, summary }): [string, string] => [name, summary]),
  ...Object.entries(activityLabels),
  [PUT_FILE, 'Upload a file'],
  ['account.signIn', 'Signed in'],
  ['account.signInFailed', 'Failed to sign in'],
  ['account.create', 'Added the account'],
  ['account.update', 'Changed the account'],
  ['account.resetPassword', 'Reset the password of'],
  ['account.changePassword', 'Changed their password'],
  ['account.changePasswordFailed', 'Failed to change their password'],
  ['secondFactor.turnOn', 'Turned their second factor on'],
  ['secondFactor.turnOff', 'Turned their second factor off'],
  ['secondFactor.changeFailed', 'Failed to change their second factor'],
  ['secondFactor.recoveryCodeUsed', 'Used a recovery code'],
  ['secondFactor.reset', 'Reset the second factor of'],
  ['singleSignOn.unlink', 'Undid the single sign-on link of'],
  ['singleSignOn.save', 'Set up single sign-on'],
  ['singleSignOn.remove', 'Removed single sign-on'],
  ['singleSignOn.link', 'First used single sign-on'],
  ['languageModel.save', 'Set the language model'],
  ['languageModel.remove', 'Removed the language model'],
  ['alerts.choose', 'Chose their alerts'],
  ['alerts.startPush', 'Turned alerts on, on the device'],
  ['alerts.stopPush', 'Turned alerts off, on the device'],
  ['alerts.testPush', 'Sent a test alert to their device'],
  ['mailServer.save', 'Set the mail server'],
  ['mailServer.remove', 'Removed the mail server'],
  ['mailServer.test', 'Sent a test email to'],
  ['recordsSystem.save', 'Connected the records system'],
  ['recordsSystem.remove', 'Disconnected the records system'],
  ['recordsSystem.makeKeys', 'Made keys for the records system'],
  ['recordsSystem.settle', 'Checked a pulled record'],
  ['sync.resident', "Pulled a resident's records"],
  ['sync.facility', "Pulled a facility's records"],
  ['imports.run', 'Imported a file'],
  ['imports.undo', 'Undid an import'],
  [receiveReport.name, receiveReport.summary],
  ['hl7.dismiss', 'Dismissed a message'],
  ['feed.download', 'Downloaded the records of'],
  ['upgrade', 'Upgrade'],
  ['recoveryKey.keep', 'Kept a recovery key for backups'],
  ['backup.restore', 'Restored a backup'],
  ['device.revoke', 'Revoked the device'],
  ['device.allow', 'Allowed the device again'],
  ['device.wiped', 'Was erased from the device'],
  ['heldEntry.accepted', 'Accepted work taken in for review'],
  ['heldEntry.rejected', 'Rejected work taken in for review'],
]);

/** The fields whose names do not read as words. */
const fields: Record<string, string> = {
  actionplantext: 'Plan',
  adtEnabled: 'Admissions feed enabled',
  checkList: 'Checklist',
  displayText: 'Name',
  facStatus: 'Facility status',
  facilityIds: 'Facilities',
  followedTo: 'Also seen at',
  formId: 'PPE form',
  madeForFacilityIds: 'Made for facilities',
  of: 'Merge of',
  ruleIds: 'Definitions met',
  siteId: 'Infection site',
  x: 'Position across',
  xray: 'X-ray',
  y: 'Position down',
};

/** An ID that people know is called one. Any other refers to something that is shown by name. */
export function fieldWords(field: string): string {
  if (Object.hasOwn(fields, field)) return fields[field] ?? field;
  const name = /^(patient|staff|external|lab)Id/.test(field) ? field : field.replace(/Id(s?)$/, '$1');
  return inWords(name)
    .replace(/\bid\b/, 'ID')
    .replace(/([a-z])(\d)/, '$1 $2');
}
