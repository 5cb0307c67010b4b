/** What the host tells the worker about its window. */
export interface Environment {
  /** Absolute paths of the workspace folders that are on disk. */
  readonly folders: readonly string[];
  readonly trusted: boolean;
}

/** A document as the host has it now. */
export interface DocumentRef {
  readonly uri: string;
  readonly version: number;
  readonly text: string;
  /** The absolute path, for a document on disk. */
  readonly file: string | undefined;
  /** The project that it is about, where its own place does not say so. */
  readonly root?: string | undefined;
  /** The last part of the URI. */
  readonly name: string;
}

export interface Request {
  readonly id: number;
  readonly method: string;
  readonly args: unknown;
}

export interface Progress {
  readonly done: number;
  readonly total: number;
  readonly message?: string;
}

export type Reply =
  | { readonly id: number; readonly type: 'result'; readonly value: unknown }
  | { readonly id: number; readonly type: 'error'; readonly message: string; readonly stack: string | undefined }
  | { readonly id: number; readonly type: 'progress'; readonly progress: Progress };
