import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { Problem } from '../../domain/core/problem';
import { appRights, can } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import type { SessionGrant } from '../../domain/sync/sync-protocol';
import { addMs, DAY_MS, HOUR_MS } from '../../domain/time/instants';
import type { Database } from '../database/database';
import { settleMeta } from '../database/meta';
import { settingsIn } from '../database/query-context';
import type { Sql, Tables } from '../database/tables';
import { accountRow, userOf } from './accounts';
import { deviceLabel, endPush, readDevice, registerDevice, rememberDevice } from './devices';
import { isSealingToken, SealingTokens } from './sealing-tokens';

const ACCESS_SECONDS = 15 * 60;
const TICKET_SECONDS = 30;
const PHOTO_TICKET_SECONDS = 5 * 60;
const FILE_TICKET_SECONDS = 15 * 60;
/** Counted from the last use. Refresh tokens do not rotate: on ward Wi-Fi, a lost answer would sign the nurse out. */
const REFRESH_MS = 30 * DAY_MS;
/** A double shift, and not renewed by use: whoever is disabled at the provider cannot begin another. */
const PROVIDER_SESSION_MS = 16 * HOUR_MS;
const SEND_PREFIX = 'send.';

type Idp = Tables['tokens']['idp'];
type FileUse = 'inspection' | 'workbook' | 'download';

export interface Caller {
  user: User;
  /** The stored token that it came with, or that its access token was issued from. */
  sessionId: string;
  deviceId: string | null;
  /** Came with a device's send token, which can only submit offline commands. */
  sendOnly: boolean;
  /** Its device was revoked or its account deactivated. Only a send token still gets in, to hand over unsent work. */
  cutOff: boolean;
  /** With a send token: what opens its sealed entries. */
  sealingKey?: Uint8Array;
  /** Came with the app's own send token, which lies unprotected on a tablet and so takes nothing unsealed. */
  sealedOnly?: boolean;
}

const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** Every request reads its account and session afresh, so that a withdrawn right or a sign-out holds at once. */
export class Tokens {
  readonly sealing: SealingTokens;

  private constructor(
    private readonly database: Database,
    private readonly secret: Uint8Array,
    private readonly now: () => string,
  ) {
    this.sealing = new SealingTokens(secret);
  }

  static async open(database: Database, now: () => string): Promise<Tokens> {
    const secret = await database.write((sql) => settleMeta(sql, 'token-secret', randomBytes(32).toString('hex')));
    return new Tokens(database, Buffer.from(secret, 'hex'), now);
  }

  startSession(
    user: User,
    deviceId: string | null,
    { userAgent = '', idToken }: { userAgent?: string; idToken?: string } = {},
  ): Promise<SessionGrant> {
    const idp: Idp = idToken ? 'oidc' : 'password';
    return this.database.write(async (sql) => {
      await sql.deleteFrom('tokens').where('expires', '<', this.now()).execute();
      const store = async (kind: 'refresh' | 'send', token: string, expires: string | null): Promise<string> => {
        const id = randomUUID();
        const id_token = kind === 'refresh' ? idToken : null;
        await sql
          .insertInto('tokens')
          .values({
            id,
            hash: hashOf(token),
            kind,
            idp,
            username: user.username,
            device_id: deviceId,
            expires,
            id_token,
          })
          .execute();
        return id;
      };
      const refreshToken = randomBytes(32).toString('base64url');
      const sid = await store('refresh', refreshToken, this.expiryIn(idToken ? PROVIDER_SESSION_MS : REFRESH_MS));
      const grant = await this.grant(sql, user, { sid, idp }, refreshToken);
      if (deviceId === null) return grant;
      // It never expires: work must not be stranded by a tablet that lay in a drawer.
      const sendToken = SEND_PREFIX + randomBytes(32).toString('base64url');
      await store('send', sendToken, null);
      return {
        ...grant,
        device: { sendToken, dataKey: await registerDevice(sql, user, deviceId, deviceLabel(userAgent), this.now()) },
      };
    });
  }

  refresh(refreshToken: string): Promise<SessionGrant> {
    return this.database.write(async (sql) => {
      const { id, idp, user } = await this.holder(sql, 'refresh', 'hash', hashOf(refreshToken));
      if (!can(user, appRights.use)) throw new Problem('sign-in-required');
      if (idp === 'password')
        await sql
          .updateTable('tokens')
          .set({ expires: this.expiryIn(REFRESH_MS) })
          .where('id', '=', id)
          .execute();
      return this.grant(sql, user, { sid: id, idp }, refreshToken);
    });
  }

  /** Resolves to the provider's ID token, if the session came by single sign-on. */
  endSession(refreshToken: string): Promise<string | undefined> {
    return this.database.write(async (sql) => {
      const ended = await sql
        .deleteFrom('tokens')
        .where('kind', '=', 'refresh')
        .where('hash', '=', hashOf(refreshToken))
        .returning(['id_token', 'username', 'device_id'])
        .executeTakeFirst();
      if (ended?.device_id) await endPush(sql, { username: ended.username, deviceId: ended.device_id });
      return ended?.id_token ?? undefined;
    });
  }

  async identify(token: string): Promise<Caller> {
    if (isSealingToken(token)) return this.sealingCaller(token);
    const sendOnly = token.startsWith(SEND_PREFIX);
    const lookup = sendOnly
      ? (['send', 'hash', hashOf(token)] as const)
      : (['refresh', 'id', String((await this.verify(token, 'api')).sid)] as const);
    const { id, user, deviceId, cutOff, dataKey } = await this.database.read((sql) =>
      this.holder(sql, lookup[0], lookup[1], lookup[2]),
    );
    const sealingKey = sendOnly && dataKey ? Buffer.from(dataKey, 'hex') : undefined;
    return { user, sessionId: id, deviceId, sendOnly, cutOff, sealingKey };
  }

  private async sealingCaller(token: string): Promise<Caller> {
    const holder = this.sealing.require(token);
    const { username, deviceId } = holder;
    const { account, user, known } = await this.database.read(async (sql) => {
      const row = await accountRow(sql, username);
      if (!row) throw new Problem('sign-in-required');
      return { account: row, user: await userOf(sql, row), known: await readDevice(sql, username, deviceId) };
    });
    const device = known ?? (await this.database.write((sql) => rememberDevice(sql, user, holder, this.now())));
    if (device.wiped) throw new Problem('sign-in-required');
    const cutOff = !account.active || Boolean(device.revoked) || !can(user, appRights.use);
    const sealingKey = Buffer.from(holder.dataKey, 'hex');
    return { user, sessionId: '', deviceId, sendOnly: true, cutOff, sealingKey, sealedOnly: true };
  }

  /** A websocket can carry no header, so its URL gets a ticket that opens nothing else. */
  issueTicket({ user, sessionId }: Caller): Promise<string> {
    return this.sign({ sub: user.username, sid: sessionId }, 'socket', TICKET_SECONDS);
  }

  async checkTicket(ticket: string): Promise<{ username: string; sessionId: string }> {
    const { sub, sid } = await this.verify(ticket, 'socket');
    return { username: String(sub), sessionId: String(sid) };
  }

  /** For an `img`, which can carry no header either. It opens photos only, and ends with the session. */
  issuePhotoTicket({ sessionId }: Caller): Promise<string> {
    return this.sign({ sid: sessionId }, 'photo', PHOTO_TICKET_SECONDS);
  }

  async photoTicketHolder(ticket: string): Promise<User> {
    const { sid } = await this.verify(ticket, 'photo');
    return (await this.database.read((sql) => this.holder(sql, 'refresh', 'id', String(sid)))).user;
  }

  /** For the address of one file, which is called with no token. It ends with the session. */
  issueFileTicket(use: FileUse, sessionId: string, key: string): Promise<string> {
    return this.sign({ sid: sessionId, key }, use, FILE_TICKET_SECONDS);
  }

  async fileTicketHolder(use: FileUse, ticket: string): Promise<{ user: User; key: string }> {
    const { sid, key } = await this.verify(ticket, use);
    const { user } = await this.database.read((sql) => this.holder(sql, 'refresh', 'id', String(sid)));
    return { user, key: String(key) };
  }

  private async holder(
    sql: Sql,
    kind: Tables['tokens']['kind'],
    column: 'id' | 'hash',
    value: string,
  ): Promise<{ id: string; idp: Idp; user: User; deviceId: string | null; cutOff: boolean; dataKey?: string }> {
    const row = await sql
      .selectFrom('tokens')
      .selectAll()
      .where('kind', '=', kind)
      .where(column, '=', value)
      .executeTakeFirst();
    const account = row && (row.expires === null || row.expires > this.now()) && (await accountRow(sql, row.username));
    if (!account) throw new Problem('sign-in-required');
    const device = await readDevice(sql, row.username, row.device_id);
    const user = await userOf(sql, account);
    const cutOff = !account.active || Boolean(device?.revoked);
    if (cutOff && kind !== 'send') throw new Problem('sign-in-required');
    return {
      id: row.id,
      idp: row.idp,
      user,
      deviceId: row.device_id,
      dataKey: device?.data_key,
      cutOff: cutOff || (kind === 'send' && !can(user, appRights.use)),
    };
  }

  private async grant(
    sql: Sql,
    user: User,
    session: { sid: string; idp: Idp },
    refreshToken: string,
  ): Promise<SessionGrant> {
    const { organizationName: org } = await settingsIn(sql);
    const { username, name, roles, facilityIds } = user;
    const claims = { ...session, sub: username, username, name, roles, org, default_sites: facilityIds };
    const accessToken = await this.sign(claims, 'api', ACCESS_SECONDS);
    return { accessToken, tokenType: 'Bearer', expiresIn: ACCESS_SECONDS, refreshToken, user };
  }

  private expiryIn(ms: number): string {
    return addMs(this.now(), ms);
  }

  private sign(claims: JWTPayload, audience: string, seconds: number): Promise<string> {
    const issued = Math.floor(Date.parse(this.now()) / 1000);
    return new SignJWT(claims)
      .setProtectedHeader({ alg: 'HS256' })
      .setAudience(audience)
      .setIssuedAt(issued)
      .setExpirationTime(issued + seconds)
      .sign(this.secret);
  }

  private async verify(token: string, audience: string): Promise<JWTPayload> {
    try {
      return (
        await jwtVerify(token, this.secret, { audience, algorithms: ['HS256'], currentDate: new Date(this.now()) })
      ).payload;
    } catch {
      throw new Problem('sign-in-required');
    }
  }
}
