import { expose } from 'comlink';
import { readWorkbook } from '../domain/spreadsheets/tables/read-workbook';

expose(readWorkbook);
