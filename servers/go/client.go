package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os/exec"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type client struct {
	*control
	session    *mcp.ClientSession
	listening  chan struct{} // Closed when the runner asks to subscribe.
	subscribed chan struct{} // Closed by the server's acknowledgement.
	once       sync.Once
}

func (a *adapter) connect(ctx context.Context, m message) error {
	transport, err := a.transport(ctx, m)
	if err != nil {
		return err
	}
	c := &client{control: &a.control, listening: make(chan struct{}), subscribed: make(chan struct{})}
	options := &mcp.ClientOptions{ProgressNotificationHandler: c.progress}
	if m.Options.Elicitation {
		options.ElicitationHandler = c.elicit
	}
	if m.Options.Listen {
		options.ToolListChangedHandler = func(context.Context, *mcp.ToolListChangedRequest) {}
	}
	sdk := mcp.NewClient(identity, options)
	sessions, failure := make(chan *mcp.ClientSession, 2), make(chan error, 1)
	sdk.AddReceivingMiddleware(c.observe)
	sdk.AddSendingMiddleware(c.holdSubscription(sessions))
	if m.Options.Pin {
		sdk.AddSendingMiddleware(pin(m.Revision))
	}
	go func() {
		if session, err := sdk.Connect(ctx, transport, nil); err != nil {
			failure <- err
		} else {
			sessions <- session
		}
	}()
	select {
	case c.session = <-sessions:
		a.client.Store(c)
		return nil
	case err := <-failure:
		return fromSDK(err)
	}
}

func (a *adapter) transport(ctx context.Context, m message) (mcp.Transport, error) {
	switch m.Transport {
	case "stdio":
		return &mcp.CommandTransport{Command: exec.Command(m.Command[0], m.Command[1:]...)}, nil
	case "http":
		httpClient := &http.Client{Transport: headers(m.Options.Headers)}
		return &mcp.StreamableClientTransport{Endpoint: m.URL, HTTPClient: httpClient}, nil
	}
	return a.connectInMemory(ctx)
}

// holdSubscription keeps back the subscription until the runner asks for it. The SDK has no call
// for subscribing: it does so inside Connect, if it has a handler for changes.
func (c *client) holdSubscription(sessions chan<- *mcp.ClientSession) mcp.Middleware {
	return func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
			if method == "subscriptions/listen" {
				sessions <- request.GetSession().(*mcp.ClientSession)
				<-c.listening
			}
			return next(ctx, method, request)
		}
	}
}

func (c *client) request(ctx context.Context, m message) (any, error) {
	var params struct {
		Name, Cursor string
		Arguments    json.RawMessage
		Meta         mcp.Meta `json:"_meta"`
	}
	params.Meta = mcp.Meta{}
	if err := json.Unmarshal(m.Params, &params); err != nil {
		return nil, err
	}
	if seconds := m.Options.Timeout; seconds != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(*seconds*float64(time.Second)))
		defer cancel()
	}
	switch m.Method {
	case "tools/list":
		list := &mcp.ListToolsParams{Meta: params.Meta, Cursor: params.Cursor}
		if m.Options.AllPages {
			return c.listAll(ctx, list)
		}
		result, err := c.session.ListTools(ctx, list)
		return result, fromSDK(err)
	case "tools/call":
		call := &mcp.CallToolParams{Meta: params.Meta, Name: params.Name}
		if params.Arguments != nil {
			call.Arguments = params.Arguments
		}
		if m.Options.Progress {
			call.SetProgressToken(m.ID)
		}
		result, err := c.session.CallTool(ctx, call)
		if err != nil {
			return nil, fromSDK(err)
		}
		return spell(result)
	case "subscriptions/listen":
		if c.session.InitializeResult().ProtocolVersion >= statelessRevision {
			close(c.listening)
			<-c.subscribed
		}
		return nil, nil
	}
	return nil, fmt.Errorf("unknown method %q", m.Method)
}

// listAll lets the SDK's iterator follow the cursors.
func (c *client) listAll(ctx context.Context, params *mcp.ListToolsParams) (any, error) {
	tools := []*mcp.Tool{}
	for tool, err := range c.session.Tools(ctx, params) {
		if err != nil {
			return nil, fromSDK(err)
		}
		tools = append(tools, tool)
	}
	return object{"tools": tools}, nil
}

// observe reports a notification once the SDK has dealt with it, and so has cleared its cache.
func (c *client) observe(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		result, err := next(ctx, method, request)
		switch method {
		case "notifications/tools/list_changed":
			c.send("notified", object{"method": method, "params": object{}})
		case "notifications/subscriptions/acknowledged":
			c.once.Do(func() { close(c.subscribed) })
		}
		return result, err
	}
}

// progress gets every report of the session. The token is the id of the request command.
func (c *client) progress(_ context.Context, request *mcp.ProgressNotificationClientRequest) {
	report := request.Params
	params := object{"progress": report.Progress}
	if report.Total != 0 {
		params["total"] = report.Total
	}
	if report.Message != "" {
		params["message"] = report.Message
	}
	fields := object{"method": "notifications/progress", "params": params}
	if id, ok := report.ProgressToken.(float64); ok && id == float64(int(id)) {
		fields["request"] = int(id)
	}
	c.send("notified", fields)
}

func (c *client) elicit(ctx context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
	answer, err := c.ask(ctx, "elicitation/create", request.Params, nil)
	if err != nil {
		return nil, err
	}
	result, err := build[mcp.ElicitResult](answer.Result)
	return result, c.abandon(err)
}

// headers is an http.RoundTripper that sets them on each request.
type headers map[string]string

func (h headers) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	for name, value := range h {
		request.Header.Set(name, value)
	}
	return http.DefaultTransport.RoundTrip(request)
}

// connectInMemory returns a transport to this process's server. It relays between two pairs of
// transports, since a wrapper would hide from the SDK the private methods of its connections.
func (a *adapter) connectInMemory(ctx context.Context) (mcp.Transport, error) {
	clientEnd, nearClient := mcp.NewInMemoryTransports()
	serverEnd, nearServer := mcp.NewInMemoryTransports()
	toClient, err := nearClient.Connect(ctx)
	if err != nil {
		return nil, err
	}
	toServer, err := nearServer.Connect(ctx)
	if err != nil {
		return nil, err
	}
	go a.relay(ctx, "client", toClient, toServer)
	go a.relay(ctx, "server", toServer, toClient)
	_, err = a.server.Load().sdk.Connect(ctx, serverEnd, nil)
	return clientEnd, fromSDK(err)
}

func (c *control) relay(ctx context.Context, sender string, from, to mcp.Connection) {
	defer to.Close()
	for {
		m, err := from.Read(ctx)
		if err != nil {
			return
		}
		data, err := jsonrpc.EncodeMessage(m)
		if c.abandon(err) != nil {
			return
		}
		c.send("wire", object{"sender": sender, "message": json.RawMessage(data)})
		if to.Write(ctx, m) != nil {
			return
		}
	}
}
