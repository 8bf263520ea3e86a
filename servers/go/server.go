package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// A server is the SDK's one Server type. At low level its tools are added with Server.AddTool,
// which checks no call, and at high level with the generic mcp.AddTool, which validates.
type server struct {
	*control
	sdk      *mcp.Server
	lowLevel bool
	tools    map[string]primitive
}

func (a *adapter) serve(m message) (any, error) {
	s := &server{
		control:  &a.control,
		sdk:      mcp.NewServer(identity, &mcp.ServerOptions{PageSize: m.Options.PageSize}),
		lowLevel: m.API == "low-level",
		tools:    map[string]primitive{},
	}
	if s.lowLevel {
		s.sdk.AddReceivingMiddleware(s.listPages)
	}
	if err := s.update(message{Set: m.Primitives}); err != nil {
		return nil, err
	}
	awaitFirstAnnouncement()
	a.server.Store(s)
	switch m.Transport {
	case "stdio":
		go func() { a.exit(s.sdk.Run(context.Background(), &mcp.StdioTransport{})) }()
	case "http":
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		// The SDK serves the revisions that have no handshake only in its stateless mode.
		options := &mcp.StreamableHTTPOptions{Stateless: m.Revision >= statelessRevision}
		handler := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return s.sdk }, options)
		go func() { a.exit(http.Serve(listener, handler)) }()
		return fmt.Sprintf("http://%s/mcp", listener.Addr()), nil
	}
	return nil, nil
}

// update sends no notification, because the SDK does so whenever a tool is added or removed.
func (s *server) update(m message) error {
	if len(m.Announce) > 0 && len(m.Set)+len(m.Remove) == 0 {
		// The SDK has no other way to announce a change, so any one tool is added again.
		for _, p := range s.tools {
			return s.add(p)
		}
	}
	for _, p := range m.Remove {
		s.sdk.RemoveTools(p.name())
		delete(s.tools, p.name())
	}
	for _, p := range m.Set {
		if err := s.add(p); err != nil {
			return err
		}
		s.tools[p.name()] = p
	}
	return nil
}

func (s *server) add(p primitive) (err error) {
	tool, err := buildTool(p.Definition)
	if err != nil {
		return err
	}
	defer func() {
		if reason := recover(); reason != nil { // The SDK refuses a tool with a panic.
			err = fromSDK(fmt.Errorf("%v", reason))
		}
	}()
	switch {
	case p.Native != nil:
		return addFixture(s, p.Native.Name, tool)
	case s.lowLevel:
		s.sdk.AddTool(tool, s.callLowLevel)
	default:
		mcp.AddTool(s.sdk, tool, s.callHighLevel(tool))
	}
	return nil
}

func (s *server) close() (err error) {
	for session := range s.sdk.Sessions() {
		err = errors.Join(err, session.Close())
	}
	return fromSDK(err)
}

// listPages puts the runner's page into the SDK's own result, whose other fields stay the SDK's.
func (s *server) listPages(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		list, ok := request.(*mcp.ListToolsRequest)
		if !ok {
			return next(ctx, method, request)
		}
		params := object{}
		if list.Params != nil && list.Params.Cursor != "" {
			// The SDK would refuse a cursor that it did not make.
			params["cursor"], list.Params.Cursor = list.Params.Cursor, ""
		}
		result, err := next(ctx, method, request)
		if err != nil {
			return nil, err
		}
		answer, err := s.ask(ctx, method, params, nil)
		if err != nil {
			return nil, err
		}
		var page struct {
			Tools      []json.RawMessage
			NextCursor string
		}
		if err := json.Unmarshal(answer.Result, &page); err != nil {
			return nil, s.abandon(err)
		}
		listing := result.(*mcp.ListToolsResult)
		listing.Tools, listing.NextCursor = make([]*mcp.Tool, len(page.Tools)), page.NextCursor
		for i, definition := range page.Tools {
			if listing.Tools[i], err = buildTool(definition); err != nil {
				return nil, s.abandon(err)
			}
		}
		return listing, nil
	}
}

func (s *server) callLowLevel(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	answer, err := s.askCall(ctx, request, request.Params.Arguments)
	if answer.Type == "fail" {
		// At this level a returned error is a protocol error, so the handler writes the result.
		return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: answer.Text}}}, nil
	} else if err != nil {
		return nil, err
	}
	result, err := buildResult(answer.Result)
	return result, s.abandon(err)
}

// callHighLevel takes its arguments raw, so that they are just what the SDK has validated.
func (s *server) callHighLevel(tool *mcp.Tool) mcp.ToolHandlerFor[json.RawMessage, any] {
	return func(ctx context.Context, request *mcp.CallToolRequest, arguments json.RawMessage) (*mcp.CallToolResult, any, error) {
		answer, err := s.askCall(ctx, request, arguments)
		if err != nil {
			return nil, nil, err
		}
		if _, isText := parse(answer.Plain).(string); answer.Plain != nil && (!isText || tool.OutputSchema != nil) {
			return nil, structured(answer.Plain), nil
		}
		result, err := buildResult(answer.Result)
		if err != nil || result.IsError {
			return result, nil, s.abandon(err)
		}
		// The SDK takes structured content as the second value, and validates only that.
		output := result.StructuredContent
		result.StructuredContent = nil
		return result, output, nil
	}
}

func (s *server) askCall(ctx context.Context, request *mcp.CallToolRequest, arguments json.RawMessage) (message, error) {
	if arguments == nil {
		arguments = json.RawMessage("{}")
	}
	params := object{"name": request.Params.Name, "arguments": arguments}
	return s.ask(ctx, "tools/call", params, func(do message) {
		report := &mcp.ProgressNotificationParams{ProgressToken: request.Params.GetProgressToken()}
		if report.ProgressToken == nil || s.abandon(json.Unmarshal(do.Params, report)) != nil {
			return
		}
		if err := request.Session.NotifyProgress(ctx, report); err != nil {
			log.Printf("reporting progress: %v", err)
		}
	})
}
