package watch

import (
	"container/list"
	"math"
	"reflect"
	"strconv"
	"strings"
)

func nextLine() string {
	line := lines[0]
	lines = lines[1:]
	return line
}

func nextNumber() int {
	number, _ := strconv.Atoi(nextLine())
	return number
}

// nextText returns the next line, with its escapes decoded.
func nextText() string {
	parts := strings.Split(nextLine(), `\`)
	for i, part := range parts[1:] {
		code, _ := strconv.ParseUint(part[:2], 16, 8)
		parts[i+1] = string(rune(code)) + part[2:]
	}
	return strings.Join(parts, "")
}

// Read decodes the next argument of the request into the variable.
func Read(pointer any) { read(reflect.ValueOf(pointer).Elem()) }

func read(into reflect.Value) reflect.Value {
	switch kind := into.Type(); into.Kind() {
	case reflect.String:
		into.SetString(nextText())
	case reflect.Uint8:
		into.SetUint(uint64(nextText()[0]))
	case reflect.Bool:
		into.SetBool(nextLine() == "1")
	case reflect.Float64:
		number, _ := strconv.ParseFloat(nextLine(), 64)
		into.SetFloat(number)
	case reflect.Pointer:
		if linksIn(kind) != nil {
			readNodes(into)
		} else if lines[0] == `\` {
			nextLine()
		} else {
			into.Set(read(reflect.New(kind.Elem()).Elem()).Addr())
		}
	case reflect.Slice:
		if kind.Elem().Kind() == reflect.Uint8 {
			letters := []byte(nextText())
			into.SetBytes(letters[:len(letters):len(letters)])
			break
		}
		size := nextNumber()
		into.Set(reflect.MakeSlice(kind, size, size))
		for i := range size {
			read(into.Index(i))
		}
	case reflect.Map:
		into.Set(reflect.MakeMap(kind))
		for range nextNumber() {
			into.SetMapIndex(read(reflect.New(kind.Key()).Elem()), read(reflect.New(kind.Elem()).Elem()))
		}
	default:
		into.SetInt(int64(nextNumber()))
	}
	return into
}

// appendValue encodes the value as braces/values.py describes, and stops once it is past the limit.
func appendValue(out []byte, value reflect.Value, depth, limit int, isAnswer bool) []byte {
	switch kind := value.Kind(); {
	case kind == reflect.String:
		return appendText(out, value.String())
	case kind == reflect.Bool:
		return strconv.AppendBool(out, value.Bool())
	case value.CanInt():
		return strconv.AppendInt(out, value.Int(), 10)
	case value.CanUint():
		return strconv.AppendUint(out, value.Uint(), 10)
	case value.CanFloat():
		return appendFloat(out, value.Float())
	case kind == reflect.Interface:
		return appendValue(out, value.Elem(), depth, limit, isAnswer)
	case depth == 0 || !value.IsValid():
		return append(out, "null"...)
	case kind == reflect.Pointer && !value.IsNil() && linksIn(value.Type()) != nil:
		if isAnswer {
			return appendTable(out, value)
		}
		return append(appendValue(append(out, `["o",`...), value.Elem().FieldByName("Val"), 0, limit, false), ']')
	case kind == reflect.Pointer && value.Type() != reflect.TypeFor[*list.List]():
		return appendValue(out, value.Elem(), depth, limit, isAnswer)
	}
	if text, isText := asText(value); isText {
		return append(appendText(append(out, `["t",`...), text), ']')
	}
	tag, parts := partsOf(value)
	out = append(out, '[', '"', tag, '"')
	for _, part := range parts {
		if len(out) > limit {
			break
		}
		out = appendValue(append(out, ','), part, depth-1, limit, isAnswer)
	}
	return append(out, ']')
}

// asText reads bytes or runes as a word, if each of them is a character that could be in one.
func asText(value reflect.Value) (string, bool) {
	if value.Kind() != reflect.Slice && value.Kind() != reflect.Array || value.Len() == 0 {
		return "", false
	}
	var letters []byte
	for i := range value.Len() {
		item := value.Index(i)
		switch {
		case item.Kind() == reflect.Uint8 && item.Uint() > ' ':
			letters = append(letters, byte(item.Uint()))
		case item.Kind() == reflect.Int32 && item.Int() > ' ' && item.Int() < 127:
			letters = append(letters, byte(item.Int()))
		default:
			return "", false
		}
	}
	return string(letters), true
}

func partsOf(value reflect.Value) (tag byte, parts []reflect.Value) {
	switch value.Kind() {
	case reflect.Slice, reflect.Array:
		for i := range value.Len() {
			parts = append(parts, value.Index(i))
		}
		return 'l', parts
	case reflect.Map:
		for entries := value.MapRange(); entries.Next(); {
			parts = append(parts, entries.Key(), entries.Value())
		}
		return 'm', parts
	case reflect.Pointer:
		if linked := (*list.List)(value.UnsafePointer()); linked != nil {
			for element := linked.Front(); element != nil; element = element.Next() {
				parts = append(parts, reflect.ValueOf(element.Value))
			}
		}
		return 'l', parts
	case reflect.Struct:
		for i := range value.NumField() {
			if value.Type() != reflect.TypeFor[list.Element]() || i == value.NumField()-1 {
				parts = append(parts, value.Field(i))
			}
		}
	}
	return 'o', parts
}

func appendText(out []byte, text string) []byte {
	const digits = "0123456789abcdef"
	out = append(out, '"')
	for _, letter := range []byte(text) {
		if letter < ' ' || letter == '"' || letter == '\\' {
			out = append(out, '\\', 'u', '0', '0', digits[letter>>4], digits[letter&15])
		} else {
			out = append(out, letter)
		}
	}
	return append(out, '"')
}

func appendFloat(out []byte, number float64) []byte {
	switch {
	case math.IsInf(number, 1):
		return append(out, "Infinity"...)
	case math.IsInf(number, -1):
		return append(out, "-Infinity"...)
	}
	return strconv.AppendFloat(out, number, 'g', 17, 64)
}

func appendNumbers(out []byte, numbers []int) []byte {
	out = append(out, '[')
	for i, number := range numbers {
		if i > 0 {
			out = append(out, ',')
		}
		out = strconv.AppendInt(out, int64(number), 10)
	}
	return append(out, ']')
}
