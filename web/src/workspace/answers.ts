import type { Bank } from 'ogive';
import { bankToJson, type ParseResponsesOptions } from 'ogive/io';
import { keepFile } from '../files/reading.js';
import { useStore } from '../state/store.js';
import { fileStem } from '../ui/format.js';
import { currentBank, findBank } from './banks.js';
import { select, selection } from './selection.js';
import { type AnswerReading, newId, type SavedAnswers, type SavedFit } from './things.js';
import { findThing, freeName, save, thingsOf, workspace } from './workspace.js';

/** The answer file that Score and Calibrate work on. */
export function useCurrentAnswers(): SavedAnswers | undefined {
  useStore(workspace);
  return findThing('answers', useStore(selection).answersId);
}

export async function addAnswers(chosen: File, options: ParseResponsesOptions = {}): Promise<string> {
  const [id, file] = [newId(), await keepFile(chosen)];
  const name = freeName({ kind: 'answers', id }, file.name);
  save({ kind: 'answers', id, name, file, reading: { options }, scoring: {} });
  select({ answersId: id });
  return id;
}

/** Without what depends on a bank's keys, which another bank must ask about afresh. */
function factsIn({ sheet, options }: AnswerReading): AnswerReading {
  const { coding: _coding, reverse: _reverse, categories: _categories, ignore: _ignore, ...facts } = options;
  return { sheet, options: facts };
}

export function readForScoring(id: string, bankId: string, reading: AnswerReading): void {
  const answers = findThing('answers', id);
  if (answers) save({ ...answers, reading: factsIn(reading), scoring: { ...answers.scoring, [bankId]: reading } });
}

/** The first change begins the file's fit. */
export function changeFit(id: string, part: Partial<SavedFit>): void {
  const answers = findThing('answers', id);
  if (!answers) return;
  const { reading } = answers;
  const before: SavedFit = answers.fit ?? { basis: 'new', model: 'PCM', referenceId: currentBank().id, reading };
  save({ ...answers, reading: part.reading ? factsIn(part.reading) : reading, fit: { ...before, ...part } });
}

const isWorkedOn = (bankId: string) =>
  findThing('bank', bankId)?.settings !== undefined ||
  thingsOf('design').some((design) => design.bankId === bankId) ||
  thingsOf('answers').some(({ fit }) => fit?.referenceId === bankId && fit.basis !== 'new');

/** A new result becomes the current bank. It replaces the fit's last one, unless the person has built on that. */
export function keepFittedBank(answersId: string, bank: Bank): void {
  const answers = findThing('answers', answersId);
  const bankJson = bankToJson(bank);
  if (!answers?.fit || answers.fit.bankJson === bankJson) return;
  const { bankId, basis, referenceId } = answers.fit;
  const replaced = bankId === undefined || isWorkedOn(bankId) ? undefined : findThing('bank', bankId);
  const id = replaced?.id ?? newId();
  const name = replaced?.name ?? freeName({ kind: 'bank', id }, `${fileStem(answers.name)}, calibrated`);
  const credit = basis === 'anchor' ? findBank(referenceId)?.credit : undefined;
  save({ kind: 'bank', id, name, bank, credit, isFit: true });
  changeFit(answersId, { bankId: id, bankJson });
  select({ bankId: id });
}
