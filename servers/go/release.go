package main

// This file holds all that differs between releases. It looks at the SDK's types and not at its
// version, so that a checkout works too.

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"runtime"
	"runtime/debug"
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

// awaitAnnouncement outlasts the 10 ms after which the SDK announces a change.
func awaitAnnouncement() { time.Sleep(100 * time.Millisecond) }

// awaitFirstAnnouncement is for 1.2 to 1.4, which announce the first tools to a client that
// connects in time. No verdict may hang on that race.
func awaitFirstAnnouncement() {
	if hasIcons && !hasRequestState {
		awaitAnnouncement()
	}
}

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
	highLevel := []string{"paging", "update", "close", "tool.title", "tool.description", "tool.annotations", "tool._meta"}
	if hasIcons {
		revisions = append(revisions, "2025-11-25")
		highLevel = append(highLevel, "tool.icons")
	}
	if hasRequestState {
		revisions = append(revisions, statelessRevision)
	}
	return object{
		"protocol":  2,
		"versions":  versions,
		"revisions": revisions,
		"servers": object{
			"low-level": features(
				[]string{"paging", "update", "close", "primitives"},
				[]string{"progress.known-token", "output.text-fallback", "error.tool-failure-in-result"}),
			"high-level": features(highLevel, []string{"progress.known-token", "mrtr.asks-again"}),
		},
		"clients": object{
			"sdk": features(
				[]string{"headers", "elicitation", "meta", "progress", "late-progress", "timeout", "cursor", "all-pages"},
				[]string{"progress.token-type", "progress.token-unique", "listen.client-correlates"},
				"subscriptions/listen"),
		},
	}
}

// features describes a server API or the client. It leaves some rules to the application.
func features(options, leaves []string, methods ...string) object {
	return object{
		"transports": []string{"stdio", "http", "memory"},
		"methods":    append(methods, "tools/list", "tools/call"),
		"options":    options,
		"leaves":     leaves,
	}
}

func hasField[T any](name string) bool {
	_, ok := reflect.TypeFor[T]().FieldByName(name)
	return ok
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

// errorCode returns the code of the *jsonrpc.Error that err wraps, or nil.
func errorCode(err error) any {
	target := reflect.New(reflect.TypeOf(protocolError(0, "", nil)))
	if !errors.As(err, target.Interface()) {
		return nil
	}
	return target.Elem().Elem().FieldByName("Code").Int()
}
