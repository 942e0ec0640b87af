// What the page's scripts, the workers, the app and the post-build step promise each other.

type Language = "pt" | "en";
type Problem = "browser" | "download" | "outdated" | "crash";

/** What the app calls. */
interface Shell {
  /** Ends the static first screen. */
  started(): void;
  /** Ends its typing, and gives the letters once, followed by a line break if they were sent. */
  takeEarlyLetters(): string;
  /** A data file, unpacked. Here and below, a stalled download fails, and the next call makes a new request. */
  words(stem: string, onPercent: (percent: number) => void): Promise<Uint8Array>;
  /** The part that the manifests give a route, such as `ajustes`. */
  partOf(path: string): string | undefined;
  /** Applies a part's style sheets, and gives its modules, which are none unless the app is split. */
  loadPart(name: string): Promise<WebAssembly.Module[]>;
  /** The worker raises `error` if it can't start. */
  startWorker(name: string): Worker;
  /** Keeps the page and one language's everyday words for offline play. */
  keepOffline(wordsLanguage: Language): void;
  /** What `downloadAll` would fetch, or -1 where offline play is unavailable. */
  missingBytes(): Promise<number>;
  downloadAll(onProgress: (percent: number) => void): Promise<void>;
  /** Calls back when another version is wholly fetched, or when `isOutdated` becomes true. */
  onUpdate(callback: () => void): void;
  /** Whether the last failed download found a newer version on the host, so that only `applyUpdate` can help. */
  isOutdated(): boolean;
  /** Reloads this tab into the new version. Other tabs carry on with theirs. */
  applyUpdate(): Promise<void>;
  crashed(message: string): void;
}

interface Window {
  pecinhasShell: Shell;
  pecinhasProblem?: Problem;
  pecinhasShowProblem(problem: Problem, reload?: () => void): void;
}

interface Navigator {
  /** Only Chromium has it. */
  connection?: { saveData: boolean };
}

interface Visit {
  /** The route, as in `ajustes`. Home is empty. */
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
  /** Files of a group are kept together: `core`, or a language, alone or followed by `-later` or `-meanings`. */
  group?: string;
}

/** What the page asks the service worker. */
type Question =
  | { kind: "build" }
  | { kind: "take-over" }
  | { kind: "missing" }
  | { kind: "download"; path: string }
  // An open tab of an older build may send no groups.
  | { kind: "keep"; build: string; groups?: string[]; used: string[] };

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
  /** The parts whose first screen is in the page: where most players go from home. */
  firstParts: string[];
  /** The path on which `first_guess` plays. */
  firstGuess: string | null;
  /** From the manifests: a pattern of paths, their part and their word lists. The first match counts. */
  screens: [pattern: string, part: string | null, lists: string[]][];
  /** The style sheets of each part, but for those that are in the page. */
  styles: Record<string, string[]>;
  /** Each data file, by its stem. */
  words: Record<string, [version: string, size: number]>;
  /** The pieces of meanings are too many to list, so they share one version. */
  meanings: string;
};
/** Given to the service worker by the post-build step. */
declare const FILES: SiteFile[];
/** Defined by wasm-bindgen's script, to which the post-build step appends wasm-loader.js. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
