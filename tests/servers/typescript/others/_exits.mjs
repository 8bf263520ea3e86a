export const exits = { config: {}, handler: () => process.exit(3) };
