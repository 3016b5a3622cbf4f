// What the workspace keeps. These shapes are stored, in IndexedDB and in project files.
import type { Bank, BankSettings, Design } from 'ogive';
import type { ParseBankOptions, ParseResponsesOptions } from 'ogive/io';
import type { FitSettings } from '../calibrate/fit.js';
import type { KeptFile, Reading } from '../files/reading.js';

interface Named {
  id: string;
  name: string;
}

export interface BankSource extends Reading<ParseBankOptions> {
  file: KeptFile;
  /** More columns for the same items, or the thresholds of a Winsteps bank. */
  second?: KeptFile;
  mean?: number;
  sd?: number;
}

export interface SavedBank extends Named {
  kind: 'bank';
  bank: Bank;
  /** The file that it was read from, if any. */
  source?: BankSource;
  /** What the person set by hand. It is already in `bank`, and is set again when the file is read again. */
  settings?: BankSettings;
  isFit?: boolean;
  /** What must be said wherever it is given as a test. */
  credit?: string;
}

export type AnswerReading = Reading<ParseResponsesOptions>;

export interface SavedFit extends FitSettings {
  reading: AnswerReading;
  /** The bank whose items are refitted, or are the anchors. */
  referenceId: string;
  /** The bank that the fit gave, and that bank's JSON before any change by hand. */
  bankId?: string;
  bankJson?: string;
}

export interface SavedAnswers extends Named {
  kind: 'answers';
  file: KeptFile;
  /** What is true of the file whichever bank it is read with. Each new use starts from it. */
  reading: AnswerReading;
  /** How it is read for scoring, by the bank's id. */
  scoring: Record<string, AnswerReading>;
  fit?: SavedFit;
}

export interface Rules {
  design: Design;
  /** The highest exposure rate. The design's exposure parameters are tuned to it. */
  ceiling?: number;
}

export interface SavedDesign extends Named {
  kind: 'design';
  bankId: string;
  rules: Rules;
}

/** Which two of a bank's designs are compared, and which of those is given as a test. */
export interface SavedComparison {
  kind: 'comparison';
  id: string;
  bankId: string;
  designIds: (string | null)[];
  chosen: number;
  title?: string;
}

export type NamedThing = SavedBank | SavedAnswers | SavedDesign;
export type Thing = NamedThing | SavedComparison;

/** Ids sort by age. */
export const newId = () => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
