// What utter gives the scripts, and what Chromium has that TypeScript's library lacks.

/** `world` is the name of the isolated world, of its binding, and of the event for `ariaNotify`. */
declare const settings: { world: string; isEager: boolean };
declare var utter: Listener | undefined;
declare const scheduler: { postTask(task: () => void, options?: { delay: number }): Promise<void> };

/** `Happening` in Swift reads these. */
type Report = { type: "shown" | "focus" | "used" | "changed" | "overflow" | "clipped" } | Speech;
type Speech =
  | { type: "typed"; text: string; isDeleted: boolean; field?: Evidence }
  | ({ type: "message"; text: string; politeness: string; language?: string; fields?: Evidence[] } & OfRegion);
type Evidence = {
  isMasked: boolean;
  names: (string | null)[];
  identifiers: (string | null)[];
  autocomplete: string;
  isSearch: boolean;
  value?: string;
};
type OfRegion = { ticker?: number; removed?: string; name?: string; role?: string };

interface Element {
  ariaActiveDescendantElement: Element | null;
  ariaErrorMessageElements: Element[] | null;
  ariaLabelledByElements: Element[] | null;
  ariaDescribedByElements: Element[] | null;
  checkVisibility(options?: { visibilityProperty: boolean }): boolean;
}

interface PerformanceNavigationTiming {
  responseStatus: number;
}
