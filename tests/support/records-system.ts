import { once } from 'node:events';
import { createServer } from 'node:http';
import { getStatus, indexSearchParameterBundle, indexStructureDefinitionBundle } from '@medplum/core';
import { readJson } from '@medplum/definitions';
import { FhirRouter, makeSimpleRequest, MemoryRepository } from '@medplum/fhir-router';

const PAGE = 2;
let indexed = false;

/** Medplum's FHIR server on loopback, with small pages and a token endpoint. Statuses put in `failures` come first. */
export async function startRecordsSystem() {
  if (!indexed) {
    for (const name of ['types', 'resources'])
      indexStructureDefinitionBundle(readJson(`fhir/r4/profiles-${name}.json`));
    indexSearchParameterBundle(readJson('fhir/r4/search-parameters.json'));
    indexed = true;
  }
  const [router, repository] = [new FhirRouter(), new MemoryRepository()];
  const system = { failures: [], token: 'first', put: (resource) => repository.updateResource(resource) };

  async function answer({ url, headers }) {
    if (url === '/token')
      return headers.authorization === `Basic ${btoa('wardlight:a-test-secret')}`
        ? [200, { access_token: system.token }]
        : [401, {}];
    if (headers.authorization !== `Bearer ${system.token}`) return [401, {}];
    if (system.failures.length > 0) return [system.failures.shift(), {}];
    const asked = new URL(url, system.address);
    if (asked.search) asked.searchParams.set('_count', String(PAGE));
    const [outcome, body] = await router.handleRequest(
      makeSimpleRequest('GET', (asked.pathname + asked.search).replace('/fhir/', '')),
      repository,
    );
    asked.searchParams.set('_offset', String(Number(asked.searchParams.get('_offset')) + PAGE));
    const link = body?.entry?.length === PAGE ? [{ relation: 'next', url: system.nextPage ?? asked.href }] : undefined;
    return [getStatus(outcome), { ...body, link }];
  }
  const server = createServer((request, response) => {
    void answer(request).then(([status, body]) =>
      response.writeHead(status, { 'retry-after': '0' }).end(JSON.stringify(body)),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const connection = {
    address: `${origin}/fhir`,
    signIn: 'client',
    tokenAddress: `${origin}/token`,
    applicationId: 'wardlight',
    secret: 'a-test-secret',
  };
  return Object.assign(system, {
    address: connection.address,
    connection,
    stop: () => server.close().closeAllConnections(),
  });
}

export const patient = (id, number, family, more = {}) => ({
  resourceType: 'Patient',
  id,
  identifier: [{ type: { coding: [{ code: 'MR' }] }, value: number }],
  name: [
    { use: 'old', family: 'Former', given: ['Ada'] },
    { use: 'usual', family, given: ['Ada'] },
  ],
  managingOrganization: { reference: 'Organization/lodge' },
  ...more,
});

export const dose = (id, patientId, date, more = {}) => ({
  resourceType: 'Immunization',
  id,
  status: 'completed',
  patient: { reference: `Patient/${patientId}` },
  vaccineCode: { coding: [{ system: 'http://hl7.org/fhir/sid/cvx', code: '197' }] },
  occurrenceDateTime: date,
  ...more,
});
