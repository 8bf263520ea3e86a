const returning = (result) => ({ config: {}, handler: () => result });

export const fine = returning({ content: [{ type: "text", text: "fine" }] });

// As slicing a string can leave half of a character.
export const surrogate = returning({ content: [{ type: "text", text: "🦀".slice(0, 1) }] });

export const foreign = returning({ content: [], structuredContent: { value: 1n } });
