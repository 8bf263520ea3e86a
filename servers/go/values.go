package main

// This file turns the runner's JSON into the values that an application would write in Go, and back.

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// build makes one of the SDK's types from its JSON. Where the type has no place for a part of
// it, the case is unsupported: the SDK must not be blamed for losing what it was never given.
func build[T any](data json.RawMessage) (*T, error) {
	value := new(T)
	if err := json.Unmarshal(data, value); err != nil {
		return nil, unsupported(fmt.Sprintf("%T cannot hold this: %v", *value, err))
	}
	encoded, err := json.Marshal(value)
	if err != nil {
		return value, nil // The SDK meets the same error when it sends the value.
	}
	if path := lost(parse(data), parse(encoded), ""); path != "" {
		return nil, unsupported(fmt.Sprintf("%T has no place for %s", *value, path))
	}
	return value, nil
}

// lost returns the path of a part of given that kept lacks. Zero values do not count, because
// whether they are sent is the SDK's choice.
func lost(given, kept any, path string) string {
	switch given := given.(type) {
	case object:
		fields, _ := kept.(object)
		for key, item := range given {
			if found := lost(item, fields[key], path+"/"+key); found != "" {
				return found
			}
		}
	case []any:
		items, _ := kept.([]any)
		items = append(items, make([]any, len(given))...)
		for i, item := range given {
			if found := lost(item, items[i], path+"/"+strconv.Itoa(i)); found != "" {
				return found
			}
		}
	case json.Number:
		if number, _ := given.Float64(); kept == nil && number != 0 {
			return path
		}
	default:
		if kept == nil && given != nil && given != "" && given != false {
			return path
		}
	}
	return ""
}

// parse decodes valid JSON, and keeps every digit of its numbers.
func parse(data json.RawMessage) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	_ = decoder.Decode(&value)
	return value
}

// withFloats replaces each {"$$float": "NaN"} and the like with that number.
func withFloats(value any) any {
	switch value := value.(type) {
	case object:
		if name, ok := value["$$float"].(string); ok {
			number, _ := strconv.ParseFloat(name, 64)
			return number
		}
		for key, item := range value {
			value[key] = withFloats(item)
		}
	case []any:
		for i, item := range value {
			value[i] = withFloats(item)
		}
	}
	return value
}

// structured makes a handler's structured content. A nil would mean that there is none.
func structured(data json.RawMessage) any {
	if value := parse(data); value != nil {
		return withFloats(value)
	}
	return data
}

func buildResult(data json.RawMessage) (*mcp.CallToolResult, error) {
	result, err := build[mcp.CallToolResult](data)
	var raw struct{ StructuredContent json.RawMessage }
	if err == nil && json.Unmarshal(data, &raw) == nil && raw.StructuredContent != nil {
		result.StructuredContent = structured(raw.StructuredContent)
	}
	return result, err
}

// buildTool hands the schemas over as written, which keeps their key order and their numbers.
func buildTool(data json.RawMessage) (*mcp.Tool, error) {
	tool, err := build[mcp.Tool](data)
	var raw struct{ InputSchema, OutputSchema json.RawMessage }
	if err == nil && json.Unmarshal(data, &raw) == nil {
		if raw.InputSchema != nil {
			tool.InputSchema = raw.InputSchema
		}
		if raw.OutputSchema != nil {
			tool.OutputSchema = raw.OutputSchema
		}
	}
	return tool, err
}

// spell gives a result in wire spelling, with the empty lists that the SDK's encoder would lose.
func spell(result *mcp.CallToolResult) (any, error) {
	data, err := json.Marshal(result)
	if err != nil {
		return nil, err
	}
	fields := parse(data).(object)
	blocks, _ := fields["content"].([]any)
	fields["content"] = append([]any{}, blocks...)
	for i, block := range result.Content {
		if field := reflect.ValueOf(block).Elem().FieldByName("Annotations"); field.IsValid() && !field.IsNil() {
			if audience := field.Interface().(*mcp.Annotations).Audience; audience != nil {
				blocks[i].(object)["annotations"].(object)["audience"] = audience
			}
		}
	}
	return fields, nil
}
