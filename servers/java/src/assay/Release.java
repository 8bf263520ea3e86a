package assay;

import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.server.McpAsyncServer;
import io.modelcontextprotocol.server.transport.HttpServletStatelessServerTransport;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What this release has. It is found by looking at the SDK's types and not at its version. */
final class Release {
    static final String NAME = "mcp-assay";
    /** The first revision with no handshake. Revisions sort as text. */
    static final String MODERN = "2026-07-28";
    static final List<Era> ERAS = Stream.concat(Stream.of(new HandshakeEra()),
            Calls.type("assay.ModernEra").map(type -> (Era) Calls.make(type.getName())).stream()).toList();

    /** Whether stdio drops a message that is sent during another. No type shows this, so it goes by the version. */
    static final boolean DROPS_MESSAGES = System.getProperty("assay.sdk", "").matches("(1|2\\.0)\\..*");

    private static final boolean HAS_MODERN = ERAS.size() > 1;

    private Release() {
    }

    static Era eraOf(Message command) {
        return ERAS.get(HAS_MODERN && command.text("revision").compareTo(MODERN) >= 0 ? 1 : 0);
    }

    static List<String> revisions() {
        var revisions = List.of("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", MODERN);
        return HAS_MODERN ? revisions : revisions.subList(0, revisions.size() - 1);
    }

    static Map<String, Object> hello() {
        var server = words("update stateless allowed-hosts allowed-origins instructions",
                "do.log do.sample do.elicit do.roots context.meta context.headers context.client",
                HAS_MODERN ? "close do.ask" : "",
                Calls.has(HttpServletStatelessServerTransport.Builder.class, "maxRequestSize") ? "body-limit" : "",
                Calls.has(McpAsyncServer.class, "sendElicitationComplete") ? "do.complete-elicitation" : "");
        var highLevel = words("block update.handler update.resource update.template update.prompt",
                "tool.title tool.description tool.annotations tool._meta",
                Calls.has(McpSchema.Tool.class, "icons") ? "tool.icons" : "");
        var lowLevel = words("primitives", HAS_MODERN ? "paging" : "");
        highLevel.addAll(server);
        lowLevel.addAll(server);
        var serverLeaves = words("error.tool-failure-in-result completion.capability-declared");
        serverLeaves.addAll(leaves("@<", "progress.known-token completion.at-most-100 prompt.capability-respected",
                "list.capability-declared log.capability-declared prompt.capability-declared",
                "resource.capability-declared resource/subscribe-declared"));
        serverLeaves.addAll(leaves("@", "page.invalid-cursor list.deterministic-order tool.name-unique mrtr.asks-again",
                "resource.template-variables tool.name-is-identifier tool.name-case-sensitive",
                "list.connection-independent prompt.connection-independent resource.connection-independent",
                "list/order-as-registered"));
        var clientLeaves = leaves("@<", "progress.token-type progress.token-unique roots.capability-declared",
                "progress/client-keeps-calls-apart");
        clientLeaves.addAll(leaves("@", "version.stdio-fallback-any-error version.http-fallback-inspects-body",
                "rpc.result-type-absent-complete version.stdio-probe version.era-cached"));
        String subscribe = Calls.has(StdioServerTransportProvider.class, "notifyClient") ? "resources/subscribe" : "";
        var client = words("headers elicitation meta progress late-progress cursor all-pages connect-timeout",
                "greeting logging log-level roots sampling capabilities", HAS_MODERN ? "timeout" : "");
        return Values.object("type", "hello", "protocol", 2, "reuse", "reset", "revisions", revisions(),
                "versions", Map.of("java", System.getProperty("java.version"),
                        "io.modelcontextprotocol.sdk", System.getProperty("assay.sdk")),
                "servers", Map.of("high-level", features(highLevel, serverLeaves, subscribe),
                        "low-level", features(lowLevel, serverLeaves, subscribe)),
                "clients", Map.of("sdk", features(client, clientLeaves,
                        "ping logging/setLevel subscriptions/listen resources/unsubscribe"
                                + " resources/subscribe notifications/roots/list_changed")));
    }

    private static Map<String, Object> features(List<String> options, List<String> leaves, String methods) {
        // Over stdio, 1.x speaks only the first revision.
        String onStdio = Collections.max(
                new StdioServerTransportProvider(McpJsonDefaults.getMapper()).protocolVersions());
        return Values.object("transports", List.of("stdio", "http"), "options", options, "leaves", leaves,
                "newest", HAS_MODERN ? null : Map.of("stdio", onStdio),
                "methods", words("tools/list tools/call prompts/list prompts/get completion/complete resources/list",
                        "resources/templates/list resources/read", methods));
    }

    /** Rules and scenarios that only one of the two APIs leaves to the application. */
    private static List<String> leaves(String when, String... rules) {
        return new ArrayList<>(words(rules).stream().map(rule -> rule + when + MODERN).toList());
    }

    private static List<String> words(String... lines) {
        return new ArrayList<>(Stream.of(String.join(" ", lines).split(" ")).filter(each -> !each.isEmpty()).toList());
    }
}
