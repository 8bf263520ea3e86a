quick:
  handler: {returns: done}

# Its progress makes a server answer with a stream, if the call asks for progress.
reporting:
  handler: {progress: [{progress: 1, total: 2}], returns: done}

# The same, and the stream stays open until a `release` step.
held:
  handler: {progress: [{progress: 1, total: 2}], waits: true, returns: done}
