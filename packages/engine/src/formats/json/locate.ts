import { createScanner } from "jsonc-parser";
import type { Path } from "../../document/diagnostic.js";
import type { Span } from "../../document/edits.js";

interface Member {
  readonly key?: Span;
  readonly value: Span;
}

/** Finds the place of a path in well-formed JSON. It scans only the containers on the way, and each once. */
export class JsonLocator {
  private readonly containers = new Map<number, Map<string | number, Member>>();

  constructor(private readonly text: string) {}

  /** The span of the value at `path`, or of its key. A path that leads nowhere gives the last place on its way. */
  find(path: Path, part: "key" | "value" = "value"): Span {
    const scanner = createScanner(this.text, true);
    scanner.scan();
    let member: Member = { value: { offset: scanner.getTokenOffset(), length: 1 } };
    for (const step of path) {
      const next = this.membersAt(member.value.offset).get(step);
      if (!next) break;
      member = next;
    }
    return member[part] ?? member.value;
  }

  private membersAt(start: number): Map<string | number, Member> {
    const members = this.containers.get(start) ?? this.scanMembers(start);
    this.containers.set(start, members);
    return members;
  }

  private scanMembers(start: number): Map<string | number, Member> {
    const members = new Map<string | number, Member>();
    if (!"[{".includes(this.text[start])) return members;
    const isObject = this.text[start] === "{";
    const scanner = createScanner(this.text, true);
    scanner.setPosition(start + 1);
    let key: (Span & { name: string }) | undefined;
    for (let depth = 1; depth > 0 && scanner.getPosition() < this.text.length; ) {
      scanner.scan();
      const offset = scanner.getTokenOffset();
      const first = this.text[offset];
      if (depth === 1 && !",:]}".includes(first)) {
        const span = { offset, length: scanner.getTokenLength() };
        if (isObject && !key) key = { ...span, name: scanner.getTokenValue() };
        else {
          members.set(key?.name ?? members.size, { key, value: span });
          key = undefined;
        }
      }
      if (first === "[" || first === "{") depth++;
      else if (first === "]" || first === "}") depth--;
    }
    return members;
  }
}
