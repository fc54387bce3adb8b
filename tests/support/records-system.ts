import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { getStatus, indexSearchParameterBundle, indexStructureDefinitionBundle } from '@medplum/core';
import { readJson } from '@medplum/definitions';
import { FhirRouter, makeSimpleRequest, MemoryRepository } from '@medplum/fhir-router';

const PAGE = 2;
let indexed = false;

/**
 * Medplum's FHIR server on loopback, with small pages and a token endpoint. A test can set:
 * - `failures`: statuses that come first;
 * - `ignored`: search parameters that it disregards;
 * - `intercept(request)`: to answer `[status, body, headers]` itself, or else nothing.
 */
export async function startRecordsSystem() {
  if (!indexed) {
    for (const name of ['types', 'resources'])
      indexStructureDefinitionBundle(readJson(`fhir/r4/profiles-${name}.json`));
    indexSearchParameterBundle(readJson('fhir/r4/search-parameters.json'));
    indexed = true;
  }
  const [router, repository] = [new FhirRouter(), new MemoryRepository()];
  // Served as they were put, with a test's own `meta` or a part that is not valid.
  const asPut = new Map();
  const served = (resource) => asPut.get(`${resource.resourceType}/${resource.id}`) ?? resource;
  const system = {
    failures: [],
    ignored: [],
    token: 'first',
    put(resource) {
      asPut.set(`${resource.resourceType}/${resource.id}`, resource);
      return repository.updateResource({ ...resource, meta: undefined });
    },
    remove: (type, id) => repository.deleteResource(type, id),
  };

  async function answer(request) {
    const { url, headers } = request;
    const intercepted = await system.intercept?.({ url, headers, form: new URLSearchParams(await text(request)) });
    if (intercepted) return intercepted;
    if (url === '/token')
      return headers.authorization === `Basic ${btoa('wardlight:a-test-secret')}`
        ? [200, { access_token: system.token }]
        : [401, {}];
    if (headers.authorization !== `Bearer ${system.token}`) return [401, {}];
    if (system.failures.length > 0) return [system.failures.shift(), {}];
    const asked = new URL(url, system.address);
    if (asked.search) asked.searchParams.set('_count', String(PAGE));
    for (const name of system.ignored) asked.searchParams.delete(name);
    const [outcome, body] = await router.handleRequest(
      makeSimpleRequest('GET', (asked.pathname + asked.search).replace('/fhir/', '')),
      repository,
    );
    asked.searchParams.set('_offset', String(Number(asked.searchParams.get('_offset')) + PAGE));
    const link = body?.entry?.length === PAGE ? [{ relation: 'next', url: system.nextPage ?? asked.href }] : undefined;
    const entry = body?.entry?.map(({ resource }) => ({ resource: served(resource) }));
    return [getStatus(outcome), entry ? { ...body, entry, link } : body && served(body)];
  }
  const server = createServer((request, response) => {
    void answer(request).then(([status, body, headers]) =>
      response.writeHead(status, { 'retry-after': '0', ...headers }).end(JSON.stringify(body)),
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

export const order = (id, more = {}) => ({
  resourceType: 'MedicationRequest',
  id,
  status: 'active',
  intent: 'order',
  subject: { reference: 'Patient/p1' },
  authoredOn: '2026-03-02',
  medicationCodeableConcept: { text: 'Cephalexin 500 MG Oral Capsule' },
  ...more,
});

export const bundle = (...resources) => ({
  resourceType: 'Bundle',
  type: 'searchset',
  entry: resources.map((resource) => ({ resource })),
});
