// What utter gives the scripts, and what Chromium has that TypeScript's library lacks.

/** `world` is the name of the isolated world, of its binding, and of the event for `ariaNotify`. */
declare const settings: { world: string; isEager: boolean; keypad?: Binding[] };
declare var utter: Listener | undefined;
declare const scheduler: { postTask(task: () => void, options?: { delay: number }): Promise<void> };

/** `PageEvent` and `LiveRegions` in Swift read these. */
type PageReport =
  | { type: "shown" | "focus" | "used" | "changed" | "overflow" | "clipped" }
  | { type: "key"; name?: string }
  | (Speech & { fields: Evidence[] });
type Speech =
  | { type: "typed"; text: string; isDeleted: boolean; field?: Evidence }
  | { type: "notified"; text: string; isUrgent: boolean; language?: string; isPrivate: boolean }
  | RegionEdit;
/** The first `kept` lines are as they were, and a number stands for an earlier line that is too. */
type RegionEdit = {
  type: "region";
  region: number;
  around: Holder[];
  wasShown: boolean;
  isShown: boolean;
  isExposed: boolean;
  /** The lines before the edit, unless utter has them. */
  earlier?: (Line | number)[];
  kept: number;
  lines: (Line | number)[];
  /** The other regions that have left the page. */
  gone: number[];
};
/** A line `isRewritten` if none of its text nodes has been read before. */
type Line = { id: number; holders: Holder[]; pieces: Piece[]; isRewritten: boolean };
type Piece = { text: string; language?: string; isPrivate?: boolean };
type Holder = {
  id: number;
  role?: string;
  live?: string;
  atomic?: string;
  relevant?: string;
  busy?: string;
  name?: string;
  isPrivate?: boolean;
};
/** A key of utter.yaml's. One without `shift` is a character, whichever keys make it. */
type Binding = { name: string; key?: string; code?: string; shift?: boolean; held: string[] };
type Markup = {
  tag: string;
  attributes?: Record<string, string>;
  language?: string;
  isPrivate: boolean;
  selector?: string;
  display?: string;
  flexFlow?: string;
  overflow?: string;
  dangling?: string[];
  position?: string;
  hasOwnPointer?: boolean;
  isSkippable?: boolean;
};
type SelectionEnd = { node: Node; offset: number; startsWithSpace?: boolean };
/** Where a screen reader's cursor is, beside or on a node. */
type Side = "before" | "on" | "after";
type Evidence = {
  isMasked: boolean;
  isPrivate?: boolean;
  names: (string | null)[];
  identifiers: (string | null)[];
  group?: string;
  autocomplete: string;
  isSearch: boolean;
  value?: string;
};

interface Element {
  ariaActiveDescendantElement: Element | null;
  ariaLabelledByElements: Element[] | null;
  ariaDescribedByElements: Element[] | null;
  checkVisibility(options?: { visibilityProperty: boolean }): boolean;
}

interface ShadowRoot {
  getSelection(): Selection | null;
}
interface CSSStyleDeclaration {
  whiteSpaceCollapse: string;
}
interface PerformanceNavigationTiming {
  responseStatus: number;
}
