// The build gives the engine's GraphML reader this module in place of saxes, which is fetched only when GraphML turns up.

/** Stands in for the parser until it has arrived, and reports that as the parser would report a fault. */
class MissingParser {
  readonly position = 0;
  private onError?: (error: Error) => void;

  on(event: string, listener: (error: Error) => void): void {
    if (event === "error") this.onError = listener;
  }

  write(): void {
    void fetchXmlParser();
    this.onError?.(new Error("its reader has not loaded yet, so try again in a moment"));
  }
}

/** The parser's class, once it has arrived. */
export let SaxesParser: unknown = MissingParser;

/** Fetches the parser. After a failure the reading says so, and the next one tries again. */
export async function fetchXmlParser(): Promise<void> {
  SaxesParser = (await import("saxes").catch(() => undefined))?.SaxesParser ?? MissingParser;
}
