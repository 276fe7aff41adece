/** What a mod says of itself, in `mod.yaml` or in OpenReliant's `mod.ini`. */
import { basename, resolve } from 'node:path';
import { z } from 'zod';
import { DataError } from '../../sim/data-error.ts';
import { readIni } from '../formats/ini.ts';
import { faultOf, type Problem } from '../formats/problem.ts';
import { readYaml, type YamlReading } from '../formats/yaml.ts';
import { decodeText, foldName, requireAtMost } from './disk.ts';
import { Layer } from './layer.ts';
import { attempt } from './memo.ts';
import type { ModPackage } from './mod-packages.ts';
import { MANIFESTS } from './mods.ts';
import type { DataFile } from './shelves.ts';

const MAX_FILE_BYTES = 64 * 1024;
export const LONGEST_MOD_NAME = 100;
const LONGEST_DESCRIPTION = 2000;
const MOST_NEEDS = 64;

/** YAML takes `1942` for a number, and a field with nothing after it for null. */
const words = (longest: number) =>
  z
    .union([z.string().max(longest), z.number()], { error: `expected text of up to ${longest} characters` })
    .nullish()
    .transform((value) => `${value ?? ''}`.trim() || undefined);
const need = z.string().trim().min(1).max(LONGEST_MOD_NAME);

export const manifestFields = z.strictObject({
  title: words(LONGEST_MOD_NAME),
  version: words(LONGEST_MOD_NAME),
  author: words(LONGEST_MOD_NAME),
  description: words(LONGEST_DESCRIPTION),
  name: words(LONGEST_MOD_NAME),
  needs: z
    .preprocess(
      (value) => (typeof value === 'string' ? [value] : (value ?? [])),
      z.array(need).max(MOST_NEEDS),
    )
    .optional(),
});
type Manifest = Partial<z.infer<typeof manifestFields>>;

export interface ModAbout extends Manifest {
  /** What recordings, network games and other mods call it. */
  name: string;
  title: string;
  /** Every name that means it, in lower case: its own, its title, and its files' and folders'. */
  knownAs: string[];
  /** What is wrong with its manifest. */
  faults: Problem[];
  /** Places a problem at one of its needs. */
  locate?: YamlReading<unknown>['locate'];
}

/** A faulty manifest is passed over whole, so the mod goes by its file's name. */
export function aboutMod({ source, paths }: ModPackage): ModAbout {
  const { value = {}, faults, locate } = readManifest(paths);
  const stems = [source, ...paths].map((path) => basename(resolve(path)).replace(/\.(zip|hog)$/i, ''));
  const name = foldName(value.name ?? stems[0].slice(0, LONGEST_MOD_NAME));
  const title = value.title ?? stems[0].slice(0, LONGEST_MOD_NAME);
  const knownAs = [name, title, ...stems].map(foldName);
  return { ...value, name, title, knownAs, faults, locate };
}

/** The mod that a name means. One that is on comes before one that is off. */
export function modKnownAs<Mod extends { on: boolean; about: ModAbout }>(
  name: string,
  mods: readonly Mod[],
): Mod | undefined {
  const wanted = foldName(name).replace(/\.(zip|hog)$/, '');
  const meant = mods.filter(({ about }) => about.knownAs.includes(wanted));
  return meant.find(({ on }) => on) ?? meant[0];
}

export interface DescribedMod extends ModPackage {
  about: ModAbout;
}

export function described(mod: ModPackage): DescribedMod {
  return { ...mod, about: aboutMod(mod) };
}

/** Why a mod cannot serve, such as "is switched off". Undefined if it can. */
export function whyUnusable(mod: ModPackage | undefined): string | undefined {
  if (!mod) return 'is not installed';
  if (!mod.on) return 'is switched off';
  return mod.fault ? 'cannot be read' : undefined;
}

/** For each of a mod's needs that `mods` does not meet: its place in the list, and what to say of it. */
export function unmetNeeds({ about }: DescribedMod, mods: readonly DescribedMod[]): [number, string][] {
  return (about.needs ?? []).flatMap((name, at): [number, string][] => {
    const why = whyUnusable(modKnownAs(name, mods));
    return why ? [[at, `needs the mod "${name}", which ${why}`]] : [];
  });
}

/** The faults of a mod's manifest, and a warning for each need that is not met. */
export function manifestProblems(mod: DescribedMod, mods: readonly DescribedMod[]): Problem[] {
  const { title, faults, locate } = mod.about;
  const unmet = unmetNeeds(mod, mods).flatMap(
    ([at, words]) => locate?.({ path: ['needs', at], message: `${title} ${words}` }, 'warning') ?? [],
  );
  return [...faults, ...unmet];
}

type Reading = Partial<YamlReading<Manifest>> & { faults: Problem[] };

const isIni = (place: string): boolean => /\.ini$/i.test(place);

function readManifest(paths: readonly string[]): Reading {
  // A broken archive is reported as a whole, elsewhere.
  const shelves = paths
    .map((path) => attempt(() => Layer.ofMod(path).shelf('resources')))
    .flatMap((shelf) => (shelf instanceof DataError ? [] : [shelf]));
  // The first describes the mod, but any `mod.ini` has its entries read, and so must be readable.
  const readings = MANIFESTS.flatMap((name) => shelves.flatMap((shelf) => shelf.get(name) ?? []))
    .filter(({ place }, at) => at === 0 || isIni(place))
    .map((file) => attempt(() => readFile(file)))
    .map((reading): Reading => (reading instanceof DataError ? { faults: [faultOf(reading)] } : reading));
  return { ...readings.at(0), faults: readings.flatMap(({ faults }) => faults) };
}

export function manifestText({ place, open, read }: DataFile): string {
  requireAtMost(place, open?.().size ?? 0, MAX_FILE_BYTES);
  const bytes = read();
  requireAtMost(place, bytes.length, MAX_FILE_BYTES);
  return decodeText(place, bytes);
}

/** By file. The mods are looked over often, and parsing is most of the cost of a look. */
const lastReadings = new Map<string, { text: string; reading: Reading }>();

function readFile(file: DataFile): Reading {
  const text = manifestText(file);
  const last = lastReadings.get(file.place);
  const reading = last?.text === text ? last.reading : parse(text, file.place);
  lastReadings.set(file.place, { text, reading });
  return reading;
}

function parse(text: string, place: string): Reading {
  if (isIni(place)) return fromOpenReliant(text, place);
  const reading = readYaml<Manifest>(place, text, manifestFields);
  const version = reading.numberAsTyped?.(['version']) ?? reading.value?.version;
  return { ...reading, value: reading.value && { ...reading.value, version } };
}

function fromOpenReliant(text: string, file: string): Reading {
  const values = readIni(text).get('mod');
  const value = (key: string, longest = LONGEST_MOD_NAME): string | undefined =>
    values?.get(key)?.slice(0, longest) || undefined;
  const needs = (values?.get('requires') ?? '')
    .split(',')
    .flatMap((name) => name.trim().slice(0, LONGEST_MOD_NAME) || []);
  return {
    value: {
      title: value('name'),
      version: value('version'),
      author: value('author'),
      description: value('description', LONGEST_DESCRIPTION),
      needs: needs.slice(0, MOST_NEEDS),
    },
    faults: [],
    locate: ({ message }, severity) => ({ severity, file, field: '[Mod] requires', message }),
  };
}
