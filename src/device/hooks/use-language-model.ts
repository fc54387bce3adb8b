import { modelStatus } from '../../domain/assistant/language-model';
import { useSessionState } from '../session';
import { useServerQuery } from './use-server';

/** Whether a language model is set, and the server that asks it is in reach. */
export function useHasModel(): boolean {
  const offline = useSessionState((state) => state.link === 'offline');
  return (useServerQuery(modelStatus, {}).data?.available ?? false) && !offline;
}
