import { statSync } from 'node:fs';
import { InputError } from '../../support/input-error';
import type { Monitor } from '../../support/monitor';
import { pathOf } from '../disk';
import type { Workspace } from '../workspace';
import type { FoundFile, SkippedFile } from './discovery';

interface Entry<Item> {
  /** The text of an open document, or else what the file system says of the file. */
  stamp: string;
  items: Item[];
  reason?: string;
}

function stampOf(workspace: Workspace, uri: string): string {
  const buffer = workspace.buffers.get(uri);
  if (buffer) return buffer.text;
  try {
    const { size, mtimeMs, ctimeMs } = statSync(pathOf(uri));
    return `\0${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    // Reading it will say what is wrong.
    return '\0';
  }
}

/** What has been read from some files. Only a file that has changed is read again, also after a cancelled run. */
export class FileCache<Item> {
  private readonly entries = new Map<string, Entry<Item>>();

  constructor(
    private readonly activity: string,
    private readonly read: (found: FoundFile) => Promise<Item[]>,
  ) {}

  async update(
    workspace: Workspace,
    files: ReadonlyMap<string, FoundFile>,
    monitor: Monitor,
  ): Promise<{ items: Item[]; skipped: SkippedFile[] }> {
    for (const uri of this.entries.keys()) if (!files.has(uri)) this.entries.delete(uri);
    const items: Item[][] = [];
    const skipped: SkippedFile[] = [];
    for (const [uri, found] of files) {
      monitor.checkpoint();
      const stamp = stampOf(workspace, uri);
      if (this.entries.get(uri)?.stamp !== stamp) {
        monitor.progress(this.activity, items.length / files.size);
        this.entries.set(uri, await this.entryOf(found, stamp));
      }
      const entry = this.entries.get(uri)!;
      items.push(entry.items);
      if (entry.reason) skipped.push({ ...found, reason: entry.reason });
    }
    return { items: items.flat(), skipped };
  }

  private async entryOf(found: FoundFile, stamp: string): Promise<Entry<Item>> {
    try {
      return { stamp, items: await this.read(found) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return {
        stamp,
        items: [],
        reason: error.place.line ? `Line ${error.place.line}: ${error.message}` : error.message,
      };
    }
  }
}
