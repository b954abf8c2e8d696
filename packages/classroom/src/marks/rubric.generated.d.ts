/** One way in which a value departs from the schema, as ajv reports it with its `verbose` option. */
export interface SchemaError {
  readonly instancePath: string;
  readonly params: { readonly additionalProperty?: string };
  readonly data: unknown;
  readonly parentSchema: { readonly description: string; readonly properties?: object };
}

/** `schema/rubric.schema.json`, which the build compiles with ajv into the module beside this file. */
export const validate: ((value: unknown) => boolean) & { errors?: readonly SchemaError[] | null };
