title: The guard makes no call while discovery fails, and tries again for the next
level: advice
client: guarded
server: raw
revisions: ">=2025-06-18"
tools:
  - from: "_tools.yaml:score"
replies:
  - {$$row: reply}
each:
  error:
    reply: {to: tools/list, times: 1, error: {code: -32603, message: Not now}}
    reason: Not now
  cursor-repeats:
    reply:
      to: tools/list
      times: 2
      result: {tools: [], nextCursor: again, resultType: complete, ttlMs: 0, cacheScope: private}
    reason: a second time
steps:
  - connect
  - call: {tool: score}
  - expect:
      error: {kind: client, message: {$$contains: {$$row: reason}}}
      handler: {calls: 0}
  - call: {tool: score}
  - expect:
      handler: {calls: 1}
