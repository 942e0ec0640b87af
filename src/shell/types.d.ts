// What the page's scripts, the workers, the app and the post-build step promise each other.

type Language = "pt" | "en";
type Problem = "browser" | "download" | "crash";

/** What the app calls. */
interface Shell {
  /** Ends the static first screen, and returns the letters typed on it, followed by a line break if they were sent. */
  started(): string;
  /** Keeps the page and one language's everyday words for offline play. */
  keepOffline(wordsLanguage: Language): void;
  /** What `downloadAll` would fetch, or -1 where offline play is unavailable. */
  missingBytes(): Promise<number>;
  downloadAll(onProgress: (percent: number) => void): Promise<void>;
  /** Calls back when another version is wholly fetched and only needs `applyUpdate`. */
  onUpdate(callback: () => void): void;
  /** Reloads this tab into the new version. Other tabs carry on with theirs. */
  applyUpdate(): Promise<void>;
  crashed(): void;
}

interface Window {
  pecinhasShell: Shell;
  pecinhasProblem?: Problem;
  pecinhasShowProblem(problem: Problem): void;
}

interface Visit {
  /** The route, as in `palpite/livre`. Home is empty. */
  path: string;
  language: Language;
  wordsLanguage: Language;
  hasPlayed: boolean;
}

/** One file of the site, as the service worker knows it. */
interface SiteFile {
  path: string;
  /** Bytes to download. */
  size: number;
  /** The start of its SHA-256, in hex. Empty for the page, which some hosts add to. */
  hash: string;
  /** Files of a group are kept together: `core`, `pt`, `en` or `coach`. */
  group?: string;
}

/** What the page asks the service worker. */
type Question =
  | { kind: "build" }
  | { kind: "take-over" }
  | { kind: "missing" }
  | { kind: "download"; path: string }
  | { kind: "keep"; build: string; language?: Language; used: string[] };

interface Answers {
  build: string;
  "take-over": void;
  missing: SiteFile[];
  download: void;
  keep: void;
}

/** Given to the page and the service worker by the post-build step. */
declare const BUILD: { id: string; offline: boolean; isSplit: boolean };
/** Given to the page by the post-build step. */
declare const START: {
  wasmBytes: number;
  /** The address of each file of everyday words, by its stem. */
  words: Record<string, string>;
};
/** Given to the service worker by the post-build step. */
declare const FILES: SiteFile[];
/** Defined by wasm-bindgen's script, to which the post-build step appends wasm-loader.js. */
declare function wasm_bindgen(options: { module_or_path: Response | ArrayBuffer }): Promise<unknown>;
