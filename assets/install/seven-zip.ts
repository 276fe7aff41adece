/**
 * 7-Zip, as WebAssembly. It sees one archive and one output folder, and nothing else of the disk, so
 * no name in an archive can reach outside that folder. It blocks its thread while it works.
 */
import sevenZip, { type FileSystem, type FSNode } from '7z-wasm';
import { DataError } from '../../sim/data-error.ts';
import type { ByteSource } from '../formats/bytes.ts';
import type { Disc } from './discs.ts';

const INPUT = 'archive';
const OUTPUT = '/output';
const WRITABLE_BY_OTHERS = 0o022;
const OWNER_READS_AND_WRITES = 0o600;

/** Both calls return what 7-Zip found wrong, since damage far from the wanted file does no harm. */
interface Outcome {
  fault?: DataError;
}

interface Unpacking {
  folder: string;
  /** One entry's path, to leave the others out. */
  only?: string;
  /** Told how many bytes of the archive have been read. */
  onRead(bytes: number): void;
}

export async function listArchive(
  disc: Disc,
): Promise<Outcome & { entries: { path: string; size: number }[] }> {
  const { output, fault } = await run(disc, ['l', '-slt']);
  // Each entry is a paragraph of fields, after a rule that ends the archive's own.
  const matches = output
    .slice(output.indexOf('\n----------\n'))
    .matchAll(/^Path = (.*)\n(?:.+\n)*?Size = (\d+)/gm);
  return { entries: [...matches].map(([, path, size]) => ({ path, size: Number(size) })), fault };
}

export function unpackArchive(disc: Disc, unpacking: Unpacking): Promise<Outcome> {
  return run(disc, ['x', `-o${OUTPUT}`, '-y', '-bd', '-spd'], unpacking);
}

async function run(
  { format, source }: Disc,
  command: string[],
  unpacking?: Unpacking,
): Promise<Outcome & { output: string }> {
  const printed: string[] = [];
  const print = (line: string): number => printed.push(line);
  const { FS, NODEFS, callMain } = await sevenZip({ print, printErr: print });
  provideInput(FS, source, unpacking?.onRead);
  if (unpacking) {
    FS.mkdir(OUTPUT);
    FS.mount(NODEFS, { root: unpacking.folder }, OUTPUT);
    // 7-Zip cannot see the player's umask, and would make each file writable by everyone.
    const { chmod } = FS;
    FS.chmod = (path, mode, dontFollow) =>
      chmod(path, (mode & ~WRITABLE_BY_OTHERS) | OWNER_READS_AND_WRITES, dontFollow);
  }

  // Its declaration leaves out the exit status that it returns.
  const status: unknown = callMain([
    ...command,
    `-t${format}`,
    '--',
    INPUT,
    ...(unpacking?.only ? [unpacking.only] : []),
  ]);
  const output = `${printed.join('\n')}\n`;
  if (status === 0) return { output };
  const cause = printed
    .map((line) => line.replace(/^(Open |System )?ERRORS?:|\barchive : /g, '').trim())
    .find((line) => /end of|error|cannot|is not|unsupported|space/i.test(line));
  return {
    output,
    fault: new DataError(source.place, `7-Zip could not unpack it: ${cause ?? 'it is damaged'}`),
  };
}

/** The parts of Emscripten's in-memory file that its own lazily loaded files replace. */
interface LazyFile extends FSNode {
  usedBytes: number;
  stream_ops: {
    read(stream: unknown, heap: Int8Array, at: number, length: number, position: number): number;
  };
}

/** The archive is read as 7-Zip asks for it, so memory does not grow with the disc. */
function provideInput(files: FileSystem, source: ByteSource, onRead?: (bytes: number) => void): void {
  files.writeFile(INPUT, new Uint8Array());
  const file = files.lookupPath(INPUT).node as LazyFile;
  let bytesRead = 0;
  file.usedBytes = source.size;
  file.stream_ops = {
    ...file.stream_ops,
    read(_stream, heap, at, length, position) {
      const count = Math.max(0, Math.min(length, source.size - position));
      if (count > 0) heap.set(source.read(position, count), at);
      bytesRead += count;
      onRead?.(bytesRead);
      return count;
    },
  };
}
