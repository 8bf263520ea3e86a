package main

// This file lists the tools that scenarios name with `native: {go: Name}`. The SDK infers their
// schemas from their types.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type (
	fixture = func(*server, *mcp.Tool) error
	call    = *mcp.CallToolRequest
	none    = struct{}
)

var fixtures = map[string]fixture{
	"Scalars":  echo[scalars](),
	"Optional": echo[optional](),
	"Nested":   echo[order](),
	"Tagged":   echo[tagged](),
	"Bytes":    returning(blob{[]byte("bolt")}),
	"ZeroList": returning(page{}),
	"ZeroMap":  returning(tally{}),
	"Nil":      returning((*scalars)(nil)),
	"Rows":     returning([]item{{"bolt"}}),
	"Tree":     returning(folder{"top", []folder{{"sub", []folder{}}}}),
	"Foreign":  returning[any](object{"value": make(chan int)}),

	"Fine":          saying(func() string { return "fine" }),
	"Large":         saying(func() string { return strings.Repeat("é🦀x", 100_000) + "end" }),
	"HalfCharacter": saying(func() string { return "🦀"[:2] }),
	"Panic":         saying(func() string { panic("CANARY-1") }),

	"UnfinishedLine": printing(func() { fmt.Print("working...") }),
	"WholeLine":      printing(func() { fmt.Println("working...") }),
	"ChildProcess":   printing(runEcho),

	"PathError":       failing(func() error { return os.Chdir("/CANARY-1") }),
	"LaterError":      failing(failLater),
	"ValidationError": failing(failValidation),
	"JoinedError":     failing(func() error { return errors.Join(context.Canceled, errors.New("CANARY-4")) }),
	"ParsingError":    failing(func() error { _, err := strconv.Atoi("CANARY-5"); return err }),
	"ExplainedError":  failing(func() error { return closedError{errors.New("CANARY-6")} }),
	"CheckingError":   echo[keyed](),
	"Even":            echo[halving](),

	"Undeclared":    declared(undeclared),
	"Draft07":       declared(draft07),
	"LookupOwner":   addLookupOwner,
	"RegisterAgain": addRegisterAgain,
	"PingTwice":     typed(pingTwice),
	"Relay":         typed(relay),
	"Diarist":       typed(diarist),
	"Asking":        addAsking,
	"Eliciting":     typed(eliciting),

	"Stateful":  lacking("this SDK makes no state of its own, and leaves its protection to the application"),
	"Embedding": lacking("this SDK is not told what a tool embeds, and leaves the capability to the application"),
	"Recursive": lacking("this SDK refuses a recursive type before it serves anything"),
	"Converted": lacking("this SDK infers a schema from the handler's type, and knows of no conversion"),
}

func addFixture(s *server, name string, tool *mcp.Tool) error {
	add, ok := fixtures[name]
	if !ok {
		return fmt.Errorf("fixtures.go has no %q", name)
	}
	tool.InputSchema, tool.OutputSchema = nil, nil
	return add(s, tool)
}

// typed adds a handler with its own types, and tells the runner whenever it is entered.
func typed[In, Out any](handler mcp.ToolHandlerFor[In, Out]) fixture {
	return func(s *server, tool *mcp.Tool) error {
		mcp.AddTool(s.sdk, tool, func(ctx context.Context, request call, in In) (*mcp.CallToolResult, Out, error) {
			params := object{"name": tool.Name, "arguments": in}
			s.send("handle", object{"id": s.nextID(), "method": "tools/call", "params": params, "native": true})
			return handler(ctx, request, in)
		})
		return nil
	}
}

func echo[T any]() fixture {
	return typed(func(_ context.Context, _ call, in T) (*mcp.CallToolResult, T, error) { return nil, in, nil })
}

func returning[T any](out T) fixture {
	return typed(func(context.Context, call, none) (*mcp.CallToolResult, T, error) { return nil, out, nil })
}

func saying(say func() string) fixture {
	return typed(func(context.Context, call, none) (*mcp.CallToolResult, any, error) { return text(say()), nil, nil })
}

func printing(write func()) fixture {
	return saying(func() string { write(); return "done" })
}

func failing(fail func() error) fixture {
	return typed(func(context.Context, call, none) (*mcp.CallToolResult, any, error) { return nil, nil, fail() })
}

// declared gives the SDK this input schema in place of an inferred one.
func declared(schema string) fixture {
	return func(s *server, tool *mcp.Tool) error {
		tool.InputSchema = json.RawMessage(schema)
		return echo[object]()(s, tool)
	}
}

func lacking(reason unsupported) fixture {
	return func(*server, *mcp.Tool) error { return reason }
}

func text(said string) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: said}}}
}
