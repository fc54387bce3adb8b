import type { z } from 'zod';
import type { Right } from './rights';
import type { Route } from './route';

/** What commands and queries have in common. Alone, it declares work that only the server can do, such as accounts. */
export interface Call<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  name: string;
  summary: string;
  right: Right;
  route: Route;
  input: Input;
  output: Output;
}

export function defineCall<Input extends z.ZodObject, Output extends z.ZodType>(
  call: Call<Input, Output>,
): Call<Input, Output> {
  return call;
}
