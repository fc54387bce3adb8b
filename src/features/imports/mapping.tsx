import { Autocomplete, Button, Group, NativeSelect, Stack, Switch, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import type { ImportPreview } from '../../domain/imports/import-calls';
import { meaningOf, withMeaning } from '../../domain/lists/meanings';
import { chosen } from '../../domain/lists/pick-lists';
import type { ImportOptions } from '../../domain/spreadsheets/options';
import { labelOptions, nameOptions, spelledOut } from '../../ui/fields/options';
import { FieldGrid } from '../../ui/fields/text-fields';
import { Hint, Section } from '../../ui/layout/page';
import { useWorkplace } from '../../ui/workplace';
import { labelOf } from './plain-words';
import type { Asking } from './use-import';

type Field = ImportPreview['fields'][number];

const [SAME, UNSAID] = ['same', 'unsaid'];

function ColumnChoice({
  field: { name, column, choices },
  preview,
  options,
  onChange,
}: Asking & { field: Field }): ReactElement {
  const { sites } = useWorkplace();
  const { [name]: constant, ...others } = options.set ?? {};
  const columns = preview.headers.map((header, at) => ({
    value: `#${at + 1}`,
    label: header.trim() || `Column ${at + 1}`,
  }));
  const setConstant = (value: string): void => {
    if (value !== constant) onChange({ set: { ...others, [name]: value } });
  };
  // While the import asks about a column, leaving a field out is an answer that has to be given.
  const isOpen =
    column === null && options.map?.[name] === undefined && preview.refusals?.some(({ option }) => option === 'map');
  const absent = isOpen
    ? [
        { value: UNSAID, label: 'Not found', disabled: true },
        { value: '', label: 'Leave it out' },
      ]
    : [{ value: '', label: 'Not in the file' }];
  const found = column === null ? (isOpen ? UNSAID : '') : `#${column + 1}`;
  return (
    <Stack gap={4}>
      <NativeSelect
        label={labelOf(name)}
        data={[...absent, { value: SAME, label: 'The same for every row' }, ...columns]}
        value={constant === undefined ? (options.map?.[name] ?? found) : SAME}
        onChange={({ currentTarget: { value } }) =>
          value === SAME ? setConstant('') : onChange({ set: others, map: { ...options.map, [name]: value } })
        }
      />
      {constant !== undefined && (
        <Autocomplete
          aria-label={`${labelOf(name)} of every row`}
          data={[...new Set(choices)]}
          renderOption={({ option }) =>
            withMeaning(option.value, name === 'infectionSite' ? meaningOf(chosen(sites, option.value)) : undefined)
          }
          defaultValue={constant}
          onOptionSubmit={setConstant}
          onBlur={({ currentTarget }) => setConstant(currentTarget.value)}
        />
      )}
    </Stack>
  );
}

export function Columns(props: Asking): ReactElement {
  const { preview, options } = props;
  const [all, { open }] = useDisclosure();
  const matters = ({ name, column }: Field): boolean =>
    column !== null ||
    name === 'outbreak' ||
    name in { ...options.set, ...options.map } ||
    preview.problems.some(({ field }) => field === name);
  const shown =
    all || preview.refusals?.some(({ option }) => option === 'map') ? preview.fields : preview.fields.filter(matters);
  return (
    <Section
      title="Columns"
      actions={
        shown.length < preview.fields.length && (
          <Button variant="default" onClick={open}>
            Show all fields
          </Button>
        )
      }
    >
      <FieldGrid columns={3}>
        {shown.map((field) => (
          <ColumnChoice key={field.name} field={field} {...props} />
        ))}
      </FieldGrid>
    </Section>
  );
}

export function Values({ preview, options, onChange }: Asking): ReactElement | null {
  const { sites } = useWorkplace();
  const rows = preview.fields.flatMap(({ name, choices, unknown }) => {
    const values = choices.length > 0 ? new Set([...Object.keys(options.values?.[name] ?? {}), ...unknown]) : [];
    return [...values].toSorted().map((value) => ({ name, choices, value }));
  });
  if (rows.length === 0) return null;
  function mean(name: string, value: string, meaning: string): void {
    onChange({ values: { ...options.values, [name]: { ...options.values?.[name], [value]: meaning } } });
  }
  return (
    <Section title="Values to explain" note={String(rows.length)} collapsible>
      <div style={{ maxHeight: 320, overflowY: 'auto' }}>
        <FieldGrid>
          {rows.map(({ name, choices, value }) => (
            <NativeSelect
              key={`${name} ${value}`}
              label={`${labelOf(name)}: ${value}`}
              data={[
                { value, label: 'As it is' },
                { value: '', label: 'Blank' },
                ...spelledOut(
                  nameOptions(
                    [...new Set(choices.filter((each) => each !== value))],
                    name === 'infectionSite' ? sites : [],
                  ),
                ),
              ]}
              value={options.values?.[name]?.[value] ?? value}
              onChange={({ currentTarget }) => mean(name, value, currentTarget.value)}
            />
          ))}
        </FieldGrid>
      </div>
    </Section>
  );
}

/** Only what the file has left open, or what has been answered already. */
export function Questions({ preview, options, onChange }: Asking): ReactElement {
  const { facilities } = useWorkplace();
  const remarks = [...(preview.refusals ?? []), ...preview.notes, ...preview.problems];
  const isAsked = (option: keyof ImportOptions): boolean =>
    option in options || remarks.some((remark) => remark.option === option);
  const select = (
    option: 'facility' | 'dateOrder' | 'dateSystem' | 'encoding',
    label: string,
    choices: Record<string, string>,
  ): ReactElement | false =>
    isAsked(option) && (
      <NativeSelect
        label={label}
        data={[{ value: '', label: 'Choose' }, ...labelOptions(choices)]}
        value={options[option] ?? ''}
        onChange={({ currentTarget }) => onChange({ [option]: currentTarget.value || undefined })}
      />
    );
  return (
    <>
      <Group align="flex-end" gap="lg" className="hidden-if-empty">
        {select(
          'facility',
          'Facility of rows that name none',
          Object.fromEntries(facilities.map(({ id, displayText }) => [id, displayText])),
        )}
        {select('dateOrder', 'A date such as 01/02 means', { dmy: '1 February', mdy: 'January 2' })}
        {select('dateSystem', 'Excel counts days from', { 1900: '1900, as usual', 1904: '1904, as on old Macs' })}
        {select('encoding', 'Encoding', {
          'utf-8': 'UTF-8',
          'windows-1252': 'Windows, Western',
          'windows-1250': 'Windows, Central European',
          macintosh: 'Old Mac',
        })}
        {isAsked('sheet') && (
          <TextInput
            label="Sheet"
            defaultValue={options.sheet}
            onBlur={({ currentTarget: { value } }) =>
              value !== (options.sheet ?? '') && onChange({ sheet: value || undefined })
            }
          />
        )}
        {isAsked('year') && (
          <TextInput
            label="Year"
            inputMode="numeric"
            defaultValue={options.year}
            onChange={({ currentTarget: { value } }) =>
              /^(19|20)\d\d$/.test(value) && onChange({ year: Number(value) })
            }
          />
        )}
      </Group>
      {isAsked('createPeople') && (
        <div>
          <Switch
            label="Add people who are not here"
            checked={Boolean(options.createPeople)}
            onChange={({ currentTarget }) => onChange({ createPeople: currentTarget.checked })}
          />
          <Hint>They are added as having left, so they change neither the census nor resident days.</Hint>
        </div>
      )}
    </>
  );
}
