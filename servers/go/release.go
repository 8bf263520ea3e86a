package main

// This file holds all that differs between releases. It looks at the SDK's types and not at its
// version, so that a checkout works too.

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// statelessRevision is the first revision with no handshake. Revisions sort as text.
const statelessRevision = "2026-07-28"

// The SDK's list of revisions is private before 1.8, so each is known by a field that it added.
var (
	hasIcons        = hasField[mcp.Tool]("Icons")
	hasRequestState = hasField[mcp.CallToolParams]("RequestState")
)

// announcesToLatecomers may hold from 1.2 to 1.6. The SDK then announces a change that nobody
// was connected for to a client that connects in time.
var announcesToLatecomers = hasIcons && !hasRequestState

// statelessGivesIDs holds before 1.7, where a second option switches session ids off.
var statelessGivesIDs = !hasRequestState

func hello() object {
	versions := object{"go": strings.TrimPrefix(runtime.Version(), "go")}
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, module := range build.Deps {
			if strings.HasSuffix(module.Path, "/go-sdk") || strings.HasSuffix(module.Path, "/jsonschema-go") {
				versions[module.Path] = strings.TrimPrefix(module.Version, "v")
			}
		}
	}
	revisions := []string{"2024-11-05", "2025-03-26", "2025-06-18"}
	server := []string{
		"paging", "update", "close", "stateless", "json", "resumable", "instructions", "block",
		"do.log", "do.sample", "do.elicit", "do.roots", "do.timeout", "context.meta", "context.headers", "context.client",
	}
	highLevel := []string{
		"update.handler", "update.resource", "update.template", "update.prompt",
		"tool.title", "tool.description", "tool.annotations", "tool._meta",
	}
	serverLeaves := []string{
		"progress.known-token", "mrtr.asks-again", "mrtr.state-integrity", "mrtr.state-replay",
		"completion.invalid-params", "completion.at-most-100", "resource.template-variables",
		"complete/nothing-to-complete", "complete/optional-argument", // One function gets every completion.
	}
	lowLevelLeaves := []string{
		"output.text-fallback", "error.tool-failure-in-result",
		"list.capability-declared", "prompt.capability-declared", "resource.capability-declared",
	}
	client := []string{
		"headers", "elicitation", "meta", "progress", "late-progress", "timeout", "cursor", "all-pages",
		"connect-timeout", "logging", "log-level", "roots", "sampling", "greeting",
	}
	clientLeaves := []string{
		"progress.token-type", "progress.token-unique", "progress/client-keeps-calls-apart", "listen.client-correlates",
	}
	if hasIcons {
		revisions = append(revisions, "2025-11-25")
		highLevel = append(highLevel, "tool.icons")
	}
	if hasRequestState {
		revisions = append(revisions, statelessRevision)
		server = append(server, "do.ask", "do.early-ask")
	}
	if completeElicitation.exists() {
		server = append(server, "do.complete-elicitation")
	}
	if hasField[mcp.RequestExtra]("CloseSSEStream") {
		server = append(server, "do.close-stream")
	}
	if hasField[mcp.StreamableHTTPOptions]("CrossOriginProtection") {
		server = append(server, "allowed-origins")
	}
	if hasField[mcp.StreamableHTTPOptions]("MaxRequestBodyBytes") {
		server = append(server, "body-limit")
	}
	if hasField[mcp.ClientOptions]("Capabilities") {
		client = append(client, "capabilities")
	}
	return object{
		"protocol":  2,
		"versions":  versions,
		"revisions": revisions,
		"servers": object{
			"low-level":  features(slices.Concat(server, []string{"primitives"}), slices.Concat(serverLeaves, lowLevelLeaves)),
			"high-level": features(slices.Concat(server, highLevel), serverLeaves),
		},
		"clients": object{
			"sdk": features(client, clientLeaves,
				"ping", "logging/setLevel", "subscriptions/listen", "resources/unsubscribe", "notifications/roots/list_changed"),
		},
	}
}

// features describes a server API or the client. It leaves some rules to the application.
func features(options, leaves []string, methods ...string) object {
	return object{
		"transports": []string{"stdio", "http", "memory"},
		"methods": append(methods, "tools/list", "tools/call", "prompts/list", "prompts/get", "completion/complete",
			"resources/list", "resources/templates/list", "resources/read", "resources/subscribe"),
		"options": options,
		"leaves":  leaves,
	}
}

func hasField[T any](name string) bool {
	_, ok := reflect.TypeFor[T]().FieldByName(name)
	return ok
}

// field returns a field that only some releases have, of the struct that of points to.
func field(of any, name string) reflect.Value { return reflect.ValueOf(of).Elem().FieldByName(name) }

// set sets such a field, if this release has it.
func set(of any, name string, value any) {
	if target := field(of, name); target.IsValid() {
		target.Set(reflect.ValueOf(value))
	}
}

// A newerCall is a method of ServerSession that only some releases have.
type newerCall string

const (
	sampleWithTools     newerCall = "CreateMessageWithTools"    // From 1.4.
	completeElicitation newerCall = "NotifyElicitationComplete" // From 1.8.
)

func (c newerCall) of(session *mcp.ServerSession) reflect.Value {
	return reflect.ValueOf(session).MethodByName(string(c))
}

func (c newerCall) exists() bool { return c.of(nil).IsValid() }

func (c newerCall) build(data json.RawMessage) (any, error) {
	params := reflect.New(c.of(nil).Type().In(1).Elem()).Interface()
	return params, fill(params, data)
}

// call returns the method's first value and its error.
func (c newerCall) call(ctx context.Context, session *mcp.ServerSession, params any) (any, error) {
	out := c.of(session).Call([]reflect.Value{reflect.ValueOf(ctx), reflect.ValueOf(params)})
	err, _ := out[len(out)-1].Interface().(error)
	return out[0].Interface(), err
}

// offerSamplingWithTools sets the client's handler. It has answer fill in the result.
func offerSamplingWithTools(options *mcp.ClientOptions, answer func(context.Context, mcp.Request, any) error) {
	handler := field(options, "CreateMessageWithToolsHandler")
	handler.Set(reflect.MakeFunc(handler.Type(), func(in []reflect.Value) []reflect.Value {
		result := reflect.New(handler.Type().Out(0).Elem())
		err := answer(in[0].Interface().(context.Context), in[1].Interface().(mcp.Request), result.Interface())
		return []reflect.Value{result, reflect.ValueOf(&err).Elem()}
	}))
}

// declare sets the client's capabilities, from 1.2. They replace the default, which is to offer roots.
func declare(to *mcp.ClientOptions, given options) error {
	if given.Capabilities == nil {
		return nil
	}
	capabilities := new(mcp.ClientCapabilities)
	decoder := json.NewDecoder(bytes.NewReader(given.Capabilities))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(capabilities); err != nil {
		return unsupported("mcp.ClientCapabilities cannot hold this: " + err.Error())
	}
	set(to, "Capabilities", capabilities)
	roots := part(given.Capabilities, "roots")
	if roots == nil && given.Roots == nil {
		return nil
	} else if roots == nil {
		roots = json.RawMessage(`{"listChanged": true}`)
	}
	return fill(field(capabilities, "RootsV2").Addr().Interface(), roots)
}

// whoAsks reads the client's identity from the request, or before 1.7 from the session.
func whoAsks(request mcp.Request) object {
	if request, ok := request.(interface {
		ClientInfo() *mcp.Implementation
		ClientCapabilities() *mcp.ClientCapabilities
	}); ok {
		return object{"clientInfo": request.ClientInfo(), "capabilities": request.ClientCapabilities()}
	}
	if params := request.GetSession().(*mcp.ServerSession).InitializeParams(); params != nil {
		return object{"clientInfo": params.ClientInfo, "capabilities": params.Capabilities}
	}
	return object{}
}

// closeStream closes the stream of this request, and asks the client to resume after 50 ms.
func closeStream(request mcp.Request) error {
	if request.GetExtra() == nil || field(request.GetExtra(), "CloseSSEStream").IsNil() {
		return unsupported("the SDK gives this handler no stream to close")
	}
	closer := field(request.GetExtra(), "CloseSSEStream")
	arguments := reflect.New(closer.Type().In(0))
	set(arguments.Interface(), "RetryAfter", 50*time.Millisecond)
	closer.Call([]reflect.Value{arguments.Elem()})
	return nil
}

// pin makes the client ask for this revision. The SDK has an option for that only from 1.8.
func pin(revision string) mcp.Middleware {
	return func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
			if method == "server/discover" && revision < statelessRevision {
				return nil, errors.ErrUnsupported // The client falls back to the handshake.
			}
			if params, ok := request.GetParams().(*mcp.InitializeParams); ok && revision < statelessRevision {
				params.ProtocolVersion = revision
			}
			return next(ctx, method, request)
		}
	}
}

// protocolError makes a *jsonrpc.Error. It has that name only from 1.2, but every release's
// decoder returns one.
func protocolError(code int64, text string, data json.RawMessage) error {
	fields := object{"code": code, "message": text}
	if data != nil && string(data) != "null" {
		fields["data"] = data
	}
	line, _ := json.Marshal(object{"jsonrpc": "2.0", "id": 1, "error": fields})
	response, err := jsonrpc.DecodeMessage(line)
	if err != nil {
		panic(err) // The line is well formed.
	}
	return response.(*jsonrpc.Response).Error
}

// errorFields returns the code and data of the *jsonrpc.Error that err wraps, or nil for each.
func errorFields(err error) (code any, data json.RawMessage) {
	target := reflect.New(reflect.TypeOf(protocolError(0, "", nil)))
	if !errors.As(err, target.Interface()) {
		return nil, nil
	}
	found := target.Elem().Interface()
	return field(found, "Code").Int(), field(found, "Data").Bytes()
}
