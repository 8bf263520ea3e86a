//! What this release of the SDK can do, and what it leaves to the application.

use serde_json::{Value, json};

use crate::messages::STATELESS_REVISION;

pub fn hello() -> Value {
    let mut revisions = vec!["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"];
    let mut server = vec![
        "stateless",
        "sessionless-json",
        "resumable",
        "allowed-hosts",
        "allowed-origins",
        "instructions",
        "unnamed",
        "do.log",
        "do.sample",
        "do.elicit",
        "do.roots",
        "do.timeout",
        "context.meta",
        "context.headers",
        "context.client",
    ];
    let mut low_level = vec!["paging", "update", "primitives"];
    let mut high_level = vec![
        "update",
        "update.handler",
        "update.enabled",
        "update.prompt",
        "tool.title",
        "tool.description",
        "tool.annotations",
        "tool.icons",
        "tool._meta",
    ];
    if cfg!(v3) {
        revisions.push(STATELESS_REVISION);
        server.extend(["close", "body-limit"]);
        low_level.push("do.ask");
    } else {
        server.push("do.complete-elicitation");
        high_level.push("tool.execution");
    }
    if cfg!(tools_see_retries) {
        high_level.push("do.ask");
    }
    json!({
        "protocol": 2,
        "versions": {"rmcp": env!("RMCP_VERSION"), "rustc": env!("RUSTC_VERSION")},
        "revisions": revisions,
        "servers": {
            "low-level": features(
                &[ROUTED, UNROUTED],
                &[&server, &low_level],
                &[SERVER_LEAVES, LOW_LEVEL_LEAVES],
            ),
            "high-level": features(&[ROUTED], &[&server, &high_level], &[SERVER_LEAVES]),
        },
        "clients": {
            "sdk": features(&[ROUTED, UNROUTED, CLIENT_METHODS], &[CLIENT], &[CLIENT_LEAVES]),
        },
    })
}

fn features(methods: &[&[&str]], options: &[&[&str]], leaves: &[&[&str]]) -> Value {
    json!({
        "transports": ["stdio", "http", "memory"],
        "methods": methods.concat(),
        "options": options.concat(),
        "leaves": leaves.concat(),
    })
}

/// The SDK has a router for these methods, and only a bare handler for the next.
const ROUTED: &[&str] = &["tools/list", "tools/call", "prompts/list", "prompts/get"];
const UNROUTED: &[&str] = &[
    "resources/list",
    "resources/templates/list",
    "resources/read",
    "resources/subscribe",
    "completion/complete",
];
const CLIENT_METHODS: &[&str] = &[
    "ping",
    "logging/setLevel",
    "subscriptions/listen",
    "resources/unsubscribe",
    "notifications/roots/list_changed",
];
const CLIENT: &[&str] = &[
    "headers",
    "elicitation",
    "meta",
    "progress",
    "late-progress",
    "timeout",
    "progress-extends",
    "total-timeout",
    "cursor",
    "all-pages",
    "greeting",
    "logging",
    "log-level",
    "roots",
    "roots-callback",
    "sampling",
    "capabilities",
];

const SERVER_LEAVES: &[&str] = &[
    "list.capability-declared",
    "log.capability-declared",
    "prompt.capability-declared",
    "progress.known-token",
    "mrtr.asks-again",
    "mrtr.state-integrity",
    "mrtr.state-replay",
];
const LOW_LEVEL_LEAVES: &[&str] = &[
    "resource.capability-declared",
    "completion.capability-declared",
    "completion.at-most-100",
    "output.text-fallback",
    "error.tool-failure-in-result",
    "lifecycle/server-does-what-it-declares",
    "resource/subscribe-declared",
    "resource/subscribed-twice",
];
const CLIENT_LEAVES: &[&str] = &[
    "sampling.capability-declared",
    "elicit.capability-declared",
    "roots.capability-declared",
    "progress/client-keeps-calls-apart",
];
