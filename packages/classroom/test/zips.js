import { crc32, deflateRawSync } from "node:zlib";

function record(signature, fields, name = Buffer.alloc(0)) {
  const numbers = [[4, signature], ...fields].map(([width, value]) => {
    const bytes = Buffer.alloc(width);
    bytes.writeUIntLE(value, 0, width);
    return bytes;
  });
  return Buffer.concat([...numbers, name]);
}

/**
 * A zip of these files, written by hand so that it can be wrong. In place of a file's content, an object may give
 * `{ content, name, size, crc, flags, mode }`, where `name` is bytes and `size` is what the zip states.
 */
export function zipOf(files) {
  const [bodies, list] = [[], []];
  const deflated = new Map();
  let offset = 0;
  for (const [key, file] of Object.entries(files)) {
    const { content = file, name = Buffer.from(key), flags = 0, mode = 0o100644 } = file;
    const packed = deflated.get(content) ?? deflateRawSync(content);
    deflated.set(content, packed);
    const { size = Buffer.byteLength(content), crc = crc32(content) } = file;
    const shared = [
      [2, 20],
      [2, flags],
      [2, 8],
      [4, 0],
      [4, crc],
      [4, packed.length],
      [4, size],
      [2, name.length],
      [2, 0],
    ];
    list.push(record(0x02014b50, [[2, 0x314], ...shared, [6, 0], [4, mode * 2 ** 16], [4, offset]], name));
    bodies.push(record(0x04034b50, shared, name), packed);
    offset += 30 + name.length + packed.length;
  }
  const contents = Buffer.concat(list);
  const end = [
    [4, 0],
    [2, list.length],
    [2, list.length],
    [4, contents.length],
    [4, offset],
    [2, 0],
  ];
  return Buffer.concat([...bodies, contents, record(0x06054b50, end)]);
}
