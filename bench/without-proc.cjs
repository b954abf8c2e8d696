// Loaded into the measured process, to hide Linux's /proc from it, as on macOS and Windows.
const fs = require("node:fs");

for (const name of ["openSync", "readdirSync", "readlinkSync"]) {
  const real = fs[name];
  fs[name] = (path, ...rest) => real(String(path).startsWith("/proc/") ? `/absent${path}` : path, ...rest);
}
