import { Alert, Group, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { z } from 'zod';
import { useCommand } from '../../device/hooks/use-command';
import { useExport } from '../../device/hooks/use-export';
import { readSheets } from '../../device/read-sheets';
import { unitKey } from '../../domain/census/whereabouts';
import { groupBy } from '../../domain/core/group-by';
import { messageOf } from '../../domain/core/problem';
import { counted } from '../../domain/reports/chart';
import { NO_UNIT, residentDaysTemplate, type gridFilter } from '../../domain/resident-days/grid';
import { readUpload } from '../../domain/resident-days/read-upload';
import { monthOf, saveResidentDays, type DaysEntry } from '../../domain/resident-days/typed-days';
import { ChooseFileButton } from '../../ui/files/choose-file-button';
import { ExportButton } from '../../ui/files/export-button';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Detail } from '../../ui/layout/facts';
import { Table } from '../../ui/tables/table';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { beyondBeds } from './beyond-beds';

function Preview({ entries }: { entries: DaysEntry[] }): ReactElement {
  const { places, units } = useWorkplace();
  return (
    <Table
      label="Preview"
      rows={[...groupBy(entries, unitKey)]}
      rowKey={([key]) => key}
      columns={[
        { title: 'Location', cell: ([, [first]]) => places.distinctUnitName(first?.unitId ?? 0) || NO_UNIT },
        ...[...new Set(entries.map(monthOf))].toSorted().map((month) => ({
          title: month,
          numeric: true,
          cell: ([, own]: [string, DaysEntry[]]) => {
            const entry = own.find((each) => monthOf(each) === month);
            return entry ? (
              <>
                {entry.total}
                <Detail>{beyondBeds(units, entry.unitId, month, entry.total)}</Detail>
              </>
            ) : (
              'kept'
            );
          },
        })),
      ]}
    />
  );
}

export function UploadDialog({
  filter,
  onClose,
}: {
  filter: z.input<typeof gridFilter>;
  onClose: () => void;
}): ReactElement {
  const [workplace, save] = [useWorkplace(), useCommand(saveResidentDays)];
  const template = useExport(residentDaysTemplate, filter, 'xlsx');
  const [file, setFile] = useState<{ name: string; entries?: DaysEntry[]; error?: string }>();

  async function read(chosen: File): Promise<void> {
    const known = { facilities: workplace.keptFacilities, units: workplace.units, today: todayAt(workplace) };
    setFile({ name: chosen.name });
    try {
      setFile({ name: chosen.name, entries: readUpload(await readSheets(chosen), known) });
    } catch (error) {
      setFile({ name: chosen.name, error: messageOf(error) });
    }
  }

  return (
    <FormDialog
      title="Upload Days"
      saveLabel="Upload"
      dialog={{ close: onClose }}
      saveDisabled={!file?.entries}
      onSave={async () => {
        await save({ entries: file?.entries });
        return `${counted(file?.entries?.length ?? 0, 'value')} saved`;
      }}
    >
      <Text>
        Download the template, fill it in, and choose it here. A blank cell keeps what is there, and 0 overwrites it.
      </Text>
      <Group gap="xs">
        <ExportButton label="Download Template" what="the template" build={template} offerPassword={false} />
        <ChooseFileButton
          what="Resident days file"
          accept=".xlsx"
          loading={file && !file.entries && !file.error}
          onChoose={read}
        >
          Choose File
        </ChooseFileButton>
      </Group>
      {file?.error && (
        <Alert color="red" title={`${file.name} cannot be uploaded`} style={{ whiteSpace: 'pre-line' }}>
          {file.error}
        </Alert>
      )}
      {file?.entries && (
        <>
          <Text fw={600}>{file.name}</Text>
          <Preview entries={file.entries} />
        </>
      )}
    </FormDialog>
  );
}
