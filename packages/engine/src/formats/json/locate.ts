import { createScanner } from "jsonc-parser";
import type { Path } from "../../model/diagnostic.js";
import type { Span } from "../../model/text-edits.js";

/** An item of a list, or a field of an object. */
export interface Member {
  readonly index: number;
  readonly key?: Span;
  /** The value's first token. */
  readonly value: Span;
  /** The offset just past the whole value. */
  end: number;
  /** The offset of the comma that follows it. */
  comma?: number;
}

/** What a list or an object holds. */
export interface Container {
  readonly members: Member[];
  readonly byName: Map<string, Member>;
}

/** Where a member begins, which for a field is at its key. */
export function startOf({ key, value }: Member): number {
  return (key ?? value).offset;
}

/** Finds the place of a path in well-formed JSON. It scans only the containers on the way, and each once. */
export class JsonLocator {
  private readonly containers = new Map<number, Container>();
  private root?: Member;

  constructor(readonly text: string) {}

  /** The span of the value at `path`, or of its key. A path that leads nowhere gives the last place on its way. */
  find(path: Path, part: "key" | "value" = "value"): Span {
    const member = this.memberAt(path);
    return member[part] ?? member.value;
  }

  /** The member at `path`, or the last on its way. */
  memberAt(path: Path): Member {
    let member = this.rootMember();
    for (const step of path) {
      const { members, byName } = this.inside(member);
      const next = typeof step === "number" ? members[step] : byName.get(step);
      if (!next) break;
      member = next;
    }
    return member;
  }

  /** What a member's value holds, which is nothing unless it is a list or an object. */
  inside({ value: { offset } }: Member): Container {
    const container = this.containers.get(offset) ?? this.scan(offset);
    this.containers.set(offset, container);
    return container;
  }

  private rootMember(): Member {
    if (this.root) return this.root;
    const scanner = createScanner(this.text, true);
    scanner.scan();
    this.root = { index: 0, value: { offset: scanner.getTokenOffset(), length: 1 }, end: this.text.length };
    return this.root;
  }

  private scan(start: number): Container {
    const container: Container = { members: [], byName: new Map() };
    const { members, byName } = container;
    if (!"[{".includes(this.text[start])) return container;
    const isObject = this.text[start] === "{";
    const scanner = createScanner(this.text, true);
    scanner.setPosition(start + 1);
    let key: (Span & { name: string }) | undefined;
    for (let depth = 1; depth > 0 && scanner.getPosition() < this.text.length; ) {
      scanner.scan();
      const offset = scanner.getTokenOffset();
      const first = this.text[offset];
      if (depth === 1 && first === ",") members[members.length - 1].comma = offset;
      else if (depth === 1 && !":]}".includes(first)) {
        const span = { offset, length: scanner.getTokenLength() };
        if (isObject && !key) key = { ...span, name: scanner.getTokenValue() };
        else {
          members.push({ index: members.length, key, value: span, end: offset + span.length, comma: undefined });
          if (key) byName.set(key.name, members[members.length - 1]);
          key = undefined;
        }
      }
      if (first === "[" || first === "{") depth++;
      else if ((first === "]" || first === "}") && --depth === 1) members[members.length - 1].end = offset + 1;
    }
    return container;
  }
}

/** The comments in well-formed JSON or a stretch of it, and the commas that nothing follows. */
export function findExtras(text: string): { comments: Span[]; trailingCommas: Span[] } {
  const [comments, trailingCommas]: Span[][] = [[], []];
  const scanner = createScanner(text, false);
  let comma: number | undefined;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const first = text[offset];
    if (first === "/") comments.push({ offset, length: scanner.getTokenLength() });
    else if (!" \t\n".includes(first)) {
      if (comma !== undefined && "]}".includes(first)) trailingCommas.push({ offset: comma, length: 1 });
      comma = first === "," ? offset : undefined;
    }
  }
  return { comments, trailingCommas };
}
