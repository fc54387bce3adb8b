import { expose } from 'comlink';
import { readWorkbook } from '../domain/imports/tables/read-workbook';

expose(readWorkbook);
