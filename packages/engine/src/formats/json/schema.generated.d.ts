/** One way in which a value departs from the schema, as ajv reports it with its `verbose` option. */
export interface SchemaError {
  readonly keyword: string;
  readonly instancePath: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly data: unknown;
  readonly parentSchema: {
    readonly description?: string;
    readonly properties?: object;
  };
}

/** `schema/cave.schema.json`, which the build compiles with ajv into the module beside this file. */
export const validate: ((value: unknown) => boolean) & { errors?: readonly SchemaError[] | null };
