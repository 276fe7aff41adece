import type { z } from 'zod';
import { namingZips } from '../../assets/library/zipped-mods.ts';

const SYSTEM_CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file stands where a folder should',
  EEXIST: 'a file of that name is in the way',
  EBUSY: 'another program is using it',
  EIO: 'the disk could not be read or written',
  ELOOP: 'it is a link that leads back to itself',
  ENAMETOOLONG: 'its name is too long',
  EMFILE: 'too many files are open',
};

/** A failure in a player's words, with no stack trace. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return SYSTEM_CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? namingZips(error.message);
}

/** The cause, after the file's name where the system gave one. */
export function describeFailure(error: unknown): string {
  const { path, code = '' } = Object(error) as NodeJS.ErrnoException;
  return path && code in SYSTEM_CAUSES ? `${path}: ${causeOf(error)}` : causeOf(error);
}

/** The first thing that a schema found wrong, and where. */
export function firstIssue({ issues: [issue] }: z.ZodError): string {
  return issue.path.length > 0 ? `${issue.path.join('.')}: ${issue.message}` : issue.message;
}
