echo:
  handler: {echoes: true}
