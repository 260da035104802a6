/** The test's own line that has called this package, so that a failure or a step can point at it. */
class Caller {
  trace = new Error();

  /** The frames outside this package. */
  get frames() {
    return (this.trace.stack ?? "").split("\n").filter((line) => /^ +at /.test(line) && !line.includes(__dirname));
  }

  get location() {
    const [, file, line, column] = this.frames[0]?.match(/(?:\(|at (?:async )?)(?:file:\/\/)?(\/.*):(\d+):(\d+)/) ?? [];
    return file ? { file, line: Number(line), column: Number(column) } : undefined;
  }

  /** @param {unknown} error */
  blame(error) {
    if (error instanceof Error) error.stack = [`${error.name}: ${error.message}`, ...this.frames].join("\n");
    return error;
  }
}

module.exports = { Caller };
