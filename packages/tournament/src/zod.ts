/*! Holds parts of zod, copyright Colin McDonnell, under the MIT license in zod-LICENSE beside this file. */
// The build bundles this file. Imported whole, zod loads the messages of all its languages, which would add about 70 ms
// to the start of every file tool.
export { en } from "zod/locales";
export {
  array,
  boolean,
  discriminatedUnion,
  enum,
  gte,
  type infer,
  int,
  literal,
  lte,
  maxLength,
  minLength,
  nullable,
  number,
  object,
  optional,
  refine,
  string,
  tuple,
  union,
  unknown,
  type ZodMiniType,
} from "zod/mini";
