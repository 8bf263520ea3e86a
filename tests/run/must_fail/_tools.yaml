gauge:
  outputSchema: {type: object, properties: {n: {type: integer}}, required: [n]}
  handler:
    - {when: {do: fail}, fails: "offline: \"C:\\keys\""}
    - {when: {do: raise}, raises: {code: 7, message: busy}}
    - {when: {do: break}, returns: {n: high}}
    - {when: {do: omit}, returns: words}
    - {when: {do: work}, returns: {n: 1}}
