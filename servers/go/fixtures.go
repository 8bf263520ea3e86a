package main

// This file holds the tools that scenarios name with `native: {go: Name}`. Each is written as a
// user of the SDK would write it, and the SDK infers its schemas from its types.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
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
	"CheckingError": echo[struct {
		Key brokenKey `json:"key"`
	}](),
	"Even": echo[struct {
		N even `json:"n"`
	}](),

	"Undeclared":    declared(`"properties": {"row": {"type": "array", "prefixItems": [{"type": "integer"}], "items": false}}, "dependentRequired": {"unit": ["row"]}`),
	"Draft07":       declared(`"$schema": "http://json-schema.org/draft-07/schema#", "properties": {"row": {"type": "array", "items": [{"type": "integer"}], "additionalItems": false}}, "dependencies": {"unit": ["row"]}`),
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

// declared gives the SDK an input schema with these keywords, in place of an inferred one.
func declared(keywords string) fixture {
	return func(s *server, tool *mcp.Tool) error {
		tool.InputSchema = json.RawMessage(`{"type": "object", ` + keywords + `}`)
		return echo[object]()(s, tool)
	}
}

func lacking(reason unsupported) fixture {
	return func(*server, *mcp.Tool) error { return reason }
}

func text(said string) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: said}}}
}

type scalars struct {
	Text  string  `json:"text" jsonschema:"any text"`
	Count int64   `json:"count"`
	Ratio float64 `json:"ratio"`
	Flag  bool    `json:"flag"`
}

type optional struct {
	Omitted  string  `json:"omitted,omitempty"`
	Nullable *string `json:"nullable"`
}

type item struct {
	Name string `json:"name"`
}

type order struct {
	Items  []item         `json:"items"`
	Counts map[string]int `json:"counts"`
	Placed time.Time      `json:"placed"`
}

type tagged struct {
	item
	Untagged string
	Hidden   string `json:"-"`
}

type blob struct {
	Data []byte `json:"data"`
}

type page struct {
	Items []item `json:"items"`
}

type tally struct {
	Counts map[string]int `json:"counts"`
}

type folder struct {
	Name    string   `json:"name"`
	Folders []folder `json:"folders"`
}

type even int

func (e *even) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, (*int)(e)); err != nil || *e%2 != 0 {
		return errors.New("must be even")
	}
	return nil
}

type brokenKey string

func (*brokenKey) UnmarshalText([]byte) error { return os.Chdir("/CANARY-7") }

type closedError struct{ cause error }

func (closedError) Error() string   { return "the store is closed" }
func (e closedError) Unwrap() error { return e.cause }

func failLater() error {
	failure := make(chan error)
	go func() { failure <- errors.New("CANARY-2") }()
	return <-failure
}

func failValidation() error {
	schema, err := (&jsonschema.Schema{Required: []string{"CANARY-3"}}).Resolve(nil)
	if err != nil {
		return err
	}
	return schema.Validate(object{})
}

func runEcho() {
	child := exec.Command("echo", "working...")
	child.Stdout = os.Stdout
	_ = child.Run()
}

type service struct {
	ID string `json:"service_id"`
}

type owner struct {
	ID      string `json:"service_id"`
	Team    string `json:"team"`
	Runbook string `json:"runbook_path"`
}

// addLookupOwner adds to the inferred schema what a struct tag cannot say.
func addLookupOwner(s *server, tool *mcp.Tool) error {
	input, inputErr := jsonschema.For[service](nil)
	output, outputErr := jsonschema.For[owner](nil)
	if err := errors.Join(inputErr, outputErr); err != nil {
		return err
	}
	input.Properties["service_id"].Pattern = "^[a-z][a-z0-9-]{0,39}$"
	tool.InputSchema, tool.OutputSchema = input, output
	return typed(func(_ context.Context, _ call, in service) (*mcp.CallToolResult, any, error) {
		switch in.ID {
		case "checkout":
			return nil, owner{in.ID, "commerce-platform", "/runbooks/checkout"}, nil
		case "orphan": // It has no team, which breaks the output schema.
			return nil, object{"service_id": in.ID, "runbook_path": "/runbooks/orphan"}, nil
		case "billing":
			return nil, nil, errors.New("/srv/catalog/owners.db: login CANARY-2290 refused for SELECT team FROM owners")
		}
		//lint:ignore ST1005 The caller reads this text.
		return nil, nil, errors.New("No such service")
	})(s, tool)
}

func addRegisterAgain(s *server, tool *mcp.Tool) error {
	return saying(func() string {
		_ = saying(func() string { return "second" })(s, &mcp.Tool{Name: "report"})
		return "done"
	})(s, tool)
}

func pingTwice(ctx context.Context, request call, _ none) (*mcp.CallToolResult, any, error) {
	return text("done"), nil, errors.Join(request.Session.Ping(ctx, nil), request.Session.Ping(ctx, nil))
}

var relayed []func(progress int)

// relay reports through the context and token of the first call, whichever call this is.
func relay(ctx context.Context, request call, _ none) (*mcp.CallToolResult, any, error) {
	relayed = append(relayed, func(progress int) {
		report := &mcp.ProgressNotificationParams{ProgressToken: request.Params.GetProgressToken(), Progress: float64(progress)}
		_ = request.Session.NotifyProgress(ctx, report) // To refuse a late report is as good as to drop it.
	})
	relayed[0](len(relayed))
	return text("done"), nil, nil
}

func diarist(ctx context.Context, request call, _ none) (*mcp.CallToolResult, any, error) {
	return text("done"), nil, errors.Join(
		request.Session.Log(ctx, &mcp.LoggingMessageParams{Level: "debug", Data: "starting"}),
		request.Session.Log(ctx, &mcp.LoggingMessageParams{Level: "error", Data: "the disk is nearly full"}))
}

type deployment struct {
	Env string `json:"env,omitempty"`
}

const question = `{"message": "Go on?", "requestedSchema": {"type": "object", "properties": {"sure": {"type": "boolean"}}}}`

// addAsking goes through JSON, because the fields that it uses exist only from 1.7.
func addAsking(s *server, tool *mcp.Tool) error {
	if !hasField[mcp.CallToolResult]("InputRequests") {
		return unsupported("this release's tools cannot return a question")
	}
	return typed(func(_ context.Context, request call, in deployment) (*mcp.CallToolResult, any, error) {
		var given struct {
			InputResponses map[string]struct{ Action string }
		}
		params, _ := json.Marshal(request.Params)
		if json.Unmarshal(params, &given) == nil && given.InputResponses["confirm"].Action == "accept" {
			return text("deployed to " + in.Env), nil, nil
		}
		asking := new(mcp.CallToolResult)
		result := `{"requestState": "asked", "inputRequests": {"confirm": {"method": "elicitation/create", "params": ` + question + `}}}`
		return asking, nil, s.abandon(json.Unmarshal([]byte(result), asking))
	})(s, tool)
}

func eliciting(ctx context.Context, request call, in deployment) (*mcp.CallToolResult, any, error) {
	params := new(mcp.ElicitParams)
	_ = json.Unmarshal([]byte(question), params)
	if answer, err := request.Session.Elicit(ctx, params); err != nil || answer.Action != "accept" {
		return text("not deployed"), nil, err
	}
	return text("deployed to " + in.Env), nil, nil
}
