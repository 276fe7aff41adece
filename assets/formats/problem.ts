import { DataError } from '../../sim/data-error.ts';

/** Something wrong in an author's file. A fault keeps the file from being used, and a warning does not. */
export interface Problem {
  severity: 'fault' | 'warning';
  file: string;
  /** From 1. */
  line?: number;
  /** Such as `space.triggers[0].when`. */
  field?: string;
  message: string;
  /** The known word that was probably meant. */
  suggestion?: string;
}

export const isFault = ({ severity }: Problem): boolean => severity === 'fault';
export const byLine = (a: Problem, b: Problem): number => (a.line ?? 0) - (b.line ?? 0);

/** A weapon script's place ends in its line and column. */
export function problemAt(place: string, message: string, severity: Problem['severity'] = 'fault'): Problem {
  const [, file = place, line] = /^(.*?):(\d+)(?::\d+)?$/.exec(place) ?? [];
  return { severity, file, ...(line && { line: Number(line) }), message };
}

export function faultOf({ place, reason }: DataError): Problem {
  return problemAt(place, reason);
}

export function errorOf({ severity, file, line, field, message, suggestion }: Problem): DataError {
  const place = [line ? `${file}:${line}` : file, severity === 'warning' && severity, field];
  const reason = suggestion === undefined ? message : `${message}; did you mean "${suggestion}"?`;
  return new DataError(place.filter(Boolean).join(': '), reason);
}

/** One line, which begins `file:line:` as a compiler's does, so that editors can go there. */
export function describeProblem(problem: Problem): string {
  return errorOf(problem).message;
}
