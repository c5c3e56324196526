import { writeFileSync } from 'node:fs';
import { toJSONSchema } from 'zod/mini';
import { modelSchema } from '../../src/formats/json/schema';

/** Draft 7 is the newest that VS Code supports in full. As input, an object may have keys of the user's own. */
export function write(folder: string): void {
  const schema = toJSONSchema(modelSchema, { target: 'draft-7', io: 'input' });
  writeFileSync(`${folder}/classmodel.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
}
