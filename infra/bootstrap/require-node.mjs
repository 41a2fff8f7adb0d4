// Imported first and for its effect, so that an old Node gets a sentence before it gets to anything it lacks.
const [MIN_MAJOR, MIN_MINOR] = [20, 19];
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major < MIN_MAJOR || (major === MIN_MAJOR && minor < MIN_MINOR)) {
  console.error(
    `Sortie needs Node ${MIN_MAJOR}.${MIN_MINOR} or later, and this is ${process.versions.node}.`,
  );
  // Not 1, which a pipeline would read as findings.
  process.exit(2);
}
