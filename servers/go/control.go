package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
)

type object = map[string]any

// A message is a command or an answer from the runner. Its type says which fields are set.
type message struct {
	Type string
	ID   int

	// Commands have these fields.
	API, Transport, Revision, URL, Method, Side string
	Command, Announce                           []string
	Primitives, Set, Remove                     []primitive
	Target                                      int
	Params                                      json.RawMessage
	Options                                     struct {
		Pin, Listen, Elicitation, Progress, AllPages bool
		Headers                                      map[string]string
		PageSize                                     int
		Timeout                                      *float64
	}

	// Answers have these.
	Result, Plain, Data json.RawMessage
	Text, Message       string
	Code                int64
}

type primitive struct {
	Definition json.RawMessage
	Native     *struct{ Name string }
}

func (p primitive) name() string { return parse(p.Definition).(object)["name"].(string) }

// unsupported says why this release cannot express the case, which is then skipped.
type unsupported string

func (u unsupported) Error() string { return string(u) }

// An sdkError came from the SDK's own call. A scenario may expect one, so a mistake of the
// adapter must never be wrapped in it.
type sdkError struct{ error }

func fromSDK(err error) error {
	if err == nil {
		return nil
	}
	return sdkError{err}
}

// control is the channel to the runner. It is safe for concurrent use.
type control struct {
	conn    net.Conn
	lastID  atomic.Int64
	waiting sync.Map // The channel on which each handler awaits its answer, by id.
}

func (c *control) send(kind string, fields object) {
	fields["type"] = kind
	line, err := json.Marshal(fields)
	if err != nil {
		c.send("fault", object{"id": fields["id"], "message": err.Error()})
		return
	}
	// Raw arguments may hold any bytes. A write fails only once the runner has gone, and then
	// the read in main ends the process.
	_, _ = c.conn.Write(append(bytes.ToValidUTF8(line, []byte("\uFFFD")), '\n'))
}

// reply reports how a command ended. Inside a handler there is no command, and id is nil.
func (c *control) reply(id *int, value any, err error) {
	var raised sdkError
	switch {
	case err == nil:
		c.send("done", object{"id": id, "value": value})
	case errors.As(err, &raised):
		c.send("raised", object{
			"id":      id,
			"name":    fmt.Sprintf("%T", raised.error),
			"message": raised.Error(),
			"code":    errorCode(raised.error),
			"timeout": errors.Is(raised.error, context.DeadlineExceeded),
		})
	case errors.As(err, new(unsupported)):
		c.send("unsupported", object{"id": id, "reason": err.Error()})
	default:
		c.send("fault", object{"id": id, "message": err.Error()})
	}
}

// abandon ends the case if err, an error of the adapter inside a handler, is not nil.
func (c *control) abandon(err error) error {
	if err != nil {
		c.reply(nil, nil, err)
	}
	return err
}

func (c *control) nextID() int { return int(c.lastID.Add(1)) }

// ask asks the runner what a handler does, and passes each "do" to do until the last answer
// comes. The error, if there is one, is for the handler to return.
func (c *control) ask(ctx context.Context, method string, params any, do func(message)) (message, error) {
	id, answers := c.nextID(), make(chan message, 1)
	c.waiting.Store(id, answers)
	defer c.waiting.Delete(id)
	c.send("handle", object{"id": id, "method": method, "params": params})
	for {
		select {
		case <-ctx.Done():
			c.send("cancelled", object{"id": id})
			return message{}, ctx.Err()
		case answer := <-answers:
			switch answer.Type {
			case "do":
				do(answer)
				c.send("resume", object{"id": id})
			case "raise":
				return answer, protocolError(answer.Code, answer.Message, answer.Data)
			case "fail", "crash":
				return answer, errors.New(answer.Text)
			default:
				return answer, nil
			}
		}
	}
}

// deliver drops an answer whose handler has been cancelled in the meantime.
func (c *control) deliver(answer message) {
	if answers, ok := c.waiting.Load(answer.ID); ok {
		answers.(chan message) <- answer
	}
}
