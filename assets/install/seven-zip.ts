/**
 * 7-Zip, as WebAssembly. It sees one archive and one output folder, and nothing else of the disk, so
 * no name in an archive can reach outside that folder. It blocks its thread while it works.
 */
import sevenZip, { type FSNode } from '7z-wasm';
import { DataError } from '../../sim/data-error.ts';
import type { Disc } from './discs.ts';

const INPUT = 'archive';
const OUTPUT = '/output';

export interface ArchiveEntry {
  path: string;
  size: number;
}

/** The parts of Emscripten's in-memory file that its own lazily loaded files replace. */
interface LazyFile extends FSNode {
  usedBytes: number;
  stream_ops: {
    read(stream: unknown, heap: Int8Array, at: number, length: number, position: number): number;
  };
}

export async function listArchive(disc: Disc): Promise<ArchiveEntry[]> {
  const listing = await run(disc, ['l', '-slt', '-ba']);
  return [...listing.matchAll(/^Path = (.*)\n(?:.+\n)*?Size = (\d+)/gm)].map(([, path, size]) => ({
    path,
    size: Number(size),
  }));
}

/** Unpacks `only` that entry, or all. `onRead` is told how many bytes of the archive have been read. */
export async function unpackArchive(
  disc: Disc,
  folder: string,
  onRead: (bytes: number) => void,
  only?: string,
): Promise<void> {
  await run(disc, ['x', `-o${OUTPUT}`, '-y', '-bd', '-spd'], { folder, onRead, only });
}

async function run(
  { format, source }: Disc,
  command: string[],
  unpacking?: { folder: string; onRead(bytes: number): void; only?: string },
): Promise<string> {
  const printed: string[] = [];
  const faults: string[] = [];
  const { FS, NODEFS, callMain } = await sevenZip({
    print: (line) => printed.push(line),
    printErr: (line) => faults.push(line),
  });
  if (unpacking) {
    FS.mkdir(OUTPUT);
    FS.mount(NODEFS, { root: unpacking.folder }, OUTPUT);
  }

  // The archive is read as 7-Zip asks for it, so memory does not grow with the disc.
  FS.writeFile(INPUT, new Uint8Array());
  const file = FS.lookupPath(INPUT, {}).node as LazyFile;
  let bytesRead = 0;
  file.usedBytes = source.size;
  file.stream_ops = {
    ...file.stream_ops,
    read(_stream, heap, at, length, position) {
      const count = Math.max(0, Math.min(length, source.size - position));
      if (count > 0) heap.set(source.read(position, count), at);
      bytesRead += count;
      unpacking?.onRead(bytesRead);
      return count;
    },
  };

  // Its declaration leaves out the exit status that it returns.
  const status: unknown = callMain([
    ...command,
    `-t${format}`,
    '--',
    INPUT,
    ...(unpacking?.only ? [unpacking.only] : []),
  ]);
  if (status !== 0) {
    const said = [...faults, ...printed].map((line) =>
      line.replace(/^(Open )?ERRORS?:|\barchive : /g, '').trim(),
    );
    const cause = said.find((line) => /end of|error|cannot|is not|unsupported|space/i.test(line));
    throw new DataError(source.place, `7-Zip could not unpack it: ${cause ?? 'it is damaged'}`);
  }
  return `${printed.join('\n')}\n`;
}
