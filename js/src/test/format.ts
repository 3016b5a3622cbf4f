// Apart from the reader, so that a bundle which only saves tests leaves that out.

export const SAVE_FORMAT = 'ogive-test';
export const SAVE_VERSION = 2;
